namespace Footfall;

/// <summary>
/// Tells a top-down game from a platformer whose scripts have a gravity of their own. With nothing under it, a
/// top-down player stays where it is, goes up and across the screen when asked to, and does not come down again.
/// </summary>
static class TopDownTrial
{
    const int Rate = 60;
    const int PushStart = 20;
    const int PushEnd = 40;
    const int Frames = 70;

    /// <summary>Metres.</summary>
    const float LeastMove = 0.001f;

    public static bool IsTopDown(GameDescription game, Func<RunPlan?, Session> newSession)
    {
        var session = newSession(PlanFor(game));
        RunRecord record;
        try
        {
            record = Recorder.Record(session);
        }
        catch (Exception) when (session.Game.Stopped is not { IsTimeout: true })
        {
            // The scenario's own run will say what is wrong, if it meets it.
            return false;
        }
        Vector3 FeetAt(int frame) => record.PlayerAt(frame).Feet;
        var rests = Math.Abs(FeetAt(PushStart - 1).y - FeetAt(0).y) < LeastMove;
        var rises = FeetAt(PushEnd).y > FeetAt(PushStart - 1).y + LeastMove;
        var staysUp = FeetAt(Frames - 1).y > FeetAt(PushEnd).y - LeastMove;

        // One that only rises is climbing.
        var crosses = Math.Abs(FeetAt(Frames - 1).x - FeetAt(PushEnd).x) > LeastMove;
        return rests && rises && staysUp && crosses;
    }

    static RunPlan PlanFor(GameDescription game)
    {
        var controls = game.Controls.ConvertAll(control => control.Binding).ToArray();
        var actors = game.Actors.ConvertAll(actor => new ActorPlan(null, actor.IsPlacedByGame, "")).ToArray();
        var input = Array.ConvertAll(controls, PushesOf);
        return new RunPlan(FrameClock.Even(Frames, Rate), new CoursePlan(null, []), SceneOffset: default, actors,
            Tuning: [], controls, input, CameraYaw: [], Pointer: [], Messages: [], Calls: [], ChecksGuesses: false,
            CodeChanges: [], Leash: null);
    }

    /// <summary>Up and then right, as some games take one direction at a time.</summary>
    static InputEntry[] PushesOf(Control control)
    {
        var up = new InputEntry(PushStart, PushEnd, Vector2.up);
        var right = new InputEntry(PushEnd, Frames, Vector2.right);
        return control switch
        {
            { IsStick: true } => [up, right],
            { Name: "w" or "up" or "up_arrow" } => [up],
            { Name: "d" or "right" or "right_arrow" } => [right],
            _ => [],
        };
    }
}
