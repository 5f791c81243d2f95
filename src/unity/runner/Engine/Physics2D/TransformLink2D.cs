namespace Footfall;

/// <summary>Keeps a 2D body and its Transform in step, whichever of them has moved. Angles are in degrees.</summary>
sealed class TransformLink2D
{
    /// <summary>Degrees. A smaller difference from the Transform is rounding.</summary>
    const float LeastTurn = 1e-4f;

    readonly World2D world;
    readonly SimulatedBody2D body;

    /// <summary>The pose that the Transform was last given, or that was last taken from it.</summary>
    (Vector2 Position, float Angle) shown;
    /// <summary>What the Transform then read, which may differ by rounding.</summary>
    (Vector2 Position, float Angle) seen;

    public TransformLink2D(World2D world, SimulatedBody2D body)
    {
        this.world = world;
        this.body = body;
        seen = PoseOfTransform();
        shown = seen;
    }

    public (Vector2 Position, float Angle) Shown => shown;

    /// <summary>Where the last step left the body, if interpolation has since put the Transform elsewhere.</summary>
    public Vector2? Stepped { get; set; }
    public bool IsSyncQueued { get; set; }

    /// <summary>Where its Transform would be with no interpolation.</summary>
    public Vector3 UninterpolatedPosition
    {
        get
        {
            var position = body.Source.Owner.Transform.position;
            var isUntouched = seen.Position.Equals((Vector2)position);
            return Stepped is { } own && isUntouched ? new Vector3(own.x, own.y, position.z) : position;
        }
    }

    public void TransformMoved()
    {
        if (world.Writer == body || IsSyncQueued)
        {
            return;
        }
        if (world.Writer is not null && body.IsDynamic)
        {
            world.QueueWrite(body);
            return;
        }
        IsSyncQueued = true;
        world.QueueSync(body);
    }

    /// <summary>Takes from the Transform only what has changed, as the rest may lag behind the body.</summary>
    public void Sync()
    {
        if (!IsSyncQueued)
        {
            return;
        }
        IsSyncQueued = false;
        var now = PoseOfTransform();
        var motion = body.Motion;
        if (!now.Position.Equals(seen.Position))
        {
            motion.Position = now.Position;
            shown.Position = now.Position;
            Stepped = null;
        }
        if (now.Angle != seen.Angle)
        {
            motion.Angle = now.Angle * Mathf.Deg2Rad;
            shown.Angle = now.Angle;
        }
        seen = now;
        body.Place(motion.Position, motion.Angle);
    }

    /// <summary>Puts the Transform back after a body above it has moved.</summary>
    public void ShowAgain()
    {
        seen = PoseOfTransform();
        var wanted = shown;
        shown = seen;
        Show(wanted.Position, wanted.Angle);
    }

    public void Show(Vector2 position, float angle)
    {
        var isMoved = !position.Equals(shown.Position);
        var isTurned = Math.Abs(Mathf.DeltaAngle(shown.Angle, angle)) > LeastTurn;
        if (!isMoved && !isTurned)
        {
            return;
        }
        using var pose = SimulatedPose.Of(body);
        var transform = body.Source.Owner.Transform;
        world.Writer = body;
        if (isMoved)
        {
            transform.position = new(position.x, position.y, transform.position.z);
            shown.Position = position;
        }
        if (isTurned)
        {
            transform.Rotate(Vector3.forward, angle - Placement2D.AngleOf(transform), Space.World);
            shown.Angle = angle;
        }
        world.Writer = null;
        seen = PoseOfTransform();
    }

    (Vector2 Position, float Angle) PoseOfTransform()
    {
        using var pose = SimulatedPose.Of(body);
        return (body.Source.Owner.Transform.position, Placement2D.AngleOf(body.Source.Owner.Transform));
    }
}
