namespace Footfall;

// A value that is there already is not written again, as that would wake the colliders below it.

sealed class AnimatedPosition(Transform transform) : AnimatedProperty(transform)
{
    public override Vector4 Value
    {
        get => transform.StoredPose.Position;
        set
        {
            if (!value.Equals(Value))
            {
                transform.localPosition = value;
            }
        }
    }
}

sealed class AnimatedScale(Transform transform) : AnimatedProperty(transform)
{
    public override Vector4 Value
    {
        get => transform.localScale;
        set
        {
            if (!value.Equals(Value))
            {
                transform.localScale = value;
            }
        }
    }
}

/// <summary>Rotations blend as normalized sums of quaternions (recorded: animatoradditive).</summary>
sealed class AnimatedRotation(Transform transform) : AnimatedProperty(transform)
{
    public override Vector4 Value
    {
        get => ToVector(transform.StoredPose.Rotation);
        set
        {
            if (!value.Equals(Value))
            {
                transform.localRotation = ToQuaternion(value);
            }
        }
    }

    public override Vector4 NoDifference => ToVector(Quaternion.identity);

    public static Vector4 ToVector(Quaternion rotation) => new(rotation.x, rotation.y, rotation.z, rotation.w);

    public static Quaternion ToQuaternion(Vector4 value) => new(value.x, value.y, value.z, value.w);

    public override Vector4 Accumulate(Vector4 sum, Vector4 value, float weight)
    {
        var isLongWayRound = Vector4.Dot(sum, value) < 0;
        return sum + value * (isLongWayRound ? -weight : weight);
    }

    public override Vector4 Finish(Vector4 sum) => sum.normalized;

    public override Vector4 Difference(Vector4 value, Vector4 reference)
    {
        return ToVector(Quaternion.Inverse(ToQuaternion(reference)) * ToQuaternion(value));
    }

    public override Vector4 AddDifference(Vector4 value, Vector4 difference, float weight)
    {
        var weighted = Vector4.Scale(difference, new(weight, weight, weight, 1)).normalized;
        return ToVector(ToQuaternion(value) * ToQuaternion(weighted));
    }
}
