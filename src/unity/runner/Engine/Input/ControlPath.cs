namespace Footfall;

/// <summary>
/// A key, button, stick or part of a stick, such as "gamepad/leftstick/x". Each is made once, so that reading a
/// control in every frame parses nothing.
/// </summary>
sealed class ControlPath
{
    static readonly Dictionary<string, ControlPath> Known = [];

    public static readonly ControlPath AnyKey = Of("keyboard/anykey");
    public static readonly ControlPath PointerPosition = Of("mouse/position");
    public static readonly ControlPath MouseDelta = Of("mouse/delta");
    public static readonly ControlPath MouseScroll = Of("mouse/scroll");

    readonly int number = Known.Count;

    ControlPath(string text)
    {
        var steps = text.Split('/');
        Text = text;
        Device = steps[0];
        Name = steps[^1];
        IsStick = text is "gamepad/leftstick" or "gamepad/rightstick";
        IsDpad = text is "gamepad/dpad";
        IsDelta = text is "mouse/delta" or "mouse/scroll";
        Is2D = IsStick || IsDpad || IsDelta || text is "mouse/position";
        if (steps.Length > 2)
        {
            Parent = Of($"{steps[0]}/{steps[1]}");
        }
        if (text is "keyboard/shift" or "keyboard/ctrl" or "keyboard/alt")
        {
            EitherOf = [Of($"keyboard/left{Name}"), Of($"keyboard/right{Name}")];
        }
    }

    public string Text { get; }
    public string Device { get; }
    public string Name { get; }

    /// <summary>For an axis or a direction: the control that it is part of.</summary>
    public ControlPath? Parent { get; }

    /// <summary>For a key that stands for two, such as Shift: those two.</summary>
    public ControlPath[] EitherOf { get; } = [];

    public bool Is2D { get; }
    public bool IsStick { get; }
    public bool IsDpad { get; }

    /// <summary>It holds the motion since the last update.</summary>
    public bool IsDelta { get; }

    public bool IsAxis => Parent != null && Name is "x" or "y";

    /// <summary>The way in which a part points within its parent.</summary>
    public Vector2 Direction => Name switch
    {
        "x" or "right" => Vector2.right,
        "y" or "up" => Vector2.up,
        "left" => Vector2.left,
        "down" => Vector2.down,
        _ => Vector2.zero,
    };

    public static ControlPath Of(string text)
    {
        if (!Known.TryGetValue(text, out var path))
        {
            path = new ControlPath(text);
            Known[text] = path;
        }
        return path;
    }

    /// <summary>.NET's own takes far longer, and controls are looked up in every frame.</summary>
    public override int GetHashCode() => number;

    public override string ToString() => Text;
}
