using System.Collections.Concurrent;
using System.IO;
using System.Runtime.InteropServices;
using System.Threading;

namespace Footfall;

/// <summary>Answers jobs, one line of JSON each, until its input ends.</summary>
static class Worker
{
    const int StackBytes = 16 << 20;

    static int edition;

    [UnmanagedCallersOnly]
    public static unsafe void Serve(Native.Functions* functions)
    {
        Native.Call = *functions;
        var input = new StreamReader(Console.OpenStandardInput());
        Console.SetIn(TextReader.Null);
        Console.SetOut(TextWriter.Null);
        Console.SetError(TextWriter.Null);

        var lines = new BlockingCollection<string>();
        var scriptThread = new Thread(() => Work(lines), StackBytes) { IsBackground = true };
        scriptThread.Start();

        // This thread goes on reading, so the worker ends with its parent even if a script never returns.
        while (input.ReadLine() is { } line)
        {
            lines.Add(line);
        }
    }

    static void Work(BlockingCollection<string> lines)
    {
        Guard.StartWatching(GiveUp);
        foreach (var line in lines.GetConsumingEnumerable())
        {
            var reply = Answer(line);
            Guard.Rest();
            reply.Send();
        }
    }

    /// <summary>The program ends this worker once it has read this.</summary>
    static void GiveUp(string why) => new Reply { Stop = StopReport.OfTimeout(why) }.Send();

    static Reply Answer(string line)
    {
        Game.Current = null!;
        try
        {
            var job = RecordReader.Read<Job>(Node.Parse(line));
            Cache.Folder = job.Cache;
            if (job.Edition != edition)
            {
                edition = job.Edition;
                ForgetFiles();
            }
            return Do(job, Project.At(job.Project));
        }
        catch (Exception exception)
        {
            return new Reply { Stop = StopReport.Of(exception) };
        }
    }

    static void ForgetFiles()
    {
        Project.ForgetAll();
        ScriptLoader.ForgetAll();
        Statics.Release();
    }

    static Reply Do(Job job, Project project)
    {
        var loader = ScriptLoader.Open(project, job.Encoding, job.Probed);
        if (job.Game is not { } game)
        {
            return new Reply { Survey = new Survey(project).Run() };
        }
        string[] assets = [game.Scene, .. game.Prefabs.Select(prefab => prefab.Path)];
        return loader.Run(assets, game.Components, () => Play(job, project));
    }

    /// <summary>It is called again if the game comes to code that was left out of the compile.</summary>
    static Reply Play(Job job, Project project)
    {
        if (job.Run is null && job.Probed.Length > 0)
        {
            var props = PropFinder.Find(NewSession(job, project, run: null));
            return new Reply { OwnCode = project.Scripts.OwnCode, Props = props };
        }
        if (job.Run is null)
        {
            return new Reply { Description = Describer.Describe(run => NewSession(job, project, run)) };
        }
        if (job.Inspect is { } plan)
        {
            return new Reply { Inspection = new Inspector(NewSession(job, project, job.Run), plan).Inspect() };
        }
        if (!job.Run.ChecksGuesses)
        {
            return new Reply { Record = Recorder.Record(NewSession(job, project, job.Run)) };
        }
        RunRecord Record(Action<Guesses> prepare)
        {
            var session = NewSession(job, project, job.Run);
            prepare(session.Game.Guesses);
            return Recorder.Record(session);
        }
        return new Reply { Record = GuessCheck.Run(Record, RunRecord.FirstDifference) };
    }

    /// <summary>Clears what a game before it may have left in the process.</summary>
    static Session NewSession(Job job, Project project, RunPlan? run)
    {
        Game.Current = null!;
        Application.ForgetFiles(job.Scratch);
        Probes.Begin(project.Scripts.OwnCode, job.Probed, run?.CodeChanges ?? []);
        return new Session(project, job.Game!, run);
    }
}
