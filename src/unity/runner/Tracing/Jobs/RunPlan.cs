namespace Footfall;

/// <summary>What happens in one run of a game that has been described.</summary>
/// <param name="Course">Takes the place of the scene's colliders. Null if those are kept.</param>
/// <param name="SceneOffset">Moves the scene so that the player's start is on the course.</param>
/// <param name="Input">A track for each of the controls.</param>
/// <param name="ChecksGuesses">False if it is only to be set beside a run whose guesses have been checked.</param>
sealed record RunPlan(
    FrameClock Clock,
    CoursePlan? Course,
    Vector3 SceneOffset,
    ActorPlan[] Actors,
    TunedValue[] Tuning,
    Control[] Controls,
    InputEntry[][] Input,
    InputEntry[] CameraYaw,
    InputEntry[] Pointer,
    ScriptedMessage[] Messages,
    StagedCall[] Calls,
    bool ChecksGuesses,
    CodeChange[] CodeChanges,
    Leash? Leash);

/// <summary>data/scenario/leash.hpp explains it.</summary>
sealed record Leash(Vector3[] Path, int Stride, double Length)
{
    public bool Allows(Vector3 feet, int frame)
    {
        var offset = frame % Stride == 0 ? feet - Path[frame / Stride] : Vector3.zero;
        return Mathf.Max(Mathf.Abs(offset.x), Mathf.Max(Mathf.Abs(offset.y), Mathf.Abs(offset.z))) <= Length;
    }
}

/// <param name="Times">When each frame ends. Empty if they are all as long as `Rate` says.</param>
sealed record FrameClock(int Frames, double Rate, double FirstLength, double[] Times)
{
    public static FrameClock Even(int frames, double rate) => new(frames, rate, 1 / rate, []);

    public double TimeOf(int frame) => Times.Length == 0 ? frame / Rate : Times[frame];

    /// <summary>In true seconds. The frames before frame 0, in which a game boots, are as long as it is.</summary>
    public double LengthOf(int frame)
    {
        return Times.Length == 0 || frame <= 0 ? FirstLength : Times[frame] - Times[frame - 1];
    }
}

/// <param name="Start">Null if it starts wherever the game puts it.</param>
/// <param name="IsPlacedByGame">Whether the game makes or moves it as it starts. It is placed after that.</param>
sealed record ActorPlan(StartPose? Start, bool IsPlacedByGame, string StatePath);

sealed record StartPose(Vector3 Feet, float Yaw);

/// <param name="IsPlayers">Whether it is of one of the player's components, and not of a namesake in the scene.</param>
sealed record TunedValue(string Name, string Text, bool IsPlayers);

/// <summary>A value that holds from frame `Start` up to, and not on, frame `End`.</summary>
sealed record InputEntry(int Start, int End, Vector2 Value);

sealed record ScriptedMessage(int Frame, int Actor, string Name);
