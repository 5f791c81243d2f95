namespace Footfall;

/// <summary>
/// A Rigidbody2D's body in Box2D, which owns its motion. It lasts while its object is active. Angles are in degrees,
/// but for those of <see cref="Motion"/>.
/// </summary>
sealed unsafe class SimulatedBody2D
{
    /// <summary>How far Box2D lets a body go in one step, less some rounding: in metres, and in radians.</summary>
    const float Box2DMostTravel = 1.999f, Box2DMostTurn = 1.57f;

    readonly World2D world;
    Native2D.BodySettings settings;
    Native2D.Motion beforeStep;

    /// <summary>The same, but with the velocity that takes it to the goal of a move.</summary>
    Native2D.Motion enteringStep;
    /// <summary>Where a step would take it if it met nothing.</summary>
    Native2D.Motion unhindered;
    /// <summary>It has been put somewhere since the last step.</summary>
    bool isPlaced = true;

    public SimulatedBody2D(World2D world, Rigidbody2D source)
    {
        this.world = world;
        Source = source;
        Id = source.GetInstanceID();
        Link = new(world, this);
        Configure();
        var (position, angle) = Link.Shown;
        Native2D.Call.SetPose(Id, position.x, position.y, angle * Mathf.Deg2Rad);
        SetAwake(source.sleepMode != RigidbodySleepMode2D.StartAsleep);
        world.Bodies.Add(this);
    }

    public Rigidbody2D Source { get; }
    public int Id { get; }
    public TransformLink2D Link { get; }
    public List<Collider2D> Colliders { get; } = [];
    public Mass2D Mass { get; private set; }
    public bool IsDynamic => Source.bodyType == RigidbodyType2D.Dynamic;

    // What scripts have asked of the next step.
    public Vector2 Force { get; set; }
    public float Torque { get; set; }
    public Vector2? GoalPosition { get; set; }
    public float? GoalAngle { get; set; }

    /// <summary>Why its true motion is not known.</summary>
    public Unsupported? Doubt { get; set; }
    /// <summary>Metres. How far from here it might be, if it is in doubt.</summary>
    public float Leeway { get; set; }
    /// <summary>It is kept where it is, in the place of a joint that would hold it up.</summary>
    public bool IsHeld { get; set; }

    public Native2D.Motion Motion
    {
        get
        {
            Native2D.Motion motion;
            Native2D.Call.GetMotion(Id, &motion);
            return motion;
        }
    }

    public Placement2D Pose
    {
        get
        {
            var motion = Motion;
            return Placement2D.Pose(motion.Position, motion.Angle * Mathf.Rad2Deg);
        }
    }

    bool IsUpright => IsDynamic && Source.freezeRotation;

    /// <summary>Its colliders must have left it.</summary>
    public void Remove()
    {
        world.Bodies.Remove(this);
        Link.IsSyncQueued = false;
        Native2D.Call.RemoveBody(Id);
    }

    /// <summary>Call after a change to its properties or its colliders.</summary>
    public void Configure()
    {
        Mass = SumMass();
        settings = new()
        {
            Type = Source.bodyType,
            SpinDamping = IsDynamic ? Source.angularDamping : 0,
            Damping = IsDynamic ? Source.linearDamping : 0,
            IsEnabled = Source.IsSimulated,
            MaySleep = Source.sleepMode != RigidbodySleepMode2D.NeverSleep,
            IsXFrozen = (Source.constraints & RigidbodyConstraints2D.FreezePositionX) != 0,
            IsYFrozen = (Source.constraints & RigidbodyConstraints2D.FreezePositionY) != 0,
        };
        if (IsDynamic && !IsHeld && Source.constraints != RigidbodyConstraints2D.FreezeAll)
        {
            settings.Mass = Mass.Mass;
            settings.GravityScale = Source.gravityScale;
            settings.IsContinuous = Source.collisionDetectionMode == CollisionDetectionMode2D.Continuous;
            // With no turning, a centre at the origin keeps rounding out of the position.
            settings.Center = IsUpright ? Vector2.zero : Mass.Center;
            settings.Inertia = IsUpright ? 0 : Mass.Inertia;
        }
        if (Source.isKinematic && Source.useFullKinematicContacts)
        {
            // Only a dynamic body has contacts with everything. With no mass, it moves as a kinematic one.
            settings.Type = RigidbodyType2D.Dynamic;
        }
        Apply(settings);

        var motion = Motion;
        if (IsUpright && motion.Spin != 0)
        {
            SetVelocity(motion.Velocity, 0);
        }
    }

    public void SetAwake(bool isAwake) => Native2D.Call.SetAwake(Id, isAwake ? 1 : 0);

    /// <param name="spin">In radians a second.</param>
    public void SetVelocity(Vector2 velocity, float spin) =>
        Native2D.Call.SetVelocity(Id, velocity.x, velocity.y, IsUpright ? 0 : spin);

    /// <summary>The Transform follows in the next step.</summary>
    public void Place(Vector2 position, float radians)
    {
        var before = Motion;
        if (before.Position.Equals(position) && before.Angle == radians)
        {
            return;
        }
        Native2D.Call.SetPose(Id, position.x, position.y, radians);
        SetAwake(true);
        isPlaced = true;
        ReportMoved();
        if (!before.Position.Equals(position))
        {
            Source.Game.Observer?.BodyPlaced(Source);
        }
    }

    /// <summary>How one of its points moved as the last step began, its turning included (recorded: physics).</summary>
    public Vector2 VelocityBeforeStepAt(Vector2 point)
    {
        if (settings.Type == RigidbodyType2D.Static)
        {
            return Vector2.zero;
        }
        var center = enteringStep.Position + Placement2D.Turned(settings.Center, enteringStep.Angle * Mathf.Rad2Deg);
        return enteringStep.Velocity + Vector2.Perpendicular(point - center) * enteringStep.Spin;
    }

    public void BeginStep(float seconds)
    {
        if (!settings.IsEnabled || settings.Type == RigidbodyType2D.Static)
        {
            return;
        }
        beforeStep = Motion;
        enteringStep = beforeStep;
        unhindered = beforeStep;
        if (settings.Mass > 0)
        {
            var acceleration = world.Settings.gravity * settings.GravityScale + Force / settings.Mass;
            unhindered.Velocity = (beforeStep.Velocity + acceleration * seconds) / (1 + seconds * settings.Damping);
        }
        if (settings.Inertia > 0)
        {
            unhindered.Spin += Torque / settings.Inertia * seconds;
            unhindered.Spin /= 1 + seconds * settings.SpinDamping;
        }
        if (GoalPosition is not null || GoalAngle is not null)
        {
            AimAtGoal(seconds);
        }
        if (!Force.Equals(Vector2.zero) || Torque != 0)
        {
            Native2D.Call.AddForce(Id, Force.x, Force.y, Torque);
        }
    }

    public void EndStep(float seconds)
    {
        var isMoving = settings.IsEnabled && settings.Type != RigidbodyType2D.Static;
        if (!isMoving && !isPlaced)
        {
            return;
        }
        if (isMoving)
        {
            ApplyUnitysSpeedLimits(seconds);
            EndRequests();
        }
        isPlaced = false;
        Link.Stepped = null;
        var motion = Motion;
        if (isMoving && (!motion.Position.Equals(beforeStep.Position) || motion.Angle != beforeStep.Angle))
        {
            ReportMoved();
        }
        if (!Link.IsSyncQueued)
        {
            Link.Show(motion.Position, motion.Angle * Mathf.Rad2Deg);
        }
    }

    public void Interpolate(float sinceStep, float step)
    {
        var isMoving = settings.IsEnabled && settings.Type != RigidbodyType2D.Static;
        if (Source.interpolation == RigidbodyInterpolation2D.None || !isMoving || isPlaced || Link.IsSyncQueued)
        {
            return;
        }
        var motion = Motion;
        Link.Stepped = motion.Position;
        if (Source.interpolation == RigidbodyInterpolation2D.Extrapolate)
        {
            var ahead = motion.Angle + motion.Spin * sinceStep;
            Link.Show(motion.Position + motion.Velocity * sinceStep, ahead * Mathf.Rad2Deg);
            return;
        }
        var part = sinceStep / step;
        var angle = Mathf.Lerp(beforeStep.Angle, motion.Angle, part);
        Link.Show(Vector2.Lerp(beforeStep.Position, motion.Position, part), angle * Mathf.Rad2Deg);
    }

    void Apply(Native2D.BodySettings applied) => Native2D.Call.ConfigureBody(Id, &applied);

    Mass2D SumMass()
    {
        Mass2D sum = default;
        foreach (var collider in Colliders)
        {
            if (!collider.isTrigger && Source.bodyType != RigidbodyType2D.Static)
            {
                sum = sum.Plus(collider.Simulated.Mass.Times(Source.useAutoMass ? collider.density : 1));
            }
        }
        var mass = Source.useAutoMass ? sum.Mass : Source.OwnMass;
        if (sum.Mass == 0)
        {
            return new(mass > 0 ? mass : 1, Source.OwnCenter ?? Vector2.zero, Source.OwnInertia ?? 1);
        }
        return new(mass, Source.OwnCenter ?? sum.Center, Source.OwnInertia ?? sum.Inertia * mass / sum.Mass);
    }

    /// <summary>MovePosition and MoveRotation lend it the velocity that gets it there in one step.</summary>
    void AimAtGoal(float seconds)
    {
        var lent = settings;
        var aim = beforeStep;
        var angle = beforeStep.Angle * Mathf.Rad2Deg;
        if (GoalAngle is { } goalAngle)
        {
            aim.Spin = Mathf.DeltaAngle(angle, goalAngle) * Mathf.Deg2Rad / seconds;
            unhindered.Spin = aim.Spin;
            lent.SpinDamping = 0;
            Torque = 0;
        }
        if (GoalPosition is { } goalPosition)
        {
            var centerShift = Placement2D.Turned(settings.Center, GoalAngle ?? angle)
                - Placement2D.Turned(settings.Center, angle);
            aim.Velocity = (goalPosition - beforeStep.Position + centerShift) / seconds;
            unhindered.Velocity = aim.Velocity;
            lent.GravityScale = 0;
            lent.Damping = 0;
            Force = Vector2.zero;
        }
        enteringStep = aim;
        Apply(lent);
        SetVelocity(aim.Velocity, aim.Spin);
        SetAwake(true);
    }

    void EndRequests()
    {
        if (GoalPosition is not null || GoalAngle is not null)
        {
            var motion = Motion;
            Apply(settings);
            SetVelocity(
                GoalPosition is null ? motion.Velocity : beforeStep.Velocity,
                GoalAngle is null ? motion.Spin : beforeStep.Spin);
        }
        GoalPosition = null;
        GoalAngle = null;
        Force = Vector2.zero;
        Torque = 0;
    }

    /// <summary>Box2D's limits are built in, and Unity's are settings. A body that met nothing goes on.</summary>
    void ApplyUnitysSpeedLimits(float seconds)
    {
        var motion = Motion;
        var mostSpeed = world.Settings.maxTranslationSpeed / seconds;
        var mostSpin = world.Settings.maxRotationSpeed * Mathf.Deg2Rad / seconds;
        var isTooFast = motion.Velocity.magnitude > Math.Min(Box2DMostTravel / seconds, mostSpeed);
        var isSpinTooFast = Math.Abs(motion.Spin) > Math.Min(Box2DMostTurn / seconds, mostSpin);
        if (!isTooFast && !isSpinTooFast)
        {
            return;
        }

        const float LeastAgreement = 0.999999f;
        var isDeflected = Vector2.Dot(motion.Velocity.normalized, unhindered.Velocity.normalized) < LeastAgreement;
        if (isTooFast && (isDeflected || (settings.IsContinuous && WouldHitSomething(mostSpeed, seconds))))
        {
            world.Doubts.Add(this, "meets something while it goes over 2 m in a step, which Box2D cannot solve");
        }
        var velocity = isTooFast ? Vector2.ClampMagnitude(unhindered.Velocity, mostSpeed) : motion.Velocity;
        var spin = isSpinTooFast ? Math.Clamp(unhindered.Spin, -mostSpin, mostSpin) : motion.Spin;
        var angle = motion.Angle + (spin - motion.Spin) * seconds;
        var position = motion.Position + (velocity - motion.Velocity) * seconds
            + Placement2D.Turned(settings.Center, motion.Angle * Mathf.Rad2Deg)
            - Placement2D.Turned(settings.Center, angle * Mathf.Rad2Deg);
        Native2D.Call.SetPose(Id, position.x, position.y, angle);
        SetVelocity(velocity, spin);
    }

    bool WouldHitSomething(float mostSpeed, float seconds)
    {
        var rest = Math.Min(unhindered.Velocity.magnitude, mostSpeed) * seconds - Box2DMostTravel;
        return Colliders.Exists(collider => world.Queries.IsBlocked(collider.Simulated, unhindered.Velocity, rest));
    }

    void ReportMoved()
    {
        foreach (var collider in Colliders)
        {
            Source.Game.Observer?.ColliderChanged(collider);
        }
    }
}
