using System.Text.RegularExpressions;

namespace Footfall;

/// <summary>Finds the scene's ground, whose layer, tag and material the scenario's course takes.</summary>
static class SceneGround
{
    /// <summary>Metres by which a player may have been saved sunk into its floor.</summary>
    const float MostSunk = 0.5f;

    static readonly string[] UsualNames = ["Ground", "ground", "Terrain", "Floor", "floor", "Platform"];

    /// <summary>
    /// What the player stands on or, if that cannot be told, the commonest kind of solid. A platform may block only
    /// from above, which would make a course's walls no walls, so anything that is named as ground comes before it.
    /// </summary>
    public static Component? Find(Session session, IReadOnlyList<GameObject> arriving)
    {
        var player = session.Player.Body;
        var allScenery = player.IsFlat ? [] : session.Game.Scenes.Scenery;
        allScenery.ForEach(scenery => scenery.BuildInLineWith(player.Feet));
        var underfoot = Underfoot(BuiltSolids(session, arriving), player);
        if (underfoot is not null && !IsCalledPlatform(underfoot.Owner))
        {
            return underfoot;
        }
        var samples = allScenery.SelectMany(scenery => scenery.SampleSolids()).ToLookup(kind => KindOf(kind.Sample));
        var kinds = BuiltSolids(session, arriving).GroupBy(solid => KindOf(solid.Owner));
        Component? CommonestThat(Func<GameObject, bool> fits)
        {
            var fitting = kinds.Where(kind => fits(kind.First().Owner));
            return fitting.MaxBy(kind => kind.Count() + samples[kind.Key].Sum(sample => sample.Unbuilt))?.First();
        }
        if (underfoot is not null)
        {
            return CommonestThat(IsCalledGround) ?? underfoot;
        }
        return CommonestThat(owner => NameOfGround(session) is not { } name || IsCalled(name, owner));
    }

    /// <summary>The tag or layer that the player's scripts look for, as a level may be made at run time.</summary>
    public static string? NameOfGround(Session session) => Array.Find(UsualNames, session.Stage.PlayerScripts.HaveText);

    static bool IsCalled(string name, GameObject owner)
    {
        return owner.Tag == name || LayerMask.LayerToName(owner.layer) == name;
    }

    static bool IsCalledPlatform(GameObject owner)
    {
        return Regex.IsMatch($"{owner.Tag} {LayerMask.LayerToName(owner.layer)}", "(?i)platform|one.?way");
    }

    static bool IsCalledGround(GameObject owner)
    {
        return !IsCalledPlatform(owner) && Array.Exists(UsualNames, name => IsCalled(name, owner));
    }

    static (int Layer, string Tag) KindOf(GameObject owner) => (owner.layer, owner.Tag);

    static List<Component> BuiltSolids(Session session, IReadOnlyList<GameObject> arriving)
    {
        var parts = SceneLevel.PartsOf(session.Game.Roots.Select(root => root.Owner).Union(arriving), session);
        return parts.FindAll(part => IsSolid(part, session.Player.Body.IsFlat) && part.Owner.IsActiveUnder(null));
    }

    static Component? Underfoot(List<Component> solids, ActorBody player)
    {
        Component? nearest = null;
        var leastDrop = float.PositiveInfinity;
        foreach (var solid in solids)
        {
            var drop = solid is Collider2D flat ? DropTo(flat, player.Feet) : DropTo((Collider)solid, player.Feet);
            if (drop < leastDrop)
            {
                nearest = solid;
                leastDrop = drop;
            }
        }
        return nearest;
    }

    static bool IsSolid(Component part, bool isFlat)
    {
        if (isFlat)
        {
            return part is Collider2D { enabled: true, isTrigger: false, composite: null }
                && SceneLevel.IsFixedOrDriven(part);
        }
        return part is Collider { enabled: true, isTrigger: false } and not CharacterController;
    }

    /// <summary>Infinite if it is not under the feet.</summary>
    static float DropTo(Collider2D flat, Vector3 feet)
    {
        var least = float.PositiveInfinity;
        foreach (var (from, to) in flat.OutlineAtTransform().SelectMany(outline => outline.Edges))
        {
            var spansFeet = from.x <= feet.x != to.x <= feet.x;
            var drop = feet.y - Mathf.Lerp(from.y, to.y, Mathf.InverseLerp(from.x, to.x, feet.x));
            if (spansFeet && drop > -MostSunk)
            {
                least = Math.Min(least, drop);
            }
        }
        return least;
    }

    static float DropTo(Collider solid, Vector3 feet)
    {
        var box = solid.ExtentAtTransform;
        var isKnown = box.size != Shape.Everywhere.size;
        var isUnder = box.Contains(feet with { y = box.center.y }) && box.min.y < feet.y;
        return isKnown && isUnder ? Math.Max(feet.y - box.max.y, 0) : float.PositiveInfinity;
    }
}
