using System.Runtime.InteropServices;

namespace Footfall;

/// <summary>A CharacterController as physics has it. The worker's mover makes its moves.</summary>
sealed unsafe class CapsuleMover(CharacterController controller)
{
    const string HitMessage = "OnControllerColliderHit";

    readonly List<int> obstacles = [];

    /// <summary>Where its Transform was when it last knew, and the way from there to the feet.</summary>
    Vector3? knownPivot;
    Vector3 knownToFeet;

    /// <summary>Its shape before the moves that no step has yet seen.</summary>
    Shape? beforeMoves;

    /// <summary>Kept apart from the Transform, so that the mover's results are rounded only once.</summary>
    public Vector3 Feet { get; private set; }

    /// <summary>Where the feet are, even if a script has moved the Transform since the last sync.</summary>
    public Vector3 ShownFeet => IsKnown(Pivot) ? Feet : Pivot + ToFeet;

    World3D World => controller.Game.World3D;

    Transform Transform => controller.Owner.Transform;

    Vector3 Pivot => Transform.position;

    Vector3 ToFeet
    {
        get
        {
            var offset = controller.ShapeAt(default, Transform.rotation, Transform.lossyScale);
            return offset.Center + Vector3.down * (offset.Size.y / 2 + offset.Radius + controller.skinWidth);
        }
    }

    /// <summary>Follows a script's change to the Transform, or to the capsule.</summary>
    public void Sync()
    {
        var pivot = Pivot;
        var toFeet = ToFeet;
        var isTeleported = !IsKnown(pivot);
        if (!isTeleported && toFeet == knownToFeet)
        {
            return;
        }

        var isFirst = knownPivot is null;
        Feet = pivot + toFeet;
        knownPivot = pivot;
        knownToFeet = toFeet;
        beforeMoves = null;
        if (isTeleported && !isFirst)
        {
            controller.Game.Observer?.BodyPlaced(controller);
        }
    }

    public void Place(Vector3 feet)
    {
        knownToFeet = ToFeet;
        Transform.position = feet - knownToFeet;
        knownPivot = Pivot;
        Feet = feet;
        if (controller.IsLive)
        {
            World.Colliders.Sync(controller);
        }
    }

    /// <summary>Like a kinematic body, it catches up with its moves during a step, so triggers see it late.</summary>
    public Shape TakeShapeForStep()
    {
        var shape = beforeMoves ?? controller.SensedShape;
        beforeMoves = null;
        return shape;
    }

    /// <summary>It goes on from its own position, so a Transform that was set and not synced is put back.</summary>
    public CollisionFlags Move(Vector3 motion)
    {
        World.AutoSync();
        FindObstacles(motion);

        var walker = Describe();
        int hitCount;
        Native3D.WalkerHit* hits;
        fixed (int* numbers = CollectionsMarshal.AsSpan(obstacles))
        {
            hits = Native3D.Call.Move(&walker, &motion, numbers, obstacles.Count, &hitCount);
        }

        controller.NoteMove(walker.Feet - Feet, walker.Flags);
        beforeMoves ??= controller.SensedShape;
        Place(walker.Feet);

        if (hitCount > 0 && controller.Owner.Hears(HitMessage))
        {
            // They are copied, as a script that hears of one may move again.
            Announce(new ReadOnlySpan<Native3D.WalkerHit>(hits, hitCount).ToArray());
        }
        return walker.Flags;
    }

    bool IsKnown(Vector3 pivot) => knownPivot is { } known && pivot.Equals(known);

    void FindObstacles(Vector3 motion)
    {
        var shape = controller.Shape;
        var region = controller.Extent;
        region.Expand(2 * (motion.magnitude + controller.stepOffset + shape.Radius + 2 * controller.skinWidth));

        obstacles.Clear();
        foreach (var number in World.Colliders.Search(region))
        {
            var other = World.Colliders[number];
            if (!IsBlockedBy(other))
            {
                continue;
            }
            if (other.WhyUnsupported is not null)
            {
                throw other.StopWithinReach();
            }
            if (!controller.enableOverlapRecovery && shape.Overlaps(other.Shape))
            {
                throw Stop.Because($"`{controller.Owner.Path}` overlaps `{other.Owner.Path}`, "
                    + "and footfall's mover cannot do without `enableOverlapRecovery`");
            }
            obstacles.Add(number);
        }
    }

    bool IsBlockedBy(Collider other)
    {
        if (other.isTrigger || !other.Collides || other.Owner.Transform.IsChildOf(Transform))
        {
            return false;
        }

        // One that is no part of the scenario's level must not run into the characters.
        var isOutOfPlay = controller.IsReplaced && other is CharacterController;
        return !isOutOfPlay && World.Settings.Allows(controller, other);
    }

    Native3D.Walker Describe() => new()
    {
        Feet = Feet,
        Radius = controller.Shape.Radius,
        Height = controller.Shape.Size.y + 2 * controller.Shape.Radius,
        Skin = controller.skinWidth,
        Step = controller.stepOffset,
        Slope = Math.Min(controller.slopeLimit, 90),
        MinMove = controller.minMoveDistance,
    };

    void Announce(Native3D.WalkerHit[] hits)
    {
        foreach (var hit in hits)
        {
            controller.Owner.Send(HitMessage, new ControllerColliderHit
            {
                controller = controller,
                collider = World.Colliders[hit.Collider],
                point = hit.Point,
                normal = hit.Normal,
                moveDirection = hit.Direction,
                moveLength = hit.Length,
            });
        }
    }
}
