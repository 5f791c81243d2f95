#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Footfall.Recording;
using UnityEngine;

/// <summary>Plays a scenario's input and applies its tuning. With none, it notes what is pressed.</summary>
[DefaultExecutionOrder(-10000)] // before any script reads its fields in Awake
public sealed class FootfallPlayback : MonoBehaviour
{
    [Serializable]
    public sealed class Control
    {
        [Tooltip("The scenario's name for it, such as jump.")]
        public string name = "";

        [Tooltip("An action, a button or a key, such as Space; or a stick's keys, such as W A S D.")]
        public string source = "";
    }

    [Tooltip("The CSV to play. The command line's -footfallPlay FILE overrides it.")]
    public string input = "";

    [Tooltip("Other names for controls, as under [unity.controls].")]
    public Control[] controls = new Control[0];

    [Tooltip("The Input Manager's Sensitivity and Gravity for keys, which no script can read.")]
    public float axisSensitivity = 3, axisGravity = 3;

    readonly Dictionary<string, float> axes = new Dictionary<string, float>();
#if ENABLE_INPUT_SYSTEM && FOOTFALL_INPUT_SYSTEM
    Devices? devices;
#endif

    /// <summary>Null if it could not start.</summary>
    internal Tape? Tape { get; private set; }

    void Awake()
    {
        try
        {
            if (Batch.Option("-footfallTuning", "") is { Length: > 0 } tuning)
                Members.Tune(this, File.ReadAllText(tuning));
            input = Batch.Option("-footfallPlay", input);
            var tape = new Tape(input == "" ? null : InputTable.Read(input), controls);
#if ENABLE_INPUT_SYSTEM && FOOTFALL_INPUT_SYSTEM
            devices = new Devices(tape);
#endif
            if (tape.IsPlaying) Application.runInBackground = true;
            (Tape, FootfallInput.Playback) = (tape, this);
        }
        catch (Exception error)
        {
            Batch.Fail(error);
        }
    }

    /// <summary>Call before each frame, with its length.</summary>
    internal void BeginRow(int row, float seconds)
    {
        Tape!.Row = row;
        if (!Tape.IsPlaying) return;
        foreach (var column in Tape.Table.Controls.SelectMany(control => new[] { control + ".x", control + ".y" }))
        {
            var goal = Tape.Table[column, row];
            axes.TryGetValue(column, out var value);
            var isOfKeys = Tape.IsWhole(goal) && !column.StartsWith("look.", StringComparison.Ordinal);
            if (goal * value < 0) value = 0;
            var pace = goal == 0 ? axisGravity : axisSensitivity;
            axes[column] = isOfKeys ? Mathf.MoveTowards(value, goal, pace * seconds) : goal;
        }
#if ENABLE_INPUT_SYSTEM && FOOTFALL_INPUT_SYSTEM
        devices!.Play();
#endif
    }

    /// <summary>Call after each frame, with its time.</summary>
    internal void EndRow(double seconds)
    {
        if (Tape!.IsPlaying) return;
        Tape.Table.AddRow(seconds);
#if ENABLE_INPUT_SYSTEM && FOOTFALL_INPUT_SYSTEM
        devices!.Record();
#endif
    }

    internal float Ramped(string column)
    {
        Tape!.Read(column);
        return axes.TryGetValue(column, out var value) ? value : 0;
    }
}
