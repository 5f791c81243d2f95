namespace Footfall;

/// <summary>A box, flat on any axes, thickened by a radius. It is a point, a sphere, a capsule or a box.</summary>
record struct Shape(Vector3 Center, Vector3 Size, Quaternion Rotation, float Radius)
{
    const float Far = 1e7f;
    const float GroundDepth = 2000;

    /// <summary>The extent of something whose place is not known.</summary>
    public static readonly Bounds Everywhere = new(default, Vector3.one * Far * 2);

    public readonly bool IsGround => float.IsInfinity(Size.x);

    public readonly bool IsSphere => Radius > 0 && Size == Vector3.zero;

    public readonly Vector3 Euler => Rotation.eulerAngles;

    /// <summary>The radius of the largest sphere that fits inside it.</summary>
    public readonly float InnerRadius => Radius + Math.Min(Size.x, Math.Min(Size.y, Size.z)) / 2;

    public readonly Bounds Bounds
    {
        get
        {
            if (IsGround)
            {
                return new(Center + Vector3.down * GroundDepth / 2, new(Far * 2, GroundDepth, Far * 2));
            }
            var size = Vector3.one * (2 * Radius);
            if (Rotation.Equals(Quaternion.identity))
            {
                return new(Center, size + Size);
            }
            size += (Rotation * Vector3.right).Abs * Size.x;
            size += (Rotation * Vector3.up).Abs * Size.y;
            size += (Rotation * Vector3.forward).Abs * Size.z;
            return new(Center, size);
        }
    }

    public static Shape Point(Vector3 position) => Sphere(position, 0);

    public static Shape Sphere(Vector3 center, float radius) => new(center, default, Quaternion.identity, radius);

    /// <summary>All that lies under a height.</summary>
    public static Shape Ground(float height)
    {
        return new(Vector3.up * height, Vector3.positiveInfinity, Quaternion.identity, 0);
    }

    /// <summary>A quaternion of zeros, which stands for an argument that was left out, is no turn.</summary>
    public static Shape Box(Vector3 center, Vector3 halfExtents, Quaternion orientation)
    {
        return new(center, halfExtents.Abs * 2, orientation.normalized, 0);
    }

    /// <summary>The capsule whose round ends have these centres.</summary>
    public static Shape Capsule(Vector3 a, Vector3 b, float radius) => CapsuleAround((a + b) / 2, b - a, radius);

    public static Shape CapsuleAround(Vector3 center, Vector3 segment, float radius)
    {
        var upward = segment.y < 0 ? -segment : segment;
        var isUpright = upward.x == 0 && upward.z == 0;
        var rotation = isUpright ? Quaternion.identity : Quaternion.FromToRotation(Vector3.up, upward);
        return new(center, Vector3.up * upward.magnitude, rotation, radius);
    }

    /// <summary>A distance of 0 is an overlap at the start.</summary>
    public unsafe readonly Native3D.Contact? Cast(Vector3 direction, float reach, Shape target)
    {
        var moving = this;
        Native3D.Contact contact;
        var hits = Native3D.Call.Cast(&moving, &direction, reach, &target, &contact) != 0;
        return hits ? contact : null;
    }

    /// <summary>
    /// The gap, which is negative for an overlap; the nearest point of `other`; and the way from it to this.
    /// </summary>
    public unsafe readonly Native3D.Contact SeparationFrom(Shape other)
    {
        var own = this;
        Native3D.Contact contact;
        Native3D.Call.Separate(&own, &other, &contact);
        return contact;
    }

    public readonly bool Overlaps(Shape other) => SeparationFrom(other).Distance <= 0;
}
