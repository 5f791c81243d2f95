namespace Footfall;

/// <summary>What a curve animates: a path from the Animator, a class of component, and a saved key of that.</summary>
/// <param name="Script">The GUID of the component's script, if it has one.</param>
readonly record struct CurveBinding(string Path, int ClassId, string Script, string Attribute);

/// <summary>One property's curve in one clip.</summary>
[Serializable]
[Unchanging]
sealed class ClipCurve
{
    // Unity's class numbers.
    public const int GameObjectClass = 1;
    public const int TransformClass = 4;
    public const int AnimatorClass = 95;
    public const int ScriptClass = 114;

    // The attributes that the reader gives to a Transform's curves.
    public const string Position = "localPosition";
    public const string Rotation = "localRotation";
    public const string Scale = "localScale";

    /// <summary>One for a number, three for a vector and four for a quaternion.</summary>
    [Saved("axes")]
    AnimationCurve[] axes = [];

    [Saved("script")]
    string script = "";

    [field: Saved("path")]
    public string Path { get; private set; } = "";

    [field: Saved("classID")]
    public int ClassId { get; private set; }

    [field: Saved("attribute")]
    public string Attribute { get; private set; } = "";

    public CurveBinding Binding => new(Path, ClassId, script, Attribute);

    /// <summary>False for a curve of object references, and for one whose keys are not read.</summary>
    public bool HasKeys => axes.Length > 0 && axes[0].length > 0;

    public bool IsRotation => ClassId == TransformClass && Attribute == Rotation;

    /// <summary>It moves or turns the Animator's own Transform, and so may be root motion.</summary>
    public bool MovesRoot => ClassId == TransformClass && Path == "" && Attribute != Scale;

    /// <summary>A rotation comes as a quaternion's four numbers, even if its keys are Euler angles.</summary>
    public Vector4 Evaluate(float time)
    {
        var value = Vector4.zero;
        for (var axis = 0; axis < axes.Length; axis++)
        {
            value[axis] = axes[axis].Evaluate(time);
        }
        if (!IsRotation)
        {
            return value;
        }
        return axes.Length == 3 ? AnimatedRotation.ToVector(Quaternion.Euler(value)) : value.normalized;
    }
}
