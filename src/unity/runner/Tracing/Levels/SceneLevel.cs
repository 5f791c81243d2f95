namespace Footfall;

/// <summary>The level that a game's scenes hold: all that is not part of an actor.</summary>
static class SceneLevel
{
    /// <summary>Metres. A 2D shape is drawn this deep, and an outline this thick.</summary>
    const float DrawnDepth = 2;
    const float DrawnLine = 0.02f;

    public static List<Component> PartsOf(IEnumerable<GameObject> roots, Session session)
    {
        List<Component> parts = [];
        foreach (var owner in roots.SelectMany(root => root.BuiltSubtree))
        {
            if (session.ActorHolding(owner.Transform) is null)
            {
                parts.AddRange(owner.Components);
            }
        }
        return parts;
    }

    /// <summary>The colliders that are in play now, and that no solver moves.</summary>
    public static List<Component> Colliders(Session session)
    {
        var parts = PartsOf(session.Game.Roots.Select(root => root.Owner), session);
        return parts.FindAll(part => part.IsLive && IsFixedOrDriven(part));
    }

    public static bool IsFixedOrDriven(Component part)
    {
        if (part is Collider2D flat)
        {
            return flat.attachedRigidbody is not
            { bodyType: RigidbodyType2D.Dynamic, constraints: < RigidbodyConstraints2D.FreezeAll };
        }
        return part is Collider solid and not CharacterController
            && solid.attachedRigidbody is not { isKinematic: false };
    }

    /// <summary>For a run in the scene's own level, of which no part may be unknown.</summary>
    public static void RefuseMissingPrefabs(List<Component> parts)
    {
        foreach (var part in parts)
        {
            if (part is Unidentified { Label: Unidentified.MissingPrefab, IsSkipped: false }
                && part.Owner.IsActiveUnder(null))
            {
                throw Stop.At(part,
                    $"the prefab of `{part.Owner.Path}` is missing or binary, so footfall cannot tell what it holds");
            }
        }
    }

    /// <summary>Keeps them out of the physics, as the scenario's course takes their place.</summary>
    public static void Replace(List<Component> parts)
    {
        foreach (var part in parts)
        {
            switch (part)
            {
                case Collider collider:
                    collider.IsReplaced = true;
                    break;
                case Collider2D flat:
                    flat.IsReplaced = true;
                    break;
                case Rigidbody2D body:
                    body.IsReplaced = true;
                    break;
            }
        }
    }

    /// <summary>Its colliders as boxes, for plots and hazards, each under its object's name.</summary>
    public static List<SceneBox> Describe(Session session)
    {
        List<SceneBox> boxes = [];
        foreach (var part in Colliders(session))
        {
            var own = part is Collider2D flat ? BoxesOf(flat, session.Player.Body.Feet.z) : BoxesOf((Collider)part);
            boxes.AddRange(own.Select(box => new SceneBox(box, part.Owner.Transform.position)));
        }
        return boxes;
    }

    /// <summary>A sphere or a capsule is a box that fits inside it.</summary>
    static IEnumerable<LevelBox> BoxesOf(Collider solid)
    {
        if (solid.WhyUnsupported is null)
        {
            var shape = solid.Shape;
            var size = shape.Size + Vector3.one * (2 * shape.Radius / MathF.Sqrt(3));
            yield return new LevelBox(shape.Center, size, shape.Euler, ObjectNames.PlainName(solid), KindOf(solid));
        }
    }

    /// <summary>An outline is a thin box for each edge.</summary>
    static IEnumerable<LevelBox> BoxesOf(Collider2D flat, float z)
    {
        var isBox = flat is BoxCollider2D or UnityEngine.Tilemaps.TilemapCollider2D;
        foreach (var outline in flat.WorldParts)
        {
            var points = outline.Points;
            if (isBox && points.Length == 4)
            {
                yield return BoxAlong(flat, points[0], points[1], points[2] - points[1], z);
                continue;
            }
            foreach (var (from, to) in outline.Edges)
            {
                if (from != to)
                {
                    yield return BoxAlong(flat, from, to, Vector2.Perpendicular(to - from).normalized * DrawnLine, z);
                }
            }
        }
    }

    static LevelBox BoxAlong(Collider2D flat, Vector2 from, Vector2 to, Vector2 across, float z)
    {
        var middle = (from + to + across) / 2;
        var size = new Vector3(Vector2.Distance(from, to), across.magnitude, DrawnDepth);
        var rotation = Vector3.forward * Vector2.SignedAngle(Vector2.right, to - from);
        var center = new Vector3(middle.x, middle.y, z);
        return new LevelBox(center, size, rotation, ObjectNames.PlainName(flat), KindOf(flat));
    }

    public static BoxKind KindOf(Component collider) => collider switch
    {
        Collider { isTrigger: true } or Collider2D { isTrigger: true } => BoxKind.Trigger,
        Collider2D { Effector.useOneWay: true } => BoxKind.OneWay,
        _ => BoxKind.Solid,
    };
}
