namespace Footfall;

/// <summary>data/scenario/own_code.hpp explains the fields.</summary>
sealed record Prop(LevelBox Box, string Prefab = "", string Object = "");

/// <summary>
/// Finds one of each kind of thing in the player's scene that its scripts might tell from the ground, such as a ladder,
/// a spring or a one-way platform.
/// </summary>
sealed class PropFinder(Session session)
{
    readonly List<Component> colliders = [];

    /// <summary>The triggers come first.</summary>
    public static List<Prop> Find(Session session) => new PropFinder(session).Find();

    List<Prop> Find()
    {
        session.Stage.Arrived += NoteColliders;
        Attempt(session.Boot);
        if (!session.Player.IsBound)
        {
            return [];
        }
        List<Prop> props = [];
        var unusual = colliders.FindAll(found => found && IsFixture(found) && IsUnusual(found));
        foreach (var collider in unusual.DistinctBy(KindOf))
        {
            Attempt(() => Add(collider, props));
        }
        foreach (var trigger in unusual.Where(IsScriptedTriggerOfScene).DistinctBy(found => ScriptOn(found)?.GetType()))
        {
            props.Add(Plain(trigger) with { Object = trigger.Owner.Path });
        }
        return [.. props.OrderBy(prop => prop.Box.Kind != BoxKind.Trigger)];
    }

    /// <summary>A search does without whatever cannot be loaded.</summary>
    void Attempt(Action step)
    {
        try
        {
            step();
        }
        catch (Exception)
        {
            session.Game.Stopped = null;
        }
    }

    void NoteColliders(IReadOnlyList<GameObject> roots)
    {
        foreach (var owner in roots.SelectMany(root => root.Subtree))
        {
            if (owner.IsActiveUnder(null) && !owner.IsSkipped && session.ActorHolding(owner.Transform) is null)
            {
                colliders.AddRange(owner.Components.Where(SceneLevel.IsFixedOrDriven));
            }
        }
    }

    bool IsFixture(Component part)
    {
        return part is Collider2D == session.Player.Body.IsFlat && SceneLevel.IsFixedOrDriven(part);
    }

    bool IsUnusual(Component collider)
    {
        var owner = collider.Owner;
        var ground = session.Stage.Course?.Ground;
        var isLikeGround = owner.layer == ground?.layer && owner.Tag == ground.Tag;
        var hasScript = PrefabOf(collider) != "" && ScriptOn(collider) is not null;
        return !isLikeGround || hasScript || SceneLevel.KindOf(collider) != BoxKind.Solid;
    }

    static bool IsScriptedTriggerOfScene(Component collider)
    {
        var isTrigger = SceneLevel.KindOf(collider) == BoxKind.Trigger;
        return isTrigger && PrefabOf(collider) == "" && ScriptOn(collider) is not null;
    }

    static Component? ScriptOn(Component collider) => collider.Owner.Components.Find(Scripts.IsUsers);

    static string PrefabOf(Component collider)
    {
        var file = collider.Source.File ?? "";
        return file.EndsWith(".prefab", StringComparison.Ordinal) ? file : "";
    }

    static object KindOf(Component collider)
    {
        var prefab = PrefabOf(collider);
        return prefab != "" ? prefab : (collider.Owner.layer, collider.Owner.Tag, SceneLevel.KindOf(collider));
    }

    void Add(Component collider, List<Prop> props)
    {
        var path = PrefabOf(collider);
        if ((path == "" ? Plain(collider) : Staged(path)) is { } prop)
        {
            props.Add(prop);
        }
    }

    static Prop Plain(Component collider)
    {
        var owner = collider.Owner;
        var box = new LevelBox(default, default, default, ObjectNames.PlainName(owner), SceneLevel.KindOf(collider))
        {
            Layer = LayerMask.LayerToName(owner.layer),
            Tag = owner.Tag,
        };
        return new Prop(box);
    }

    /// <summary>Null if its size cannot be told.</summary>
    Prop? Staged(string path)
    {
        var root = session.Game.Assets.Load(path).Roots[0].Owner;
        var parts = root.Subtree.SelectMany(owner => owner.Components).Where(IsFixture).ToList();
        var triggers = parts.FindAll(part => SceneLevel.KindOf(part) == BoxKind.Trigger);
        var extents = (triggers.Count > 0 ? triggers : parts).ConvertAll(ExtentOf);
        if (extents.Count == 0 || extents.Exists(extent => extent.size == Shape.Everywhere.size))
        {
            return null;
        }
        var whole = extents.Aggregate(Bounds.Around);
        var kind = triggers.Count > 0 ? BoxKind.Trigger : BoxKind.Solid;
        var center = whole.center - root.Transform.position;
        return new Prop(new LevelBox(center, whole.size, default, ObjectNames.PlainName(root), kind), path);
    }

    static Bounds ExtentOf(Component part)
    {
        return part is Collider2D flat ? flat.Extent : ((Collider)part).ExtentAtTransform;
    }
}
