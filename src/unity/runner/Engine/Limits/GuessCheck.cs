namespace Footfall;

/// <summary>
/// Lets a run that guessed stand only if other guesses give the same record. It is a trial and no proof: a dependence
/// that neither variation brings out goes unseen.
/// </summary>
static class GuessCheck
{
    /// <summary>Plays a new game, and calls `prepare` on its guesses before any script runs.</summary>
    public delegate TRecord Play<out TRecord>(Action<Guesses> prepare);

    /// <summary>The first frame on which two records differ, or null.</summary>
    public delegate int? Compare<in TRecord>(TRecord first, TRecord second);

    public static TRecord Run<TRecord>(Play<TRecord> play, Compare<TRecord> compare)
    {
        Guesses? first = null;
        var record = play(guesses => first = guesses);
        if (first!.Made.Count == 0)
        {
            return record;
        }
        foreach (var variation in new[] { Variation.Higher, Variation.Lower })
        {
            Trial<TRecord> Vary(List<UnknownValue>? only) => new(play, compare, record, variation, only);
            var all = Vary(null);
            if (all.Outcome is not null)
            {
                throw Blame(first.Made, all, Vary);
            }
        }
        return record;
    }

    /// <summary>Halves the suspects, which made `trial` differ, until one is left or it takes several.</summary>
    static Stop Blame<TRecord>(List<UnknownValue> suspects, Trial<TRecord> trial,
        Func<List<UnknownValue>, Trial<TRecord>> vary)
    {
        foreach (var part in suspects.Chunk((suspects.Count + 1) / 2))
        {
            var narrower = vary([.. part]);
            if (narrower.Outcome is not null)
            {
                return part.Length == 1 ? narrower.Blame(part[0]) : Blame([.. part], narrower, vary);
            }
        }
        return trial.Blame(suspects[0]);
    }

    /// <summary>The run again, with other guesses.</summary>
    sealed class Trial<TRecord>
    {
        Guesses? guesses;

        /// <summary>How it differed. Null if it did not.</summary>
        public string? Outcome { get; }

        public Trial(Play<TRecord> play, Compare<TRecord> compare, TRecord first, Variation variation,
            List<UnknownValue>? only)
        {
            try
            {
                var record = play(fresh =>
                {
                    guesses = fresh;
                    guesses.Variation = variation;
                    guesses.OnlyVaried = only?.ToHashSet();
                });
                if (compare(first, record) is { } frame)
                {
                    Outcome = $"with another value, the run differs from frame {frame}";
                }
            }
            catch (Exception exception)
            {
                Outcome = $"with another value, {Stop.Of(exception).Message}";
                guesses?.ForgetStop();
            }
        }

        public Stop Blame(UnknownValue unknown)
        {
            var place = guesses!.Made.Contains(unknown) ? guesses.PlaceOf(unknown) : new("");
            var message = $"the run depends on {unknown.What}: {Outcome}";
            return Stop.At(place, message, unknown.Cure, unknown.Culprit ?? "");
        }
    }
}
