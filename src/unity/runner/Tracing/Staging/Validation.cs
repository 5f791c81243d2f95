namespace Footfall;

/// <summary>
/// Calls OnValidate for a tuned script, and keeps only what the tuning makes it do. It may also round a value otherwise
/// than the editor did, or bring a stale one up to date, and then every tuning would seem to have an effect.
/// </summary>
sealed class Validation
{
    public sealed record Value(Func<object?> Read, Action<object?> Write);

    readonly Game game;
    readonly Object holder;
    readonly List<Value> values;

    /// <summary>What OnValidate makes of each value when nothing is tuned.</summary>
    readonly List<object?> untuned;

    /// <summary>Make it before the tuning is set. `values` are all that the holder saves.</summary>
    public Validation(Game game, Object holder, List<Value> values)
    {
        this.game = game;
        this.holder = holder;
        this.values = values;
        var saved = ReadAll();
        untuned = Validated();
        UndoUntuned(saved);
    }

    public static bool IsWantedBy(Object holder) => Messages.Of(holder.GetType()).Has("OnValidate");

    /// <summary>
    /// The editor validates an asset as it loads it, so what is worked out there follows an edit to the file or to the
    /// formula. If footfall cannot run that code, the saved values stand.
    /// </summary>
    public static void Refresh(Game game, ScriptableObject asset, List<Value> values)
    {
        var saved = values.ConvertAll(value => value.Read());
        var (earlierStop, outer) = (game.Stopped, game.Running);
        var hasRun = true;
        try
        {
            CallOnValidate(game, asset);
        }
        catch (Exception)
        {
            hasRun = false;
        }
        (game.Stopped, game.Running) = (earlierStop, outer);
        foreach (var (value, before) in values.Zip(saved))
        {
            if (value.Read() is { } now && !Equals(now, before) && (!hasRun || IsRounding(before, now)))
            {
                value.Write(before);
            }
        }
    }

    /// <summary>Call once the tuning is set.</summary>
    public void Finish()
    {
        var tuned = ReadAll();
        Validated();
        UndoUntuned(tuned);
    }

    static bool IsRounding(object? before, object now)
    {
        return before is float first && now is float second && Math.Abs(first - second) <= 1e-5 * Math.Abs(first);
    }

    static void CallOnValidate(Game game, Object holder)
    {
        game.Call(holder, () => Messages.Of(holder.GetType()).Call(holder, "OnValidate", null));
    }

    List<object?> ReadAll() => values.ConvertAll(value => value.Read());

    List<object?> Validated()
    {
        CallOnValidate(game, holder);
        return ReadAll();
    }

    void UndoUntuned(List<object?> before)
    {
        for (var index = 0; index < values.Count; index++)
        {
            var now = values[index].Read();
            if (now is not null && Equals(now, untuned[index]) && !Equals(now, before[index]))
            {
                values[index].Write(before[index]);
            }
        }
    }
}
