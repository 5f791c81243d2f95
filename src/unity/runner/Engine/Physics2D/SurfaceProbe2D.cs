namespace Footfall;

/// <summary>Feels for surfaces around a character, whatever moves it. It changes nothing, and never stops.</summary>
sealed class SurfaceProbe2D(World2D world)
{
    /// <summary>Metres. More than Box2D's gap, and less than a jump's first step.</summary>
    const float Reach = 0.04f;
    /// <summary>How squarely a surface must face the character, as a cosine.</summary>
    const float LeastForFloor = 0.3f, LeastForWall = 0.8f;
    /// <summary>Metres a second. The contacts of a body that moves are a step out of date.</summary>
    const float RestingSpeed = 0.001f;

    readonly List<Collider2D> body = [];

    public CollisionFlags SidesTouched(Character character, Vector2 velocity)
    {
        FindBody(character);
        var sides = CollisionFlags.None;
        if (Feel(character, Vector2.down, velocity) is not null || velocity.magnitude < RestingSpeed && IsHeldUp())
        {
            sides |= CollisionFlags.Below;
        }
        if (Feel(character, Vector2.up, velocity) is not null)
        {
            sides |= CollisionFlags.Above;
        }
        if ((Feel(character, Vector2.left, velocity) ?? Feel(character, Vector2.right, velocity)) is not null)
        {
            sides |= CollisionFlags.Sides;
        }
        return sides;
    }

    public Collider2D? Underfoot(Character character)
    {
        FindBody(character);
        return Feel(character, Vector2.down, Vector2.zero);
    }

    /// <summary>A character that moves by rays may have nothing but triggers.</summary>
    void FindBody(Character character)
    {
        world.RebuildStale();
        body.Clear();
        AddSolids(character.Root);
        if (body.Count > 0)
        {
            return;
        }
        foreach (var component in character.Root.Components)
        {
            if (component is Collider2D { enabled: true } trigger)
            {
                body.Add(trigger);
            }
        }
    }

    void AddSolids(GameObject owner)
    {
        foreach (var component in owner.Components)
        {
            if (component is Collider2D { enabled: true, isTrigger: false } solid)
            {
                body.Add(solid);
            }
        }
        foreach (var child in owner.Transform.Children)
        {
            if (child.Owner.activeSelf && !child.Owner.IsBone)
            {
                AddSolids(child.Owner);
            }
        }
    }

    /// <summary>A box can rest just past an edge, on a corner of Box2D's skin that a cast rounds off.</summary>
    bool IsHeldUp()
    {
        var points = world.Touches.PointsOf([.. body], ContactFilter2D.noFilter);
        return points.Exists(point => point.normalImpulse > 0 && point.normal.y > LeastForFloor);
    }

    Collider2D? Feel(Character character, Vector2 way, Vector2 velocity)
    {
        var skin = world.Settings.defaultContactOffset;
        foreach (var own in body)
        {
            Vector2 position = own.Owner.Transform.position + character.InterpolationLag;

            // From a little way back, so that the normal of a surface that it rests on is exact.
            var start = Placement2D.Pose(position - way * Reach, 0);
            foreach (var part in own.Simulated.OutlineAboutTransform())
            {
                // A cast stops three slops into the skins.
                var sinking = 3 * Part.Slop - (part.HasSkin ? 2 * skin : skin);
                for (var piece = 0; piece < part.PieceCount; piece++)
                {
                    foreach (var hit in Queries2D.RawCast(part.Piece(piece, start, skin), way, 2 * Reach + sinking))
                    {
                        if (!character.Holds(world[hit.Part].Source) && Stops(hit, own, way, velocity))
                        {
                            return world[hit.Part].Source;
                        }
                    }
                }
            }
        }
        return null;
    }

    bool Stops(Native2D.Hit hit, Collider2D own, Vector2 way, Vector2 velocity)
    {
        var other = world[hit.Part];
        var facing = -Vector2.Dot(hit.Normal, way);
        var isSolid = !other.Source.isTrigger && !other.Parts[hit.Part.Index].IsPhantom;
        if (!isSolid || facing <= (way.y == 0 ? LeastForWall : LeastForFloor))
        {
            return false;
        }

        // A character that moves by rays often has its contacts switched off.
        var isDynamic = own.Simulated.Body is { IsDynamic: true };
        if (isDynamic && !world.Rules.Allows(own, other.Source))
        {
            return false;
        }
        if (other.Source.Effector is not { useOneWay: true } platform)
        {
            return true;
        }
        var isInside = isDynamic ? world.Rules.IsPassing(own.Simulated, other, hit.Part.Index) : hit.Distance == 0;
        var isLeaving = Vector2.Dot(velocity, hit.Normal) > Reach;
        return !isInside && !isLeaving && ContactRules2D.Blocks(platform, hit.Normal);
    }
}
