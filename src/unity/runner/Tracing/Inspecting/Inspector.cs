using System.Diagnostics;

namespace Footfall;

/// <summary>
/// Plays a run again to tell what its scripts did. In the last frames it looks at an actor after each statement, and
/// lays any change at that statement's door.
/// </summary>
sealed class Inspector(Session session, InspectionPlan plan) : ILineWatcher
{
    const int FramesOfLog = 10;
    const int MostDeeds = 100;

    readonly Game game = session.Game;
    readonly HashSet<string> filesRun = [];
    readonly List<Deed> deeds = [];
    ActorSnapshot? last;

    /// <summary>A state may be behind a script's property, whose own statements are not to be watched.</summary>
    bool isLooking;

    Actor Actor => session.Actors[plan.Actor];

    /// <summary>A push shows only in the next fixed step, which may be some frames later.</summary>
    int? FirstFrameWatched => plan.Frame - (int)Math.Ceiling(game.Clock.FixedStep * session.Clock.Rate);

    /// <summary>A run that stops gives what there was until then.</summary>
    public ScriptReport Inspect()
    {
        game.Log.FirstFrameKept = plan.Frame - FramesOfLog ?? int.MinValue;
        LineWatch.Watcher = this;
        try
        {
            Recorder.Record(session, lastFrame: plan.Frame);
        }
        catch (Exception)
        {
            // The run proper has told of it.
        }
        LineWatch.Watcher = null;
        deeds.RemoveAll(deed => deed.Frame < plan.Frame && !MayShowLater(deed));
        return new ScriptReport(game.Log.Lines, ScriptsUsed(), deeds);
    }

    public void MethodEntered(string file)
    {
        filesRun.Add(file);

        // What has changed by now was the caller's doing, or else the engine's.
        Look(calls => calls.Skip(1));
    }

    public void StatementDone(int line)
    {
        Look(calls => calls.Select((call, depth) => depth == 0 ? call with { Line = line } : call));
    }

    bool MayShowLater(Deed deed)
    {
        var waitsForStep = deed.Kind == DeedKind.Moved && last?.HasBody == true;
        return waitsForStep || deed.Kind == DeedKind.Pushed;
    }

    void Look(Func<List<ScriptCall>, IEnumerable<ScriptCall>> blame)
    {
        if (isLooking || !(game.Frame >= FirstFrameWatched) || !Actor.IsBound || !Actor.Root)
        {
            return;
        }
        isLooking = true;
        var now = ActorSnapshot.Of(Actor);
        isLooking = false;
        foreach (var kind in now.ChangesFrom(last ?? now))
        {
            List<ScriptCall> calls = [.. blame(ScriptStack.Of(new StackTrace(true)))];
            if (calls.Count > 0 && deeds.Count < MostDeeds)
            {
                deeds.Add(new Deed(game.Frame, kind, calls));
            }
        }
        last = now;
    }

    /// <summary>Constants and plain fields take effect though none of their file's code runs.</summary>
    List<string> ScriptsUsed()
    {
        var index = game.Project.Scripts.Index;
        var named = index.Closure(filesRun, depth: 1);
        var ran = named.FindAll(script => filesRun.Contains(script.Path));
        HashSet<string> mentioned = [.. ran.SelectMany(script => script.Names)];
        named.RemoveAll(script => !ran.Contains(script) && index.ComponentIn(script) is { } component
            && !FieldsOf(script, component).Any(mentioned.Contains));
        return named.ConvertAll(script => script.Path);
    }

    IEnumerable<string> FieldsOf(ScriptFacts script, string component)
    {
        var type = game.Project.Scripts.Named(script.Types.First(declared => declared.Name == component).FullName);
        return type is null ? [] : SerializedField.Of(type).Select(field => field.Name);
    }
}
