namespace Footfall;

/// <summary>
/// A saved component that footfall has no class for, such as one of Unity's packages'. It stops a run if it could move
/// a character, or if it may be a script of the game's, for which <see cref="Gaps"/> has given the reason.
/// </summary>
sealed class Unidentified(string label) : MonoBehaviour
{
    /// <summary>The label of what stands for an instance's prefab, if that cannot be read.</summary>
    public const string MissingPrefab = "MissingPrefab";

    /// <summary>Its class, or failing that its script's GUID.</summary>
    internal override string Label { get; } = Packages.ComponentNamed(label) ?? label;

    /// <summary>It is a script that Unity may run, and not a component that is built into Unity.</summary>
    public bool IsUnrunScript { get; init; }

    /// <summary>Whether it is known to be only seen or heard.</summary>
    public bool IsInert => InertNames.Has(Label);

    bool IsAtWork => enabled && Owner.IsLive && !IsBeingDestroyed && !IsSkipped;

    /// <summary>Anything on or above a character may move it, and so may a script below it.</summary>
    public void RefuseOn(Character character)
    {
        var isAbove = character.Root.Transform.IsChildOf(Owner.Transform);
        var mayMove = isAbove || (IsUnrunScript && character.Holds(this));
        if (mayMove && IsAtWork && !IsInert)
        {
            var fault = Label switch
            {
                MissingPrefab => "is made from a prefab that is missing or binary",
                _ when Guid.TryParse(Label, out _) => $"has a script that is not in the project (its GUID is {Label})",
                _ => $"has a {Label}, which footfall does not run",
            };
            throw Stop.At(this, $"`{Owner.Path}` {fault}", Label);
        }
    }

    internal override Object BlankCopy() => new Unidentified(Label) { IsUnrunScript = IsUnrunScript };

    internal override void Refresh()
    {
        if (Unsupported is not null && IsAtWork)
        {
            throw Unsupported.ToStop();
        }
        Game.Characters.ForEach(RefuseOn);
    }
}
