namespace Footfall;

/// <summary>The 2D bodies and colliders that are in play, which Box2D holds and steps.</summary>
sealed unsafe class World2D
{
    readonly Game game;
    readonly Dictionary<int, SimulatedCollider2D> colliders = [];
    readonly List<SimulatedBody2D> movedBodies = [];
    readonly List<SimulatedCollider2D> movedColliders = [];
    readonly List<SimulatedCollider2D> staleColliders = [];
    readonly List<SimulatedBody2D> displacedBodies = [];
    bool isStepping;

    public World2D(Game game)
    {
        this.game = game;
        Settings = LayerMatrix.Load<Physics2DSettings>(game, "Physics2DSettings");
        Rules = new(this);
        Touches = new(game, this);
        Queries = new(this);
        Doubts = new(game, this);
        Probe = new(this);
        Tiles = new(game);
        Native2D.Call.Reset();
    }

    public Physics2DSettings Settings { get; }
    public ContactRules2D Rules { get; }
    public Touches2D Touches { get; }
    public Queries2D Queries { get; }
    public Doubts2D Doubts { get; }
    public TileAssets Tiles { get; }
    public List<SimulatedBody2D> Bodies { get; } = [];
    public List<ConstantForce2D> ConstantForces { get; } = [];

    /// <summary>The body whose Transform is being written. That needs no sync.</summary>
    public SimulatedBody2D? Writer { get; set; }

    SurfaceProbe2D Probe { get; }

    public SimulatedCollider2D this[Native2D.PartId part] => colliders[part.Collider];

    public void Add(SimulatedCollider2D collider) => colliders[collider.Id] = collider;

    public void Remove(SimulatedCollider2D collider) => colliders.Remove(collider.Id);

    public void QueueSync(SimulatedBody2D body) => movedBodies.Add(body);

    public void QueueSync(SimulatedCollider2D collider) => movedColliders.Add(collider);

    /// <summary>For a collider that is costly to build, and may well change again before it is needed.</summary>
    public void QueueRebuild(SimulatedCollider2D collider) => staleColliders.Add(collider);

    /// <summary>For a body whose Transform was carried off by another body's.</summary>
    public void QueueWrite(SimulatedBody2D body) => displacedBodies.Add(body);

    /// <summary>Which sides of a character have a surface against them, at the pose of its Transforms.</summary>
    public CollisionFlags SidesTouched(Character character, Vector2 velocity) =>
        Probe.SidesTouched(character, velocity);

    public Collider2D? Underfoot(Character character) => Probe.Underfoot(character);

    /// <summary>Brings Box2D up to date with what scripts have done to Transforms.</summary>
    public void Sync()
    {
        for (var index = 0; index < movedBodies.Count; index++)
        {
            movedBodies[index].Link.Sync();
        }
        movedBodies.Clear();
        for (var index = 0; index < movedColliders.Count; index++)
        {
            movedColliders[index].Sync();
        }
        movedColliders.Clear();
        RebuildStale();
    }

    /// <summary>Call before a script reads anything of the world.</summary>
    public void AutoSync()
    {
        if (Settings.autoSyncTransforms)
        {
            Sync();
        }
        RebuildStale();
    }

    public void RebuildStale()
    {
        for (var index = 0; index < staleColliders.Count; index++)
        {
            staleColliders[index].RebuildIfStale();
        }
        staleColliders.Clear();
    }

    /// <summary>The frame loop's fixed step.</summary>
    public void Step()
    {
        if (Settings.Mode == SimulationMode2D.FixedUpdate)
        {
            Simulate((float)game.Clock.FixedStep);
        }
    }

    public void ApplyConstantForces()
    {
        foreach (var constant in ConstantForces)
        {
            constant.Apply();
        }
    }

    public void StepAfterUpdate()
    {
        if (Settings.Mode == SimulationMode2D.Update && game.Clock.Delta > 0)
        {
            Simulate((float)game.Clock.Delta);
        }
    }

    /// <summary>Shows bodies where they are at the time of the frame, which falls between two steps.</summary>
    public void Interpolate()
    {
        if (Settings.Mode != SimulationMode2D.FixedUpdate)
        {
            return;
        }
        var sinceStep = (float)Math.Max(game.Clock.Now - game.Clock.FixedNow, 0);
        foreach (var body in Bodies)
        {
            body.Interpolate(sinceStep, (float)game.Clock.FixedStep);
        }
        WriteDisplaced();
    }

    /// <summary>The whole order of a step.</summary>
    public void Simulate(float seconds)
    {
        if (isStepping)
        {
            throw Stop.Because("a physics callback calls `Physics2D.Simulate`, which Unity does not allow");
        }
        Sync();
        if (Bodies.Count == 0 && Touches.IsEmpty)
        {
            return;
        }
        Doubts.BeginStep();
        Rules.BeginStep();
        Touches.BeginStep();
        foreach (var body in Bodies)
        {
            body.BeginStep(seconds);
        }

        var contacts = StepBox2D(seconds);
        foreach (var body in Bodies)
        {
            body.EndStep(seconds);
        }
        WriteDisplaced();

        // Contacts are from before the bodies moved, and triggers from after.
        Native2D.List<Native2D.Pair> overlaps;
        Native2D.Call.ListOverlaps(&overlaps);
        Doubts.Check(overlaps.Items, contacts.Items);
        Touches.Update(overlaps.Items, contacts.Items);
        isStepping = true;
        game.Lifecycle.RefusesImmediate = true;
        Touches.Announce();
        game.Lifecycle.RefusesImmediate = false;
        isStepping = false;
    }

    Native2D.List<Native2D.Contact> StepBox2D(float seconds)
    {
        var step = new Native2D.Step
        {
            Gravity = Settings.gravity,
            Seconds = seconds,
            BounceThreshold = Settings.bounceThreshold,
            VelocityIterations = Settings.velocityIterations,
            PositionIterations = Settings.positionIterations,
            Respond = &Respond,
        };
        Native2D.List<Native2D.Contact> contacts;
        Native2D.Call.Step(&step, &contacts);
        return contacts;
    }

    [System.Runtime.InteropServices.UnmanagedCallersOnly]
    static void Respond(Native2D.Contact* contact, Native2D.Response* response) =>
        *response = Game.Current.World2D.Rules.ResponseTo(*contact);

    /// <summary>Each one that is put back may displace those under it.</summary>
    void WriteDisplaced()
    {
        for (var index = 0; index < displacedBodies.Count; index++)
        {
            displacedBodies[index].Link.ShowAgain();
        }
        displacedBodies.Clear();
    }
}
