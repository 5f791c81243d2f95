using System.Runtime.InteropServices;

namespace Footfall;

/// <summary>What a game did in one run.</summary>
/// <param name="Samples">For each frame: a Sample of each actor, and then a float for each channel.</param>
/// <param name="Events">In order of frames.</param>
sealed record RunRecord(
    int Frames,
    byte[] Samples,
    List<GameEvent> Events,
    List<ColliderChange> Changes,
    bool HasPlaced,
    string[] Notes,
    List<LogLine> Errors,
    Dictionary<string, string> LateFiles)
{
    /// <summary>What the probes saw, if the scripts have any.</summary>
    public byte[] Visits { get; } = Probes.Visits();

    public Sample PlayerAt(int frame) => MemoryMarshal.Read<Sample>(Samples.AsSpan(frame * (Samples.Length / Frames)));

    /// <summary>The first frame on which what the actors did differs, or null.</summary>
    public static int? FirstDifference(RunRecord first, RunRecord second)
    {
        var bytesAFrame = first.Samples.Length / first.Frames;
        var frame = first.Samples.AsSpan().CommonPrefixLength(second.Samples) / bytesAFrame;
        var sameEvents = CollectionsMarshal.AsSpan(first.Events)
            .CommonPrefixLength(CollectionsMarshal.AsSpan(second.Events));
        foreach (var record in new[] { first, second })
        {
            if (sameEvents < record.Events.Count)
            {
                frame = Math.Min(frame, record.Events[sameEvents].Frame);
            }
        }
        return frame < first.Frames ? frame : null;
    }
}

/// <summary>An actor at the end of a frame.</summary>
[StructLayout(LayoutKind.Sequential)]
struct Sample
{
    public Vector3 Feet;
    public Vector3 Velocity;
    public float Yaw;
    public CollisionFlags Touching;
    public float ClipSeconds;
    public float Radius;
    public float Height;
    public float Tuck;
}

enum GameEventKind
{
    State,
    /// <summary>A state of the Animator of an actor whose states otherwise come from its motion.</summary>
    AnimatorState,
    Clip,
    /// <summary>An animation event, with its clip.</summary>
    Animation,
    Enter,
    Leave,
    /// <summary>What it now rests on, and "carried" if it goes along with that. Only where the course moves.</summary>
    Underfoot,
}

sealed record GameEvent(int Frame, int Actor, GameEventKind Kind, string Name, string Detail);

/// <summary>A collider of the level that moved, changed its shape or went.</summary>
/// <param name="Path">Of its object's pivot. With the name, the first key tells which collider it is.</param>
sealed record ColliderChange(string Name, List<PathKey> Path);
