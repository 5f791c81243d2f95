using System.Runtime.CompilerServices;

namespace Footfall;

/// <summary>A value that footfall cannot know, because what would set it is not run.</summary>
/// <param name="What">Ends the sentence "the movement depends on ...".</param>
/// <param name="Cure">Empty for the usual one.</param>
/// <param name="Culprit">What `skip` would have to name for the guess to stand.</param>
sealed record UnknownValue(string What, string Cure = "", string? Culprit = null);

/// <summary>
/// Gives scripts a guess for each unknown value, and notes that it did. Most such values only decide what is seen or
/// heard. To find out, the run is played again with other guesses: see <see cref="GuessCheck"/>.
/// </summary>
sealed class Guesses(Game game)
{
    readonly Dictionary<UnknownValue, Place> places = [];
    readonly Dictionary<object, DroppedUse> droppedUses = new(ReferenceEqualityComparer.Instance);

    /// <summary>The last use of an inert object that was dropped, and the members that were set after it.</summary>
    sealed record DroppedUse(string Member, HashSet<string> SetSince);

    public Variation Variation { get; set; }

    /// <summary>If it is set, every other value keeps its first guess.</summary>
    public HashSet<UnknownValue>? OnlyVaried { get; set; }

    /// <summary>What has been guessed, in the order in which it was first read.</summary>
    public List<UnknownValue> Made { get; } = [];

    public Place PlaceOf(UnknownValue unknown) => places[unknown];

    /// <summary>What stopped a varied run must not take the place of the stop that names the guess.</summary>
    public void ForgetStop() => game.Stopped = null;

    public T Read<T>(T guess, string what) => Read(guess, new UnknownValue(what));

    public T Read<T>(T guess, UnknownValue unknown)
    {
        if (unknown.Culprit is not null && game.Skips(unknown.Culprit))
        {
            return guess;
        }
        if (!places.ContainsKey(unknown))
        {
            // Finding the line is slow, and only the run that names the cause needs it.
            var isAccused = OnlyVaried is { Count: 1 } && OnlyVaried.Contains(unknown);
            places[unknown] = isAccused ? Stop.ScriptLine(new(true)) : new("");
            Made.Add(unknown);
        }
        if (Variation == Variation.None || OnlyVaried?.Contains(unknown) == false)
        {
            return guess;
        }
        return OtherGuess.For(guess, Variation, game.Frame);
    }

    /// <summary>Something that was not run, such as "Slider.Rebuild", may have changed an inert object.</summary>
    public void NoteDropped(object owner, string member)
    {
        if (droppedUses.TryGetValue(owner, out var last) && last.Member == member)
        {
            last.SetSince.Clear();
            return;
        }
        droppedUses[owner] = new(member, []);
    }

    /// <summary>A member of an inert object, which is known unless a dropped use may have changed it.</summary>
    public T ReadMember<T>(object owner, T stored, [CallerMemberName] string member = "")
    {
        if (!droppedUses.TryGetValue(owner, out var dropped) || dropped.SetSince.Contains(member))
        {
            return stored;
        }
        return Read(stored, $"`{owner.GetType().Name}.{member}` after `{dropped.Member}`, which footfall does not run");
    }

    public T WriteMember<T>(object owner, T value, [CallerMemberName] string member = "")
    {
        droppedUses.GetValueOrDefault(owner)?.SetSince.Add(member);
        return value;
    }
}
