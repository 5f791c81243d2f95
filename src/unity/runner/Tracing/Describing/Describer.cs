namespace Footfall;

/// <summary>
/// Finds out what a game holds. Its controls, its states and its player's start exist only once scripts have run, so
/// this boots it and plays a few frames with no input.
/// </summary>
sealed class Describer
{
    const int TrialFrames = 3;

    /// <summary>Metres. A script that moves the player further as it starts has a spawn point.</summary>
    const float SpawnDistance = 0.5f;

    readonly Session session;
    readonly Game game;
    readonly Stage stage;
    readonly Inventory inventory;
    readonly GameDescription description = new();
    readonly ActorDescription?[] actors;
    int componentsMade;
    bool hasBooted;
    bool mayBeTopDown;

    Describer(Session session)
    {
        this.session = session;
        game = session.Game;
        stage = session.Stage;
        inventory = new Inventory(session);
        actors = new ActorDescription?[session.Actors.Count];
    }

    /// <summary>`newSession` gives a fresh game for a run, or for a trial if that is null.</summary>
    public static GameDescription Describe(Func<RunPlan?, Session> newSession)
    {
        var describer = new Describer(newSession(null));
        var description = describer.Describe();
        if (description.EarlyStop is null && describer.mayBeTopDown)
        {
            description.IsTopDown = TopDownTrial.IsTopDown(description, newSession);
        }
        return description;
    }

    GameDescription Describe()
    {
        description.FixedStep = game.Clock.FixedStep;
        stage.Tuning.ListsAll = true;
        stage.Arrived += OnArrived;
        game.Instantiated += copy => componentsMade += copy.Subtree.Sum(owner => owner.Components.Count);
        try
        {
            PlayTrial();
        }
        catch (Exception exception) when (CanDoWithoutTrial(exception))
        {
            description.EarlyStop = StopReport.Of(exception);
            game.Stopped = null;
        }
        game.Frame = -1;
        inventory.CheckSkip();
        foreach (var actor in session.Actors)
        {
            description.Actors.Add(actors[actor.Index]!);
            DescribeStates(actor, actors[actor.Index]!);
        }
        description.Tuning = stage.Tuning.Describe();
        description.Order = inventory.Order();
        description.Controls = FindControls();
        description.Scripts = inventory.OwnScriptPaths();
        description.Components = inventory.ComponentCount + componentsMade;
        description.WallLayer = Walls.LayerOf(stage.Tuning.PlayersMasks(), game);
        description.WallTag = Walls.TagOf(description.Scripts.Select(game.Project.Scripts.Index.At)!, game);
        description.Inert = inventory.Inert();
        description.Files = inventory.Files();
        return description;
    }

    /// <summary>Whether all that a scenario is checked against was seen before the trial stopped.</summary>
    bool CanDoWithoutTrial(Exception exception)
    {
        var blamesScenario = exception is Stop { Key: not null };
        var isTimeout = game.Stopped is { IsTimeout: true };
        return !blamesScenario && !isTimeout && !actors.Contains(null) && (hasBooted || !session.Plan.KeepsLevel);
    }

    void OnArrived(IReadOnlyList<GameObject> roots)
    {
        if (hasBooted)
        {
            return;
        }
        inventory.Add(roots);
        foreach (var actor in session.Actors.Where(actor => actor.IsBound))
        {
            actors[actor.Index] ??= new ActorDescription
            {
                Path = actor.Root.Path.Replace("(Clone)", ""),
                Kind = actor.Body.Kind,
                IsFlat = actor.Body.IsFlat,
                BoxWidth = actor.Body.BoxWidth,
                Body = actor.Body.Settings,
                Start = StartOf(actor),
                IsStaged = actor.IsStaged,
            };
        }
    }

    void PlayTrial()
    {
        session.Boot();
        hasBooted = true;
        if (session.Plan.KeepsLevel)
        {
            description.Boxes = SceneLevel.Describe(session);
        }
        session.Actors.FindAll(actor => actor.IsLate).ForEach(NotePlacedByGame);
        session.AfterStart(LookAtStart);
        for (var frame = 0; frame < TrialFrames; frame++)
        {
            session.BeginFrame(frame);
            game.RunFrame();
        }
    }

    void LookAtStart()
    {
        // A game that switches gravity off any later has a move such as a climb.
        mayBeTopDown = IsWeightlessAndFlat();

        var player = session.Player;
        player.Body.Measure();
        var hasScene = session.Plan.Scene != "" && !player.IsStaged;
        if (hasScene && Vector3.Distance(player.Body.Feet, actors[0]!.Start.Feet) > SpawnDistance)
        {
            NotePlacedByGame(player);
        }
    }

    void NotePlacedByGame(Actor actor)
    {
        actor.Body.Measure();
        actors[actor.Index]!.Start = StartOf(actor);
        actors[actor.Index]!.IsPlacedByGame = true;
    }

    StartPose StartOf(Actor actor)
    {
        var feet = actor.IsStaged ? actor.Body.Feet - stage.Origin : actor.Body.Feet;
        return new StartPose(feet, actor.Body.Yaw);
    }

    void DescribeStates(Actor actor, ActorDescription described)
    {
        var path = actor == session.Player ? session.Plan.State : "";
        if (path == "" && actor.Root)
        {
            path = StateFinder.Find(actor);
        }
        if (path is not ("" or "motion"))
        {
            described.StatePath = path;
            described.States = new StateWatch(actor, path).Possible();
        }
    }

    List<FoundControl> FindControls()
    {
        var finder = new ControlFinder(game, inventory.PlayerFacts(), stage.Tuning.SavedValues);
        var controls = finder.Find(session.Plan.Controls);
        return controls.ConvertAll(control => new FoundControl(control.Name, control.Source, control.IsStick, control));
    }

    /// <summary>Whether it is 2D, and the engine does not pull it down. Its scripts still may.</summary>
    bool IsWeightlessAndFlat()
    {
        var player = session.Player;
        if (!player.Body.IsFlat || !player.Root)
        {
            return false;
        }
        return player.Body.Kind != BodyKind.Rigidbody2D
            || player.Root.GetComponent<Rigidbody2D>()!.gravityScale * game.World2D.Settings.gravity.y == 0;
    }
}
