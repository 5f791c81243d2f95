#nullable enable
using System;
using Footfall.Recording;
using UnityEngine;

/// <summary>
/// Unity's legacy Input cannot be fed, so this stands in front of it. Add `using Input = FootfallInput;` to each script
/// that reads Input. It passes every call on, unless a scenario is being played.
/// </summary>
public static class FootfallInput
{
    internal static FootfallPlayback? Playback;

    static Tape? Tape => Playback ? Playback!.Tape : null;
    static bool IsPlaying => Tape is { IsPlaying: true };

    public static float GetAxis(string axisName) =>
        IsPlaying ? Playback!.Ramped(ColumnOf(axisName)) : Noted(axisName, Input.GetAxis(axisName));

    public static float GetAxisRaw(string axisName) =>
        IsPlaying ? Tape!.Read(ColumnOf(axisName)) : Noted(axisName, Input.GetAxisRaw(axisName));

    public static bool GetButton(string name) => Read(name, Input.GetButton, Input.GetButton, null);
    public static bool GetButtonDown(string name) => Read(name, Input.GetButtonDown, Input.GetButton, true);
    public static bool GetButtonUp(string name) => Read(name, Input.GetButtonUp, Input.GetButton, false);
    public static bool GetKey(string name) => Read(name, Input.GetKey, Input.GetKey, null);
    public static bool GetKeyDown(string name) => Read(name, Input.GetKeyDown, Input.GetKey, true);
    public static bool GetKeyUp(string name) => Read(name, Input.GetKeyUp, Input.GetKey, false);
    public static bool GetKey(KeyCode key) => Read(key, Input.GetKey, Input.GetKey, null);
    public static bool GetKeyDown(KeyCode key) => Read(key, Input.GetKeyDown, Input.GetKey, true);
    public static bool GetKeyUp(KeyCode key) => Read(key, Input.GetKeyUp, Input.GetKey, false);
    public static bool GetMouseButton(int button) => GetKey(KeyCode.Mouse0 + button);
    public static bool GetMouseButtonDown(int button) => GetKeyDown(KeyCode.Mouse0 + button);
    public static bool GetMouseButtonUp(int button) => GetKeyUp(KeyCode.Mouse0 + button);

    // These are neither played nor recorded.
    public static bool anyKey => Input.anyKey;
    public static bool anyKeyDown => Input.anyKeyDown;
    public static Vector3 mousePosition => Input.mousePosition;
    public static Vector2 mouseScrollDelta => Input.mouseScrollDelta;
    public static int touchCount => Input.touchCount;

    static string ColumnOf(string axis) => axis switch
    {
        "Horizontal" => "move.x",
        "Vertical" => "move.y",
        "Mouse X" => "look.x",
        "Mouse Y" => "look.y",
        _ => Tape!.ControlOf(axis) + ".x",
    };

    static float Noted(string axis, float value)
    {
        Tape?.Note(ColumnOf(axis), Input.GetAxisRaw(axis));
        return value;
    }

    /// <summary>With `wentDown`, it asks for a change in this frame.</summary>
    static bool Read<T>(T key, Func<T, bool> answer, Func<T, bool> isHeld, bool? wentDown) where T : notnull
    {
        if (Tape is { IsPlaying: true } tape)
        {
            var isDown = tape.IsDown($"{key}");
            return wentDown is null ? isDown : isDown == wentDown && tape.IsDown($"{key}", 1) != wentDown;
        }
        if (Tape != null && isHeld(key)) Tape.NoteDown($"{key}");
        return answer(key);
    }
}
