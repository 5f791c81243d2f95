using System.Runtime.InteropServices;

namespace UnityEngine;

public enum RigidbodyType2D { Dynamic, Kinematic, Static }
public enum ForceMode2D { Force, Impulse }
public enum RigidbodyInterpolation2D { None, Interpolate, Extrapolate }
public enum RigidbodySleepMode2D { NeverSleep, StartAwake, StartAsleep }
public enum CollisionDetectionMode2D { Discrete, Continuous }

[Flags]
public enum RigidbodyConstraints2D
{
    None, FreezePositionX, FreezePositionY, FreezePosition, FreezeRotation, FreezeAll = 7,
}

[OnlyAtDefault("m_FixedAngle", "0")]
[DisallowMultipleComponent]
public sealed class Rigidbody2D : Component, Solid2D.IColliders
{
    /// <summary>Kilograms.</summary>
    const float LeastMass = 1e-4f, MostMass = 1e6f;

    [Saved("m_BodyType", "m_IsKinematic")] RigidbodyType2D m_BodyType;
    [SerializeField] bool m_Simulated = true;
    [SerializeField] bool m_UseAutoMass;
    [SerializeField] PhysicsMaterial2D? m_Material;
    [SerializeField] float m_Mass = 1;
    [SerializeField] float m_GravityScale = 1;
    [Saved("m_LinearDamping", "m_LinearDrag")] float m_LinearDamping;
    [Saved("m_AngularDamping", "m_AngularDrag")] float m_AngularDamping = 0.05f;
    [SerializeField] RigidbodyConstraints2D m_Constraints;
    [Saved("m_SleepingMode")] RigidbodySleepMode2D m_SleepMode = RigidbodySleepMode2D.StartAwake;
    [Saved("m_CollisionDetection")] CollisionDetectionMode2D m_CollisionDetectionMode;
    [SerializeField] bool m_UseFullKinematicContacts;

    /// <summary>The scenario's level has taken its place.</summary>
    internal bool IsReplaced;

    /// <summary>Null while its object is not active.</summary>
    internal SimulatedBody2D? Simulated { get; private set; }
    internal bool IsSimulated => m_Simulated && !IsReplaced;
    /// <summary>A script has taken it out of the world, and its colliders with it.</summary>
    internal bool IsSuspended => IsLive && !m_Simulated;
    internal float OwnMass => Math.Clamp(m_Mass, LeastMass, MostMass);
    internal Vector2? OwnCenter { get; private set; }
    internal float? OwnInertia { get; private set; }

    ReadOnlySpan<Collider2D> Solid2D.IColliders.Own => CollectionsMarshal.AsSpan(Body()?.Colliders);

    [field: Saved("m_Interpolate")] public RigidbodyInterpolation2D interpolation { get; set; }
    [field: SerializeField] public LayerMask includeLayers { get; set; }
    [field: SerializeField] public LayerMask excludeLayers { get; set; }

    public RigidbodyType2D bodyType { get => m_BodyType; set => Change(ref m_BodyType, value); }
    public bool useAutoMass { get => m_UseAutoMass; set => Change(ref m_UseAutoMass, value); }
    public float gravityScale { get => m_GravityScale; set => Change(ref m_GravityScale, Finite(value)); }
    public float linearDamping { get => m_LinearDamping; set => Change(ref m_LinearDamping, NotNegative(value)); }
    public float angularDamping { get => m_AngularDamping; set => Change(ref m_AngularDamping, NotNegative(value)); }
    public float drag { get => linearDamping; set => linearDamping = value; }
    public float angularDrag { get => angularDamping; set => angularDamping = value; }
    public RigidbodyConstraints2D constraints { get => m_Constraints; set => Change(ref m_Constraints, value); }
    public RigidbodySleepMode2D sleepMode { get => m_SleepMode; set => Change(ref m_SleepMode, value); }

    public CollisionDetectionMode2D collisionDetectionMode
    {
        get => m_CollisionDetectionMode;
        set => Change(ref m_CollisionDetectionMode, value);
    }

    public bool useFullKinematicContacts
    {
        get => m_UseFullKinematicContacts;
        set => Change(ref m_UseFullKinematicContacts, value);
    }

    public bool isKinematic
    {
        get => bodyType == RigidbodyType2D.Kinematic;
        set => bodyType = value ? RigidbodyType2D.Kinematic : RigidbodyType2D.Dynamic;
    }

    public bool freezeRotation
    {
        get => (constraints & RigidbodyConstraints2D.FreezeRotation) != 0;
        set => constraints = value
            ? constraints | RigidbodyConstraints2D.FreezeRotation
            : constraints & RigidbodyConstraints2D.FreezePosition;
    }

    public bool simulated
    {
        get => m_Simulated;
        set
        {
            if (value != m_Simulated)
            {
                Change(ref m_Simulated, value);
                SyncColliders();
            }
        }
    }

    public PhysicsMaterial2D? sharedMaterial
    {
        get => m_Material;
        set
        {
            m_Material = value;
            Simulated?.Colliders.ForEach(static collider => collider.Simulated.TakeMaterial());
        }
    }

    public float mass
    {
        get => useAutoMass ? Body()?.Mass.Mass ?? m_Mass : m_Mass;
        set => Change(ref m_Mass, Math.Clamp(Finite(value), LeastMass, MostMass));
    }

    public Vector2 centerOfMass
    {
        get => Body()?.Mass.Center ?? Vector2.zero;
        set
        {
            OwnCenter = Finite(value);
            Simulated?.Configure();
        }
    }

    public float inertia
    {
        get => freezeRotation ? 0 : Body()?.Mass.Inertia ?? 0;
        set
        {
            OwnInertia = Finite(value) > 0 ? value : null;
            Simulated?.Configure();
        }
    }

    public Vector2 worldCenterOfMass => GetRelativePoint(centerOfMass);
    public int attachedColliderCount => Body()?.Colliders.Count ?? 0;

    public Vector2 position
    {
        get => SyncedBody() is { } body ? Read(body.Motion.Position) : transform.position;
        set => SyncedBody()?.Place(Finite(value), Simulated!.Motion.Angle);
    }

    public float rotation
    {
        get => SyncedBody() is { } body ? Read(body.Motion.Angle * Mathf.Rad2Deg) : Placement2D.AngleOf(transform);
        set => SyncedBody()?.Place(Simulated!.Motion.Position, Finite(value) * Mathf.Deg2Rad);
    }

    public Vector2 linearVelocity
    {
        get => Read(Body()?.Motion.Velocity ?? Vector2.zero);
        set => Body()?.SetVelocity(Finite(value), Simulated!.Motion.Spin);
    }

    public float angularVelocity
    {
        get => Read(Body()?.Motion.Spin ?? 0) * Mathf.Rad2Deg;
        set => Body()?.SetVelocity(Simulated!.Motion.Velocity, Finite(value) * Mathf.Deg2Rad);
    }

    public Vector2 velocity { get => linearVelocity; set => linearVelocity = value; }
    public float linearVelocityX { get => velocity.x; set => velocity = velocity with { x = value }; }
    public float linearVelocityY { get => velocity.y; set => velocity = velocity with { y = value }; }
    public float velocityX { get => linearVelocityX; set => linearVelocityX = value; }
    public float velocityY { get => linearVelocityY; set => linearVelocityY = value; }

    public Vector2 totalForce
    {
        get => Body()?.Force ?? Vector2.zero;
        set
        {
            if (DynamicBody() is { } body)
            {
                body.Force = Finite(value);
            }
        }
    }

    public float totalTorque
    {
        get => Body()?.Torque ?? 0;
        set
        {
            if (DynamicBody() is { } body)
            {
                body.Torque = Finite(value);
            }
        }
    }

    public int GetAttachedColliders(IList<Collider2D> results) => results.Refill(Body()?.Colliders ?? []);

    public void AddForce(Vector2 force, ForceMode2D mode = ForceMode2D.Force)
    {
        if (mode == ForceMode2D.Force)
        {
            totalForce += force;
        }
        else if (DynamicBody() is { } body)
        {
            velocity = body.Motion.Velocity + force * (1 / body.Mass.Mass);
        }
    }

    public void AddTorque(float torque, ForceMode2D mode = ForceMode2D.Force)
    {
        if (mode == ForceMode2D.Force)
        {
            totalTorque += torque;
        }
        else if (DynamicBody() is { } body && inertia > 0)
        {
            body.SetVelocity(body.Motion.Velocity, body.Motion.Spin + Finite(torque) / inertia);
        }
    }

    public void AddForceAtPosition(Vector2 force, Vector2 position, ForceMode2D mode = ForceMode2D.Force)
    {
        AddForce(force, mode);
        AddTorque(Vector2.Cross(position - worldCenterOfMass, force), mode);
    }

    public void AddForceX(float force, ForceMode2D mode = ForceMode2D.Force) => AddForce(new(force, 0), mode);

    public void AddForceY(float force, ForceMode2D mode = ForceMode2D.Force) => AddForce(new(0, force), mode);

    public void AddRelativeForce(Vector2 relativeForce, ForceMode2D mode = ForceMode2D.Force) =>
        AddForce(GetRelativeVector(relativeForce), mode);

    public void AddRelativeForceX(float force, ForceMode2D mode = ForceMode2D.Force) =>
        AddRelativeForce(new(force, 0), mode);

    public void AddRelativeForceY(float force, ForceMode2D mode = ForceMode2D.Force) =>
        AddRelativeForce(new(0, force), mode);

    public void MovePosition(Vector2 position)
    {
        if (MovableBody() is { } body)
        {
            body.GoalPosition = Finite(position);
        }
    }

    public void MoveRotation(float angle)
    {
        if (MovableBody() is { } body)
        {
            body.GoalAngle = Finite(angle);
        }
    }

    public void MoveRotation(Quaternion rotation) => MoveRotation(rotation.eulerAngles.z);

    public void MovePositionAndRotation(Vector2 position, float angle)
    {
        MovePosition(position);
        MoveRotation(angle);
    }

    public void MovePositionAndRotation(Vector2 position, Quaternion rotation) =>
        MovePositionAndRotation(position, rotation.eulerAngles.z);

    public void SetRotation(float angle) => rotation = angle;

    public void SetRotation(Quaternion rotation) => SetRotation(rotation.eulerAngles.z);

    public void WakeUp() => Body()?.SetAwake(true);

    public void Sleep()
    {
        totalForce = Vector2.zero;
        totalTorque = 0;
        Body()?.SetAwake(false);
    }

    public bool IsAwake() => Read(Body()?.Motion.IsAwake ?? false);

    public bool IsSleeping() => !IsAwake();

    public Vector2 GetVector(Vector2 vector) => Placement2D.Turned(vector, -rotation);

    public Vector2 GetRelativeVector(Vector2 relativeVector) => Placement2D.Turned(relativeVector, rotation);

    public Vector2 GetPoint(Vector2 point) => GetVector(point - position);

    public Vector2 GetRelativePoint(Vector2 relativePoint) => position + GetRelativeVector(relativePoint);

    public Vector2 GetPointVelocity(Vector2 point) =>
        velocity + Vector2.Perpendicular(point - worldCenterOfMass) * (angularVelocity * Mathf.Deg2Rad);

    public Vector2 GetRelativePointVelocity(Vector2 relativePoint) => GetPointVelocity(GetRelativePoint(relativePoint));

    internal override void Moved() => Simulated?.Link.TransformMoved();

    private protected override void Join()
    {
        Simulated = new(Game.World2D, this);
        SyncColliders();
    }

    private protected override void Leave()
    {
        var leaving = Simulated!;
        Simulated = null;
        var goesAlone = IsBeingDestroyed && !Owner.IsBeingDestroyed;
        foreach (var collider in leaving.Colliders.ToArray())
        {
            // Colliders that outlive their body lose their contacts in silence (recorded: trigger2dlifecycle).
            if (goesAlone && !collider.IsBeingDestroyed)
            {
                Game.World2D.Touches.EndAllOf(collider, tellsScripts: false);
            }
            collider.Simulated.Rebuild();
        }
        leaving.Remove();
        SyncColliders();
    }

    static float Finite(float value) =>
        float.IsFinite(value) ? value : throw Stop.Because($"a Rigidbody2D is given {value}");

    static Vector2 Finite(Vector2 value) => new(Finite(value.x), Finite(value.y));

    static float NotNegative(float value) => Math.Max(Finite(value), 0);

    /// <summary>A script may wake before the body of its object has joined the game.</summary>
    SimulatedBody2D? Body()
    {
        if (Existing(Simulated) is null)
        {
            Refresh();
        }
        return Simulated;
    }

    SimulatedBody2D? SyncedBody()
    {
        Game.World2D.AutoSync();
        return Body();
    }

    SimulatedBody2D? DynamicBody() => bodyType == RigidbodyType2D.Dynamic ? MovableBody() : null;

    SimulatedBody2D? MovableBody() => IsSimulated && bodyType != RigidbodyType2D.Static ? Body() : null;

    T Read<T>(T value) => Game.World2D.Doubts.Guess(value, Simulated?.Doubt);

    void Change<T>(ref T field, T value)
    {
        if (!EqualityComparer<T>.Default.Equals(field, Existing(value)))
        {
            field = value;
            Simulated?.Configure();
            Simulated?.SetAwake(true);
        }
    }

    void SyncColliders()
    {
        foreach (var collider in GetComponentsInChildren<Collider2D>(true))
        {
            collider.Simulated.Sync();
        }
    }
}
