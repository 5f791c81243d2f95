namespace UnityEngine;

[DisallowMultipleComponent]
public class CharacterController : Collider
{
    /// <summary>Recorded by Unbound: a ray meets one that AddComponent made at this much of its size.</summary>
    const float AddedShare = 0.8f;

    [SerializeField] float m_Height = 2;
    [SerializeField] float m_Radius = 0.5f;
    [SerializeField] float m_SkinWidth = 0.08f;
    [SerializeField] Vector3 m_Center;
    Vector3 simpleVelocity;

    /// <summary>All that its moves have touched, since the trace last asked. Null if there were none.</summary>
    internal CollisionFlags? Touched;

    public CharacterController() => Mover = new(this);

    public float height
    {
        get => m_Height;
        set => Reshape(ref m_Height, value);
    }

    public float radius
    {
        get => m_Radius;
        set => Reshape(ref m_Radius, value);
    }

    public float skinWidth
    {
        get => m_SkinWidth;
        set => Reshape(ref m_SkinWidth, value);
    }

    public Vector3 center
    {
        get => m_Center;
        set => Reshape(ref m_Center, value);
    }

    [field: SerializeField] public float slopeLimit { get; set; } = 45;
    [field: SerializeField] public float stepOffset { get; set; } = 0.3f;
    [field: SerializeField] public float minMoveDistance { get; set; } = 0.001f;
    public bool detectCollisions { get; set; } = true;
    public bool enableOverlapRecovery { get; set; } = true;
    public CollisionFlags collisionFlags { get; private set; }
    public Vector3 velocity { get; private set; }

    public bool isGrounded => (collisionFlags & CollisionFlags.Below) != 0;

    internal CapsuleMover Mover { get; }

    internal Vector3 ShownFeet => Mover.ShownFeet;

    internal override string? WhyShapeUnknown => null;

    internal override bool Collides => detectCollisions;

    internal override Shape SensedShape
    {
        get
        {
            var isFromFile = Source != default;
            return isFromFile
                ? Shape
                : Shape with { Size = Shape.Size * AddedShare, Radius = Shape.Radius * AddedShare };
        }
    }

    public CollisionFlags Move(Vector3 motion)
    {
        if (!Existing(IsLive))
        {
            return CollisionFlags.None;
        }
        if (!motion.IsFinite)
        {
            throw Stop.Because($"CharacterController.Move is given {motion}");
        }
        if (Unsupported is { } saved)
        {
            throw saved.ToStop();
        }
        return Mover.Move(motion);
    }

    /// <summary>It takes a new speed only on the ground, and keeps the last one in the air.</summary>
    public bool SimpleMove(Vector3 speed)
    {
        if (isGrounded)
        {
            simpleVelocity = speed with { y = 0 };
        }
        simpleVelocity.y += World.Settings.gravity.y * Time.deltaTime;
        Move(simpleVelocity * Time.deltaTime);
        return isGrounded;
    }

    /// <summary>It stays upright, however its Transform is turned.</summary>
    internal override Shape ShapeAt(Vector3 position, Quaternion rotation, Vector3 scale)
    {
        var size = scale.Abs;
        var scaledRadius = radius * Math.Max(size.x, size.z);
        var segment = Vector3.up * Math.Max(height * size.y - 2 * scaledRadius, 0);
        return new(position + rotation * Vector3.Scale(center, scale), segment, Quaternion.identity, scaledRadius);
    }

    internal override void Sync()
    {
        base.Sync();
        Mover.Sync();
    }

    internal void Place(Vector3 feet) => Mover.Place(feet);

    internal void NoteMove(Vector3 moved, CollisionFlags flags)
    {
        // Less than this is rounding, and must not read as a fall.
        if (Math.Abs(moved.y) < Vector3.kEpsilon)
        {
            moved.y = 0;
        }
        velocity = Time.deltaTime > 0 ? moved / Time.deltaTime : default;
        collisionFlags = flags;
        Touched = (Touched ?? CollisionFlags.None) | flags;
    }
}
