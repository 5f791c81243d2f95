namespace Footfall;

/// <summary>
/// Deals with the curves that footfall cannot play, when their clip first plays. One that could move a character stops
/// the run, and what any other would set becomes unknown.
/// </summary>
sealed class UnplayedCurves(ControllerPlayer player)
{
    readonly HashSet<AnimationClip> checkedClips = new(ReferenceEqualityComparer.Instance);

    /// <summary>A legacy Animation component plays nothing in footfall.</summary>
    public static void CheckLegacyClip(Animation component, AnimationClip clip)
    {
        if (!component.IsLive || component.Game.Skips(clip.name))
        {
            return;
        }
        var playedBy = $"the legacy Animation component's clip `{clip.name}`";
        if (ClipEvents.FirstHeard(clip, component.Owner) is { functionName: var function })
        {
            throw Stop.At(component, $"{playedBy} has the event `{function}`, and footfall does not play it", function);
        }
        foreach (var curve in clip.Curves)
        {
            if (CurveTarget.Find(curve, component.Owner) is { } target)
            {
                Check(target, clip, playedBy);
            }
        }
    }

    public void Check(AnimatorLayer layer)
    {
        if (layer.Weight > 0)
        {
            Check(layer.Current);
            Check(layer.Next);
        }
    }

    void Check(PlayingState? playing)
    {
        if (playing is null)
        {
            return;
        }
        foreach (var (clip, _) in playing.Clips)
        {
            if (checkedClips.Add(clip) && !player.Game.Skips(clip.name))
            {
                Check(clip);
            }
        }
    }

    void Check(AnimationClip clip)
    {
        var playedBy = $"the clip `{clip.name}`";
        foreach (var curve in clip.Curves)
        {
            var isPlayed = player.Properties.Plays(clip, curve);
            if (isPlayed && !player.Animator.animatePhysics
                || CurveTarget.Find(curve, player.Animator.Owner) is not { } target)
            {
                continue;
            }
            if (isPlayed)
            {
                RefuseAnimatedPhysics(target, clip);
            }
            else if (target.Owner is Animator && player.Parameters.Find(curve.Attribute) is { } parameter)
            {
                parameter.Unknown = new($"the parameter `{curve.Attribute}`, which {playedBy} drives by a curve that "
                    + "footfall does not play", Culprit: clip.name);
            }
            else
            {
                Check(target, clip, playedBy);
            }
        }
    }

    /// <summary>What Animate Physics does was recorded only for kinematic 3D bodies.</summary>
    void RefuseAnimatedPhysics(CurveTarget target, AnimationClip clip)
    {
        var movesObject = target.Owner is Transform && target.Curve.Attribute != ClipCurve.Scale;
        var components = target.GameObject.Components;
        var hasBody = components.Exists(part => part is Rigidbody { isKinematic: false } or Rigidbody2D);
        if (movesObject && hasBody && target.Matters)
        {
            var message = $"the clip `{clip.name}` moves the body of `{target.GameObject.Path}` with Animate Physics";
            throw Stop.At(player.Animator, $"{message}, which footfall does not do", clip.name);
        }
    }

    static void Check(CurveTarget target, AnimationClip clip, string playedBy)
    {
        var attribute = target.Curve.Attribute;
        // Unity passes over a curve for a field that a script no longer has.
        if (Scripts.IsUsers(target.Owner) && !AnimatedMember.IsDeclared(target.Owner, attribute))
        {
            return;
        }
        if (target.Owner is Transform limb && IsLimb(limb))
        {
            SetCollidersAside(limb);
        }
        else if (target.Matters)
        {
            var message = $"{playedBy} animates `{attribute}` of `{target.GameObject.Path}`";
            throw Stop.At(clip.Source, $"{message}, which footfall does not play", culprit: clip.name);
        }
        if (target.Owner is Transform transform && attribute != ClipCurve.Scale)
        {
            var what = $"the pose of `{target.GameObject.Path}`, which {playedBy} sets and footfall does not play";
            transform.MarkPoseUnknown(new UnknownValue(what, Culprit: clip.name));
        }
    }

    /// <summary>A part of a 3D character that holds none of the colliders by which it moves.</summary>
    static bool IsLimb(Transform transform)
    {
        var character = transform.Game.Characters.Find(character => character.Holds(transform));
        if (character is null || character.Is2D || CurveTarget.CarriesCharacter(transform))
        {
            return false;
        }
        return transform.Owner.IsAnimated || !transform.GetComponentsInChildren<Collider>().Any(character.IsBodyPart);
    }

    /// <summary>As those on a model's bones are.</summary>
    static void SetCollidersAside(Transform limb)
    {
        if (limb.Owner.IsAnimated)
        {
            return;
        }
        limb.Owner.IsAnimated = true;
        foreach (var collider in limb.GetComponentsInChildren<Collider>())
        {
            collider.Rejoin();
        }
    }
}
