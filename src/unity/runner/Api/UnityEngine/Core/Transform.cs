namespace UnityEngine;

public enum Space { World, Self }

/// <summary>An object's pose. Its place in the hierarchy is in Transform.Hierarchy.cs.</summary>
[CosmeticKeys("m_LocalEulerAnglesHint", "m_ConstrainProportionsScale")]
// Overrides that are left from when it was a RectTransform.
[CosmeticKeys("m_AnchorMin", "m_AnchorMax", "m_AnchoredPosition", "m_Pivot", "m_SizeDelta")]
public partial class Transform : Component
{
    [SerializeField] Vector3 m_LocalPosition;
    [SerializeField] Quaternion m_LocalRotation = Quaternion.identity;
    [SerializeField] Vector3 m_LocalScale = Vector3.one;

    /// <summary>Set while something that footfall does not run moves it.</summary>
    internal UnknownValue? UnknownPosition;
    internal UnknownValue? UnknownRotation;

    [Reported] public bool hasChanged { get; set; } = true;

    /// <summary>For what only blends it or writes it back, and so makes no guess even if it is unknown.</summary>
    internal Placement StoredPose => new(m_LocalPosition, m_LocalRotation);

    public Vector3 localPosition
    {
        get => Existing(Guessed(m_LocalPosition, UnknownPosition));
        set => Set(ref m_LocalPosition, Finite(value));
    }

    public Quaternion localRotation
    {
        get => Existing(Guessed(m_LocalRotation, UnknownRotation));
        set => Set(ref m_LocalRotation, Normalized(value));
    }

    public Vector3 localScale
    {
        get => Existing(m_LocalScale);
        set => Set(ref m_LocalScale, Finite(value));
    }

    public Vector3 localEulerAngles
    {
        get => localRotation.eulerAngles;
        set => localRotation = Quaternion.Euler(value);
    }

    public Vector3 position
    {
        get => Parent?.TransformPoint(localPosition) ?? localPosition;
        set => localPosition = Parent?.InverseTransformPoint(value) ?? value;
    }

    public Quaternion rotation
    {
        get => Parent is null ? localRotation : Parent.rotation * Parent.Mirrored(localRotation);
        set => localRotation = Parent?.Mirrored(Quaternion.Inverse(Parent.rotation) * value) ?? value;
    }

    public Vector3 eulerAngles
    {
        get => rotation.eulerAngles;
        set => rotation = Quaternion.Euler(value);
    }

    public Vector3 lossyScale
    {
        get
        {
            if (Parent is null)
            {
                return localScale;
            }
            return new(ScaleAlong(Vector3.right), ScaleAlong(Vector3.up), ScaleAlong(Vector3.forward));
        }
    }

    public Vector3 right
    {
        get => rotation * Vector3.right;
        set => rotation = Quaternion.FromToRotation(Vector3.right, value);
    }

    public Vector3 up
    {
        get => rotation * Vector3.up;
        set => rotation = Quaternion.FromToRotation(Vector3.up, value);
    }

    public Vector3 forward
    {
        get => rotation * Vector3.forward;
        set => rotation = Quaternion.LookRotation(value);
    }

    public Matrix4x4 localToWorldMatrix
    {
        get
        {
            var local = Matrix4x4.TRS(localPosition, localRotation, localScale);
            return Parent is null ? local : Parent.localToWorldMatrix * local;
        }
    }

    public Matrix4x4 worldToLocalMatrix => localToWorldMatrix.inverse;

    public Vector3 TransformDirection(Vector3 direction) => rotation * direction;

    public Vector3 InverseTransformDirection(Vector3 direction) => Quaternion.Inverse(rotation) * direction;

    public Vector3 TransformVector(Vector3 vector)
    {
        var inParent = ToParent(vector);
        return Parent?.TransformVector(inParent) ?? inParent;
    }

    public Vector3 InverseTransformVector(Vector3 vector)
    {
        var inParent = Parent?.InverseTransformVector(vector) ?? vector;
        return FromParent(inParent);
    }

    public Vector3 TransformPoint(Vector3 position)
    {
        var inParent = localPosition + ToParent(position);
        return Parent?.TransformPoint(inParent) ?? inParent;
    }

    public Vector3 InverseTransformPoint(Vector3 position)
    {
        var inParent = Parent?.InverseTransformPoint(position) ?? position;
        return FromParent(inParent - localPosition);
    }

    public Vector3 TransformDirection(float x, float y, float z) => TransformDirection(new(x, y, z));

    public Vector3 TransformVector(float x, float y, float z) => TransformVector(new(x, y, z));

    public Vector3 TransformPoint(float x, float y, float z) => TransformPoint(new(x, y, z));

    public Vector3 InverseTransformDirection(float x, float y, float z) => InverseTransformDirection(new(x, y, z));

    public Vector3 InverseTransformVector(float x, float y, float z) => InverseTransformVector(new(x, y, z));

    public Vector3 InverseTransformPoint(float x, float y, float z) => InverseTransformPoint(new(x, y, z));

    public void SetPositionAndRotation(Vector3 position, Quaternion rotation)
    {
        this.position = position;
        this.rotation = rotation;
    }

    public void GetPositionAndRotation(out Vector3 position, out Quaternion rotation)
    {
        position = this.position;
        rotation = this.rotation;
    }

    public void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation)
    {
        this.localPosition = localPosition;
        this.localRotation = localRotation;
    }

    public void GetLocalPositionAndRotation(out Vector3 localPosition, out Quaternion localRotation)
    {
        localPosition = this.localPosition;
        localRotation = this.localRotation;
    }

    public void Translate(Vector3 translation, Space relativeTo = Space.Self)
    {
        Translate(translation, relativeTo == Space.Self ? this : null);
    }

    public void Translate(Vector3 translation, Transform? relativeTo)
    {
        position += relativeTo?.TransformDirection(translation) ?? translation;
    }

    public void Translate(float x, float y, float z, Space relativeTo = Space.Self)
    {
        Translate(new(x, y, z), relativeTo);
    }

    public void Translate(float x, float y, float z, Transform? relativeTo) => Translate(new(x, y, z), relativeTo);

    public void Rotate(Vector3 eulers, Space relativeTo = Space.Self) => Turn(Quaternion.Euler(eulers), relativeTo);

    public void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo = Space.Self)
    {
        Rotate(new Vector3(xAngle, yAngle, zAngle), relativeTo);
    }

    public void Rotate(Vector3 axis, float angle, Space relativeTo = Space.Self)
    {
        Turn(Quaternion.AngleAxis(angle, axis), relativeTo);
    }

    public void RotateAround(Vector3 point, Vector3 axis, float angle)
    {
        position = point + (Quaternion.AngleAxis(angle, axis) * (position - point));
        Rotate(axis, angle, Space.World);
    }

    public void LookAt(Transform? target) => LookAt(target, Vector3.up);

    public void LookAt(Transform? target, Vector3 worldUp)
    {
        if (target)
        {
            LookAt(target.position, worldUp);
        }
    }

    public void LookAt(Vector3 worldPosition) => LookAt(worldPosition, Vector3.up);

    public void LookAt(Vector3 worldPosition, Vector3 worldUp)
    {
        if (worldPosition != position)
        {
            rotation = Quaternion.LookRotation(worldPosition - position, worldUp);
        }
    }

    internal void SetLossyScale(Vector3 scale)
    {
        localScale = Vector3.one;
        localScale = Divided(scale, lossyScale);
    }

    static Vector3 Finite(Vector3 value)
    {
        return value.IsFinite ? value : throw Stop.Because($"a Transform is given {value}");
    }

    static Quaternion Normalized(Quaternion value)
    {
        var squaredLength = Quaternion.Dot(value, value);
        if (!float.IsFinite(squaredLength))
        {
            throw Stop.Because($"a Transform is given {value}");
        }
        return squaredLength > 0 ? value.normalized : Quaternion.identity;
    }

    static Vector3 Divided(Vector3 a, Vector3 b) => new(Divided(a.x, b.x), Divided(a.y, b.y), Divided(a.z, b.z));

    static float Divided(float a, float b) => b == 0 ? 0 : a / b;

    T Guessed<T>(T stored, UnknownValue? unknown) => unknown is null ? stored : Game.Guesses.Read(stored, unknown);

    Vector3 ToParent(Vector3 vector) => localRotation * Vector3.Scale(vector, m_LocalScale);

    Vector3 FromParent(Vector3 vector) => Divided(Quaternion.Inverse(localRotation) * vector, m_LocalScale);

    float ScaleAlong(Vector3 axis) => Vector3.Dot(InverseTransformDirection(TransformVector(axis)), axis);

    /// <summary>A child's turn as this one's negative scales show it.</summary>
    Quaternion Mirrored(Quaternion turn)
    {
        var x = Mathf.Sign(m_LocalScale.x);
        var y = Mathf.Sign(m_LocalScale.y);
        var z = Mathf.Sign(m_LocalScale.z);
        var mirrored = new Quaternion(turn.x * y * z, turn.y * x * z, turn.z * x * y, turn.w);
        return Parent?.Mirrored(mirrored) ?? mirrored;
    }

    void Turn(Quaternion turn, Space relativeTo)
    {
        if (relativeTo == Space.Self)
        {
            localRotation *= turn;
        }
        else
        {
            rotation = turn * rotation;
        }
    }

    /// <summary>A write of the same value sets `hasChanged`, but does not disturb the colliders.</summary>
    void Set<T>(ref T field, T value) where T : IEquatable<T>
    {
        var hasMoved = !field.Equals(Existing(value));
        if (hasMoved)
        {
            if (Unbuilt is { IsSolid: true })
            {
                BuildAllBelow();
            }
            field = value;
        }
        NoteWrite(hasMoved);
    }

    void NoteWrite(bool hasMoved)
    {
        hasChanged = true;
        if (hasMoved)
        {
            foreach (var component in Owner.Components)
            {
                component.Moved();
            }
        }
        foreach (var child in BuiltChildren)
        {
            child.NoteWrite(hasMoved);
        }
    }

    /// <summary>Something that is not run moves this Transform. Null makes its pose known again.</summary>
    internal void MarkPoseUnknown(UnknownValue? unknown)
    {
        UnknownPosition = unknown;
        UnknownRotation = unknown;
    }
}
