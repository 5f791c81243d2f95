namespace Footfall;

/// <summary>Where an actor's feet are, how large it is and what it touches, whatever kind of body it has.</summary>
sealed class ActorBody
{
    /// <summary>Metres. A smaller change of shape is rounding.</summary>
    const float LeastResize = 0.001f;

    /// <summary>Metres. An object with no collider counts as this large.</summary>
    const float LeastSize = 0.1f;

    readonly Game game;
    readonly CharacterController? controller;
    readonly Transform transform;

    /// <summary>From the pivot down to the feet.</summary>
    float drop;

    CollisionFlags controllerFlags;

    /// <summary>The one that Yaw is of. Euler angles are slow to work out.</summary>
    Quaternion measuredRotation;

    public ActorBody(Game game, Character character)
    {
        this.game = game;
        Character = character;
        controller = character.Controller;
        transform = character.Root.Transform;
        drop = MeasureDrop(Extent());
        Measure();
    }

    public Character Character { get; }
    public bool IsFlat => Character.Is2D;

    // These are as of the last call to Follow or Measure, and stay as they were once the object is gone.
    public Vector3 Feet { get; private set; }
    public float Yaw { get; private set; }
    public float Radius { get; private set; }
    public float Height { get; private set; }

    /// <summary>How far changes of shape have drawn the feet up, in all.</summary>
    public float Tuck { get; private set; }

    /// <summary>Moves as the feet do, except that a change of shape, such as a crouch, does not move it.</summary>
    public Vector3 Anchor => Feet + Vector3.down * Tuck;

    public BodyKind Kind
    {
        get
        {
            if (controller is not null)
            {
                return BodyKind.CharacterController;
            }
            if (Character.Root.FirstOf(typeof(Rigidbody2D)) is Rigidbody2D { bodyType: RigidbodyType2D.Dynamic })
            {
                return BodyKind.Rigidbody2D;
            }
            var isDynamic = Character.Root.FirstOf(typeof(Rigidbody)) is Rigidbody { isKinematic: false };
            return isDynamic ? BodyKind.Rigidbody : BodyKind.Transform;
        }
    }

    public float BoxWidth
    {
        get
        {
            var isBox = Character.Outline.TrueForAll(part => part is BoxCollider or BoxCollider2D);
            return isBox ? Extent()?.size.x ?? 0 : 0;
        }
    }

    public BodySettings Settings
    {
        get
        {
            if (controller is null)
            {
                return new BodySettings(Radius, Height, Skin: 0, Step: 0, Slope: 90, MinMove: 0);
            }
            var slope = Math.Min(controller.slopeLimit, 90);
            return new BodySettings(Radius, Height, controller.skinWidth, controller.stepOffset, slope,
                controller.minMoveDistance);
        }
    }

    /// <summary>Catches up with the object's position. It is cheap enough for each fixed step.</summary>
    public void Follow()
    {
        if (!Character.Root)
        {
            return;
        }
        if (!controller)
        {
            Feet = Character.Position + Vector3.down * drop;
            return;
        }
        Feet = controller.ShownFeet;
        Resize(controller.transform.position.y - Feet.y);

        // A script may move sideways and then down, so the moves of one step or one frame count as one.
        controllerFlags = controller.Touched ?? controllerFlags;
        controller.Touched = null;
    }

    /// <summary>Catches up with its shape and its facing too.</summary>
    public void Measure()
    {
        if (!Character.Root)
        {
            return;
        }
        var extent = Extent();
        if (controller is null && extent is not null)
        {
            Resize(MeasureDrop(extent));
        }
        if (extent is not null || Height == 0)
        {
            MeasureSize(Vector3.Max(extent?.size ?? default, Vector3.one * LeastSize));
        }
        Follow();
        if (IsFlat || !transform.rotation.Equals(measuredRotation))
        {
            measuredRotation = transform.rotation;
            Yaw = MeasureYaw();
        }
    }

    public CollisionFlags Touching(Vector3 velocity)
    {
        if (controller is not null)
        {
            return controllerFlags;
        }
        if (!Character.Root)
        {
            return CollisionFlags.None;
        }
        return IsFlat ? game.World2D.SidesTouched(Character, velocity) : game.World3D.SidesTouched(Character);
    }

    /// <summary>The collider that it rests on, or null.</summary>
    public Component? Underfoot()
    {
        if (!Character.Root)
        {
            return null;
        }
        return IsFlat ? game.World2D.Underfoot(Character) : game.World3D.Underfoot(Character);
    }

    public void Place(StartPose pose)
    {
        if (!IsFlat)
        {
            transform.Rotate(Vector3.up, pose.Yaw - MeasureYaw(), Space.World);
        }
        // Twice, as the first move is rounded at the old distance from the origin.
        for (var pass = 0; pass < 2; pass++)
        {
            drop = MeasureDrop(Extent());
            Follow();
            transform.position += pose.Feet - Feet;
        }
        controller?.Place(pose.Feet);
        Measure();
    }

    void Resize(float newDrop)
    {
        if (Math.Abs(newDrop - drop) > LeastResize)
        {
            Tuck += drop - newDrop;
            drop = newDrop;
        }
    }

    void MeasureSize(Vector3 size)
    {
        var radius = controller is null ? Math.Min(size.x, size.y) / 2 : size.x / 2;
        if (Math.Abs(radius - Radius) > LeastResize || Math.Abs(size.y - Height) > LeastResize)
        {
            Radius = radius;
            Height = Math.Max(size.y, 2 * radius);
        }
    }

    float MeasureDrop(Bounds? extent)
    {
        if (controller)
        {
            return controller.transform.position.y - controller.ShownFeet.y;
        }
        return transform.position.y - extent?.min.y ?? 0;
    }

    /// <summary>In 2D it faces right, which is 90, or left.</summary>
    float MeasureYaw()
    {
        if (!IsFlat)
        {
            return transform.eulerAngles.y;
        }
        var right = transform.TransformVector(Vector3.right);
        if (Character.Root.FirstOf(typeof(Rigidbody2D)) is Rigidbody2D body && CanRoll(body))
        {
            // Rolling over is no turn, so only a mirror image counts.
            var up = transform.TransformVector(Vector3.up);
            return right.x * up.y < right.y * up.x ? 270 : 90;
        }
        return right.x < 0 ? 270 : 90;
    }

    static bool CanRoll(Rigidbody2D body)
    {
        return body is { bodyType: RigidbodyType2D.Dynamic, freezeRotation: false, gravityScale: not 0 };
    }

    /// <summary>Null while it has no collider that is switched on.</summary>
    Bounds? Extent()
    {
        if (controller is not null)
        {
            return controller.ExtentAtTransform;
        }
        Bounds? whole = null;
        foreach (var collider in Character.Outline)
        {
            var part = collider is Collider2D flat ? flat.Extent : ((Collider)collider).ExtentAtTransform;
            whole = whole is null ? part : Bounds.Around(whole.Value, part);
        }
        return whole;
    }
}
