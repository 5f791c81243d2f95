namespace Footfall;

/// <summary>What a game is made of, for `footfall controllers` and for telling what has changed.</summary>
sealed class Inventory(Session session)
{
    static readonly string[] UnsentMessages =
        ["OnGUI", "OnAnimatorIK", "OnParticleCollision", "OnParticleSystemStopped"];

    readonly Game game = session.Game;
    readonly List<Component> components = [];
    readonly List<Component> playerScripts = [];
    readonly HashSet<string> objectNames = [];

    public int ComponentCount => components.Count;

    Scripts Scripts => game.Project.Scripts;

    /// <summary>Call before their scripts wake, as those may destroy or rename them.</summary>
    public void Add(IReadOnlyList<GameObject> roots)
    {
        foreach (var owner in roots.SelectMany(root => root.Subtree))
        {
            objectNames.Add(ObjectNames.PlainName(owner));
            objectNames.Add(owner.Path);
            components.AddRange(owner.Components);
            if (session.Player.Holds(owner.Transform))
            {
                playerScripts.AddRange(owner.Components.Where(Scripts.IsUsers));
            }
        }
    }

    /// <summary>The scripts that the player's own lead to.</summary>
    public List<ScriptFacts> PlayerFacts()
    {
        var classes = UsedFiles.ClassesOf(playerScripts.Concat<Object>(game.Assets.Objects.OfType<ScriptableObject>()));
        return Scripts.Index.Closure(classes.Select(Scripts.FileOf).OfType<string>());
    }

    public List<string> OwnScriptPaths()
    {
        var running = playerScripts.Where(script => !script.IsSkipped);
        return OwnScripts.Behind([.. running, .. session.Stage.Tuning.PlayersAssets], Scripts);
    }

    /// <summary>The components and messages that are there but are not run.</summary>
    public List<string> Inert()
    {
        var inert = new SortedSet<string>(StringComparer.Ordinal);
        foreach (var part in components)
        {
            if (Scripts.IsUsers(part))
            {
                var unsent = UnsentMessages.Where(Messages.Of(part.GetType()).Has);
                inert.UnionWith(unsent.Select(message => $"{part.Label}.{message}"));
            }
            if (part is Unidentified || Opaque.IsInert(part.GetType()) && part is not (Camera or Transform))
            {
                var hasOnlyGuid = Guid.TryParse(part.Label, out _);
                inert.Add(hasOnlyGuid ? "scripts of packages that are not in the project" : part.Label);
            }
        }
        return [.. inert];
    }

    /// <summary>The player's scripts in the order in which they run, after any that the scenario names.</summary>
    public List<string> Order()
    {
        List<string> own = [.. game.Loop.Sorted(playerScripts).Select(script => script.Label)];
        foreach (var name in session.Plan.Order.Concat(session.Plan.WakeOrder))
        {
            if (Scripts.Named(name) is null && !components.Exists(part => part.Label == name))
            {
                var key = session.Plan.Order.Contains(name) ? "order" : "wake_order";
                throw Stop.AtKey(key, $"there is no script `{name}`", $"the player has {string.Join(", ", own)}");
            }
        }
        return [.. session.Plan.Order.Union(own)];
    }

    /// <summary>A name that matches nothing is a slip, and leaves running what the user meant to skip.</summary>
    public void CheckSkip()
    {
        var known = new HashSet<string>(objectNames);
        foreach (var asset in game.Assets.Objects)
        {
            known.Add(asset is Component part ? part.Label : ObjectNames.PlainName(asset));
            if (asset is AnimationClip clip)
            {
                known.UnionWith(clip.events.Select(fired => fired.functionName));
            }
        }
        foreach (var (name, hasMatched) in game.Skip)
        {
            // A saved key that is skipped may be one that footfall has learnt since.
            var isKey = name.Split('.') is [var owner, _, ..] && Scripts.BuiltIn(owner) is not null;
            if (!hasMatched && !isKey && !known.Contains(name) && Scripts.Named(name) is null)
            {
                throw Stop.AtKey("skip",
                    $"`{name}` is no script, component, object, clip or animation event of this scene",
                    "correct the name, or remove it");
            }
        }
    }

    public Dictionary<string, string> Files() => UsedFiles.SoFar(game, components);
}
