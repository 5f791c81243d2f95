#nullable enable
using System;
using System.Collections;
using System.IO;
using System.Linq;
using Footfall.Recording;
using UnityEngine;

/// <summary>Writes a CSV of how the character moves, for footfall. Add it to the character.</summary>
[RequireComponent(typeof(FootfallPlayback))]
[DefaultExecutionOrder(10000)] // after every script that moves the character
public sealed class FootfallRecorder : MonoBehaviour
{
    [Tooltip("Where to write. The command line's -footfallRecord FILE overrides it.")]
    public string file = "out/recording.csv";

    [Tooltip("Steps the game at this many frames a second, however fast the machine is. 0 keeps real time.")]
    public int frameRate = 60;

    [Tooltip("Quits after this many frames. 0 records until the game ends.")]
    public int frames;

    [Tooltip("The field that holds the state, such as Player.mode.")]
    public string stateField = "";

    [Tooltip("Logs the feet in place of the pivot, and a 2D facing, as footfall does when it runs your scripts.")]
    public bool likeRunner;

    FootfallPlayback playback = null!;
    MotionLog? log;
    int rows;
    double time;

    /// <summary>The character's state, in place of `stateField`. With neither, footfall goes by the motion.</summary>
    public string? State { get; set; }

    string StateNow => (stateField == "" ? State : Members.Read(this, stateField)) switch
    {
        null => "",
        var state => state is IConvertible ? $"{state}" : state.GetType().Name,
    };

    // Unity's unscaled time takes no notice of captureFramerate.
    double FrameSeconds => frameRate > 0 ? 1.0 / frameRate : Time.unscaledDeltaTime;

    void Awake()
    {
        playback = TryGetComponent<FootfallPlayback>(out var own) ? own! : gameObject.AddComponent<FootfallPlayback>();
        if (playback.Tape is null) return;
        file = Batch.Option("-footfallRecord", file);
        if (playback.Tape is { IsPlaying: true, Table: var played })
            (frames, frameRate) = (played.Rows, played.Rate ?? frameRate);
        if (frameRate > 0) Time.captureFramerate = frameRate;
        log = new MotionLog(new Body(this, likeRunner));
    }

    IEnumerator Start()
    {
        Attempt(() => playback.BeginRow(0, (float)FrameSeconds * Time.timeScale));
        var step = new WaitForFixedUpdate();
        while (log != null)
        {
            yield return step;
            Attempt(() => log!.AddStep(StateNow));
        }
    }

    // Not WaitForEndOfFrame, which the editor never reaches in batch mode.
    void LateUpdate() => Attempt(() =>
    {
        if (rows > 0) time += FrameSeconds;
        log!.AddFrame(time, FrameSeconds, StateNow);
        playback.EndRow(time);
        playback.BeginRow(++rows, (float)FrameSeconds * Time.timeScale);
        if (rows != frames) return;
        if (playback.Tape!.Unheard.FirstOrDefault() is { } control)
            throw new ArgumentException($"the game never reads `{control}`: name it in FootfallPlayback's controls");
        Save();
    }, quitsIfSaved: true);

    void OnApplicationQuit() => Attempt(Save);

    void OnDestroy() => Attempt(Save);

    void Attempt(Action work, bool quitsIfSaved = false)
    {
        if (log == null) return;
        try
        {
            work();
        }
        catch (Exception error)
        {
            log = null;
            Batch.Fail(error);
            return;
        }
        if (log == null && quitsIfSaved) Batch.Quit(0);
    }

    void Save()
    {
        Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(file))!);
        using (var writer = new StreamWriter(file)) log!.Write(writer);
        log = null;
        if (playback.Tape is not { IsPlaying: false } live || !live.Table.Controls.Any()) return;
        using (var writer = new StreamWriter(Path.ChangeExtension(file, ".input.csv"))) live.Table.Write(writer);
    }
}
