namespace Footfall;

/// <summary>
/// What a playing clip does to the game: it fires events. Anything else that could matter stops the run.
/// </summary>
sealed class ClipEffects(Animator animator)
{
    // Unity's class numbers.
    const int ObjectClass = 1, TransformClass = 4, AnimatorClass = 95, ScriptClass = 114;
    static readonly int[] PhysicsClasses = [50, 54, 58, 60, 61, 64, 65, 68, 70, 135, 136, 143];

    readonly HashSet<AnimationClip> vetted = [];

    /// <summary>The parameters that clips have driven, whose values are therefore not known.</summary>
    public HashSet<int> AnimatedParameters { get; } = [];

    public bool HasHeardEvents(AnimationClip clip) => !Game.Current.Skips(clip.name) && clip.events.Any(Hears);
    bool Hears(AnimationEvent fired) =>
        animator.fireEvents && !Game.Current.Skips(fired.functionName) && animator.Owner.Hears(fired.functionName);

    public void Apply(Playing playing)
    {
        foreach (var blended in playing.Clips)
        {
            if (vetted.Add(blended.Clip) && !Game.Current.Skips(blended.Clip.name)) Vet(blended.Clip);
        }
        foreach (var (fired, source) in playing.EventsPassed().ToList())
        {
            if (!Hears(fired) || Game.Current.Skips(source.Clip.name)) continue;
            if (playing.Unmeasured is { } clip)
            {
                throw Stop.At(animator,
                    $"the event `{fired.functionName}` depends on the length of the clip `{clip.name}`, and "
                    + $"{clip.Unknown}", fired.functionName);
            }
            Game.Current.Actors.Find(actor => actor.Holds(animator))?.Log("animation", fired.functionName,
                source.Clip.name);
            (fired.animatorClipInfo, fired.animatorStateInfo) = (new(source.Clip, source.Weight), new(playing));
            foreach (var script in animator.Owner.Components.OfType<MonoBehaviour>()
                .Where(script => script.Hears(fired.functionName)).ToList())
            {
                script.Receive(fired.functionName, fired.As(script.Messages.ParameterOf(fired.functionName)));
            }
        }
    }

    void Vet(AnimationClip clip)
    {
        if (clip.MayMoveRoot && animator.applyRootMotion && !animator.Owner.Hears("OnAnimatorMove")
            && CarriesActor(animator.transform))
        {
            var (verb, doubt) = clip.Unknown is { } why ? ("may move", $"; {why}") : ("moves", "");
            throw Stop.At(animator,
                $"`{animator.Owner.Path}` {verb} by the root motion of the clip `{clip.name}`, which footfall does "
                + $"not play{doubt}", "");
        }
        foreach (var curve in clip.Curves)
        {
            if (curve.classID == AnimatorClass) AnimatedParameters.Add(Animator.StringToHash(curve.attribute));
            var target = curve.path.Split('/', StringSplitOptions.RemoveEmptyEntries)
                .Aggregate((Transform?)animator.transform,
                    (at, step) => at?.Children.Find(child => child.name == step));
            if (target is null or { Owner.IsSkipped: true } || curve.classID == TransformClass && TakeAsLimb(target))
                continue;
            if (Matters(curve, target))
            {
                throw Stop.At(clip.Source,
                    $"the clip `{clip.name}` animates `{curve.attribute}` of `{target.Owner.Path}`, " +
                    "and footfall plays only a clip's time and events", culprit: clip.name);
            }
        }
    }

    /// <summary>The colliders on a 3D actor's limbs are set aside, as those on a model's bones are.</summary>
    static bool TakeAsLimb(Transform target)
    {
        var actor = Game.Current.Actors.Find(actor => !actor.Is2D && actor.Holds(target));
        if (target.Owner.IsAnimated || actor is null || CarriesActor(target)) return target.Owner.IsAnimated;
        var colliders = target.GetComponentsInChildren<Collider>();
        if (colliders.Any(actor.IsBodyPart)) return false;
        target.Owner.IsAnimated = true;
        Array.ForEach(colliders, collider => collider.Rejoin());
        return true;
    }

    static bool CarriesActor(Transform target) =>
        Game.Current.Actors.Exists(actor => actor.Root.Transform.IsChildOf(target));
    static bool IsSolid(Component part) =>
        part is Collider { IsReplaced: false } or Collider2D { IsReplaced: false } && !part.IsSkipped;

    static bool Matters(AnimationClip.Curve curve, Transform target)
    {
        var below = target.Owner.Subtree.SelectMany(owner => owner.Components);
        return curve.classID switch
        {
            TransformClass => CarriesActor(target) || below.Any(IsSolid),
            ObjectClass => below.Any(part => IsSolid(part) || Scripts.IsUsers(part) && !part.IsSkipped),
            ScriptClass => target.Owner.Components.Exists(part => Scripts.IsUsers(part) && !part.IsSkipped &&
                part.GetType() == Game.Current.Project.Scripts.OfGuid(curve.script)),
            var other => PhysicsClasses.Contains(other) && below.Any(IsSolid),
        };
    }
}
