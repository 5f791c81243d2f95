namespace Footfall;

/// <summary>How an actor's object came into the game.</summary>
enum Arrival { WithFirstScene, Staged, Late }

/// <summary>
/// One of the scenario's actors. It is bound to an object of the game when that appears, and then logs what it does.
/// </summary>
/// <param name="sought">The name or the path of its object.</param>
/// <param name="key">The scenario's key that names it.</param>
sealed class Actor(Game game, int index, string sought, string key, List<GameEvent> events)
{
    readonly Speedometer speedometer = new();
    ActorBody? body;
    TriggerWatch? triggers;
    AnimatorWatch? animator;
    bool isTraced;

    public Game Game => game;
    public int Index => index;
    public string Sought => sought;
    public string Key => key;
    public bool IsBound => body is not null;
    public ActorBody Body => body!;
    public GameObject Root => Body.Character.Root;
    public TriggerWatch Triggers => triggers!;
    public bool IsStaged { get; private set; }

    /// <summary>Whether the game made or loaded its object, which the first scene does not have.</summary>
    public bool IsLate { get; private set; }

    /// <summary>Null if its states come from its motion.</summary>
    public StateWatch? State { get; private set; }

    /// <summary>Whether anything but the mover or a solver has moved it since frame 0.</summary>
    public bool WasPlaced { get; private set; }

    /// <summary>Of each frame so far. Later frames may show that earlier ones were to be read otherwise.</summary>
    public List<Vector3> Velocities => speedometer.Velocities;

    public void Bind(GameObject root, Arrival arrival)
    {
        body = new ActorBody(game, new Character(root));
        triggers = new TriggerWatch(this);
        animator = null;
        IsStaged = arrival == Arrival.Staged;
        IsLate = arrival == Arrival.Late;
        game.AddCharacter(body.Character);
        if (isTraced)
        {
            // It takes the place of one that was destroyed, and that is a move like any other.
            WasPlaced = true;
            State = State?.Renewed();
        }
    }

    public bool Holds(Component component) => body is not null && body.Character.Holds(component);

    public void Place(StartPose pose)
    {
        Body.Place(pose);
        speedometer.Restart(Body.Anchor);
    }

    /// <summary>Call before scripts wake if the object is there, so that a state that it enters then is seen.</summary>
    public void WatchState(string path)
    {
        if (path != "")
        {
            State = new StateWatch(this, path);
        }
    }

    public void BeginTrace()
    {
        isTraced = true;
        WasPlaced = Body.Kind == BodyKind.Transform;
        Body.Measure();
        speedometer.Restart(Body.Anchor);
    }

    /// <summary>What happens as the scene wakes counts for frame 0.</summary>
    public void Log(GameEventKind kind, string name, string detail = "")
    {
        events.Add(new GameEvent(Math.Max(game.Frame, 0), index, kind, name, detail));
    }

    public void NotePlaced()
    {
        WasPlaced |= game.Frame > 0;
    }

    public void BeginFixedStep()
    {
        if (isTraced)
        {
            Body.Follow();
            speedometer.BeginStep(Body.Anchor);
        }
    }

    public void EndFixedStep()
    {
        if (isTraced)
        {
            Body.Follow();
            speedometer.EndStep(Body.Anchor, Time.deltaTime);
        }
    }

    /// <summary>Call at the end of each frame. `timeScale` is as it was when the frame began.</summary>
    public Sample TakeSample(float timeScale)
    {
        State?.Poll();
        Body.Measure();
        animator ??= new AnimatorWatch(this);
        speedometer.EndFrame(Body.Anchor, timeScale, Time.unscaledDeltaTime);
        return new Sample
        {
            Feet = Body.Feet,
            Yaw = Body.Yaw,
            Touching = Body.Touching(Velocities[^1]),
            ClipSeconds = animator.Poll(),
            Radius = Body.Radius,
            Height = Body.Height,
            Tuck = Body.Tuck,
        };
    }
}
