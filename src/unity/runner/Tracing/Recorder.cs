using System.Runtime.InteropServices;

namespace Footfall;

/// <summary>Plays a session's run frame by frame, and keeps what the game did.</summary>
sealed class Recorder
{
    readonly Session session;
    readonly RunPlan run;
    readonly Game game;
    readonly Stage stage;
    readonly Timeline timeline;
    readonly LevelChanges changes;
    readonly MemberPath[] channels;
    readonly Component?[] footings;
    readonly List<byte> samples = [];

    Recorder(Session session)
    {
        this.session = session;
        run = session.Run!;
        game = session.Game;
        stage = session.Stage;
        timeline = new Timeline(session, run);
        channels = Array.ConvertAll(session.Plan.Channels,
            channel => new MemberPath(session.Player, channel.Text, $"channels.{channel.Name}"));
        footings = new Component?[session.Actors.Count];
        changes = new LevelChanges(stage.Course?.FixedColliders ?? SceneLevel.Colliders(session));
    }

    public static RunRecord Record(Session session, int? lastFrame = null)
    {
        session.Boot();
        return new Recorder(session).Play(Math.Min(lastFrame + 1 ?? int.MaxValue, session.Clock.Frames));
    }

    RunRecord Play(int frames)
    {
        session.Watch.Changes = changes;
        session.Actors.ForEach(actor => actor.BeginTrace());
        stage.PlayerScripts.Poll();
        session.AfterStart(stage.FinishAfterStart);
        for (var frame = 0; frame < frames; frame++)
        {
            PlayFrame(frame);
            if (run.Leash?.Allows(session.Player.Body.Feet, frame) == false)
            {
                frames = frame + 1;
            }
        }
        session.Actors.ForEach(FillInVelocities);
        if (game.Stopped is not null)
        {
            throw game.Stopped;
        }
        game.Frame = -1;
        stage.PlayerScripts.RefuseNeverActive();
        var hasPlaced = session.Actors.Exists(actor => actor.WasPlaced);
        string[] notes = [.. game.Notes];
        return new RunRecord(frames, [.. samples], session.Events, changes.Log, hasPlaced, notes, game.Log.Errors,
            UsedFiles.Late(game));
    }

    void PlayFrame(int frame)
    {
        game.Frame = frame;
        timeline.Advance(frame);
        session.BeginFrame(frame);
        var timeScale = Time.timeScale;
        stage.Course?.MoveBoxes(run.Clock, frame);
        stage.Camera?.Aim(frame);
        game.RunFrame();
        Probes.EndFrame();

        stage.PlayerScripts.Poll();
        changes.Poll(run.Clock.TimeOf(frame), isLastFrame: frame == run.Clock.Frames - 1);
        foreach (var actor in session.Actors)
        {
            var sample = actor.TakeSample(timeScale);
            Write(sample);
            if (stage.Course is { HasMovingBoxes: true })
            {
                LogFooting(actor, sample.Touching.HasFlag(CollisionFlags.Below));
            }
        }
        foreach (var channel in channels)
        {
            Write(channel.ReadNumber());
        }
    }

    void FillInVelocities(Actor actor)
    {
        var velocities = actor.Velocities;
        var bytes = CollectionsMarshal.AsSpan(samples);
        var bytesAFrame = bytes.Length / velocities.Count;
        for (var frame = 0; frame < velocities.Count; frame++)
        {
            var row = MemoryMarshal.Cast<byte, Sample>(bytes.Slice(frame * bytesAFrame, bytesAFrame));
            row[actor.Index].Velocity = velocities[frame];
        }
    }

    void LogFooting(Actor actor, bool isGrounded)
    {
        var footing = isGrounded ? actor.Body.Underfoot() : null;
        if (ReferenceEquals(footing, footings[actor.Index]))
        {
            return;
        }
        footings[actor.Index] = footing;
        if (footing is null)
        {
            actor.Log(GameEventKind.Underfoot, "none");
            return;
        }
        var name = footing.Owner == stage.Course!.Ground ? "ground" : ObjectNames.PlainName(footing);
        var hasFriction = actor.Body.Kind is BodyKind.Rigidbody or BodyKind.Rigidbody2D;
        var isCarried = hasFriction || actor.Root.Transform.IsChildOf(footing.Owner.Transform);
        actor.Log(GameEventKind.Underfoot, name, isCarried ? "carried" : "");
    }

    void Write<T>(T value) where T : unmanaged
    {
        samples.AddRange(MemoryMarshal.AsBytes(new ReadOnlySpan<T>(in value)));
    }
}
