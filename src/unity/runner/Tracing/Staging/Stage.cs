namespace Footfall;

/// <summary>
/// Does what the scenario asks to each scene and object as it arrives, before any of its scripts wakes: it binds the
/// actors, sets the tuning, and brings the player and the course together.
/// </summary>
sealed class Stage(Session session)
{
    readonly Game game = session.Game;
    readonly GamePlan plan = session.Plan;
    readonly RunPlan? run = session.Run;
    bool hasAddedPrefabs;
    bool hasWoken;

    /// <summary>Tells of objects that arrive, once actors among them are bound and before they are changed.</summary>
    public event Action<IReadOnlyList<GameObject>>? Arrived;

    public Tuning Tuning { get; } = new(session.Game, session.Run?.Tuning ?? []);
    public Course? Course { get; private set; }
    public CameraDriver? Camera { get; private set; }
    public PlayerScripts PlayerScripts { get; private set; } = null!;

    /// <summary>Whether the first scene has been read and searched.</summary>
    public bool IsOpen { get; private set; }

    /// <summary>Where the player's feet were when it arrived.</summary>
    public Vector3 PlayerArrival { get; private set; }

    /// <summary>The place in the game that is the scenario's origin. A trial leaves the scene where it is.</summary>
    public Vector3 Origin { get; private set; }

    Actor Player => session.Player;
    bool DrivesCamera => run is { CameraYaw.Length: > 0 };

    /// <summary>Builds the first scene, with nothing awake.</summary>
    public void Open()
    {
        game.IsCameraDriven = DrivesCamera;
        if (plan.Components.Length > 0)
        {
            Player.Bind(LoosePlayer.Assemble(game, plan.Components), Arrival.WithFirstScene);
        }
        else
        {
            OpenScene();
        }
        List<GameObject> roots = [.. game.Roots.Select(root => root.Owner)];
        BindActors(roots, Arrival.WithFirstScene);
        if (!Player.IsBound && Array.Exists(plan.Prefabs, IsPlayersPrefab))
        {
            AddPrefabs();
        }
        IsOpen = true;
        Arrive(roots, isScene: true, hasPlayer: Player.IsBound);
        if (Player.IsBound)
        {
            PlaceActors(includingThoseOfGame: false);
        }
        hasWoken = true;
        game.Scenes.Built += roots => Arrive(roots, isScene: true, BindActors(roots, Arrival.Late));
        game.Instantiated += OnInstantiated;
        game.Instantiated += ReplaceIfLevel;
    }

    /// <summary>Adds the scenario's prefabs, once. They come with the player, so no scene load removes them.</summary>
    public void AddPrefabs()
    {
        if (hasAddedPrefabs)
        {
            return;
        }
        hasAddedPrefabs = true;
        List<GameObject> copies = [.. plan.Prefabs.Select(AddPrefab)];
        BindActors(copies, Arrival.Staged);
        Arrived?.Invoke(copies);
        if (hasWoken)
        {
            Tune(copies);
            game.Lifecycle.Wake(copies);
        }
    }

    /// <summary>Call just before frame 0.</summary>
    public void Finish()
    {
        if (session.HasBootFrames || session.Actors.Exists(actor => actor.IsLate))
        {
            PlaceActors(includingThoseOfGame: true);
        }
        Tuning.RefuseUnapplied();
    }

    /// <summary>Call once the scripts have started, as they may have used a spawn point or set a tuned value.</summary>
    public void FinishAfterStart()
    {
        if (run?.Actors[0] is { IsPlacedByGame: true, Start: { } start })
        {
            Player.Place(start);
        }
        Tuning.NoteOverwritten();
    }

    void OpenScene()
    {
        if (!game.Project.Has(plan.Scene))
        {
            var scenes = game.Project.Files.Keys.Where(path => path.EndsWith(".unity", StringComparison.Ordinal));
            throw Stop.AtKey("scene", $"the project has no `{plan.Scene}`", $"it has {ObjectNames.Listed(scenes)}");
        }
        game.Scenes.OpenFirst(plan.Scene);
        if (plan.Object != "")
        {
            return;
        }
        if (game.Roots.Count != 1)
        {
            throw Stop.AtKey("object", "say which object is the player", $"these can move: {ObjectNames.Movers(game)}");
        }
        Player.Bind(game.Roots[0].Owner, Arrival.WithFirstScene);
    }

    void OnInstantiated(GameObject copy)
    {
        // Once the run is under way, only a player that was destroyed can be waited for.
        if (game.Frame >= 0 && !IsAwaited(Player))
        {
            return;
        }
        GameObject[] roots = [copy];
        var boundBefore = game.Characters.Count;
        var hasPlayer = BindActors(roots, Arrival.Late);
        if (game.Characters.Count > boundBefore)
        {
            Arrive(roots, isScene: false, hasPlayer);
        }
    }

    /// <summary>A level that the game builds as it starts gives way to the course, as a saved one does.</summary>
    void ReplaceIfLevel(GameObject copy)
    {
        var isMadeByActor = game.Running is Component maker && session.ActorHolding(maker) is not null;
        if (game.Frame <= 0 && !plan.KeepsLevel && !isMadeByActor)
        {
            SceneLevel.Replace(SceneLevel.PartsOf([copy], session));
        }
    }

    bool IsAwaited(Actor actor)
    {
        return !actor.IsBound || actor == Player && (!actor.Root || actor.Root.IsBeingDestroyed);
    }

    /// <summary>Returns whether the player is among them.</summary>
    bool BindActors(IReadOnlyList<GameObject> roots, Arrival arrival)
    {
        var hasPlayer = false;
        foreach (var actor in session.Actors)
        {
            if (IsAwaited(actor) && ObjectNames.Find(roots, actor.Sought, actor.Key) is { } found)
            {
                actor.Bind(found, arrival);
                hasPlayer |= actor == Player;
            }
        }
        return hasPlayer;
    }

    void Arrive(IReadOnlyList<GameObject> roots, bool isScene, bool hasPlayer)
    {
        var isFirstPlayer = hasPlayer && PlayerScripts is null;
        if (isFirstPlayer)
        {
            PlayerScripts = new PlayerScripts(Player);
            PlayerScripts.RefuseSkipped();
            PlayerArrival = Player.Body.Feet;
            Origin = run is null && !plan.KeepsLevel && !Player.IsStaged ? PlayerArrival : default;
        }
        Arrived?.Invoke(roots);
        if (isFirstPlayer && !hasWoken)
        {
            AddPrefabs();
        }
        Tuning.RefreshAssets();
        if (hasPlayer)
        {
            Tuning.AddPlayer(Player);
        }
        Tune(roots);
        if (isScene)
        {
            MoveToCourse(roots);
        }
        if (isFirstPlayer)
        {
            SetUpAroundPlayer(roots);
        }
        WatchStates();
    }

    /// <summary>Of several components with one name, an actor's is meant before any other.</summary>
    void Tune(IReadOnlyList<GameObject> roots)
    {
        Tuning.AddScene(session.Actors.Where(actor => actor.IsBound && actor.Root).Select(actor => actor.Root));
        Tuning.AddScene(hasWoken ? roots : game.Roots.Select(root => root.Owner));
        Tuning.Apply();
    }

    /// <summary>The scene goes along with the player, so that its scripts find all of it as they left it.</summary>
    void MoveToCourse(IReadOnlyList<GameObject> roots)
    {
        var parts = SceneLevel.PartsOf(roots, session);
        if (plan.KeepsLevel)
        {
            SceneLevel.RefuseMissingPrefabs(parts);
            return;
        }
        game.Scenes.Scenery.Find(scenery => scenery.IsSolid)?.GiveWayToCourse(run!.SceneOffset);
        if (run is not null && !run.SceneOffset.Equals(default))
        {
            foreach (var root in roots)
            {
                root.Transform.position += run.SceneOffset;
            }
        }
        SceneLevel.Replace(parts);
    }

    void SetUpAroundPlayer(IReadOnlyList<GameObject> arriving)
    {
        Player.Body.Follow();
        List<GameObject> scene = [.. game.Roots.Select(root => root.Owner).Union(arriving)];
        List<GameObject> added = [];
        if (!plan.KeepsLevel)
        {
            var like = SceneGround.Find(session, arriving);
            var groundName = like is null ? SceneGround.NameOfGround(session) : null;
            var coursePlan = run?.Course ?? new CoursePlan(Origin.y, []);
            Course = new Course(game, coursePlan, Player.Body.IsFlat, like, groundName ?? "Ground");
            added.AddRange(Course.Objects);
        }
        var camera = CameraDriver.FindMain(scene);
        if (camera is null)
        {
            camera = CameraDriver.AddMain(game, Player);
            added.Add(camera.Owner);
        }
        if (DrivesCamera)
        {
            Camera = new CameraDriver(Player, camera, run!.CameraYaw);
        }
        added.ForEach(game.Scenes.KeepAcrossLoads);
        if (hasWoken)
        {
            game.Lifecycle.Wake(added);
        }
    }

    void WatchStates()
    {
        foreach (var actor in session.Actors)
        {
            if (run is not null && actor.IsBound && actor.State is null)
            {
                actor.WatchState(run.Actors[actor.Index].StatePath);
            }
        }
    }

    void PlaceActors(bool includingThoseOfGame)
    {
        foreach (var actor in session.Actors)
        {
            var actorPlan = run?.Actors[actor.Index];
            if (actor.IsBound && actorPlan?.Start is not null && (includingThoseOfGame || !actorPlan.IsPlacedByGame))
            {
                actor.Place(actorPlan.Start);
            }
        }
        WatchStates();
        Camera?.Aim(0);
    }

    bool IsPlayersPrefab(StagedPrefab prefab)
    {
        var name = prefab.Name == "" ? PrefabRoot(prefab).name : prefab.Name;
        return $"{plan.Object}/".StartsWith($"{name}/", StringComparison.Ordinal);
    }

    GameObject AddPrefab(StagedPrefab prefab)
    {
        var original = PrefabRoot(prefab);
        var copy = Cloner.CopyAsleep(original, parent: null);
        copy.name = prefab.Name == "" ? original.name : prefab.Name;
        var turn = Quaternion.Euler(0, prefab.Yaw, 0);
        copy.Transform.SetPositionAndRotation(Origin + prefab.Position, turn * copy.Transform.rotation);
        return copy;
    }

    GameObject PrefabRoot(StagedPrefab prefab)
    {
        if (!prefab.Path.EndsWith(".prefab", StringComparison.Ordinal) || !game.Project.Has(prefab.Path))
        {
            var prefabs = game.Project.Files.Keys.Where(path => path.EndsWith(".prefab", StringComparison.Ordinal));
            throw Stop.AtKey("prefabs", $"the project has no prefab `{prefab.Path}`",
                $"it has {ObjectNames.Listed(prefabs)}");
        }
        return game.Assets.Load(prefab.Path).Roots[0].Owner;
    }
}
