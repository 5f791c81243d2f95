using System.Text.RegularExpressions;

namespace Footfall;

/// <summary>Follows the field that holds an actor's state, and logs each transition.</summary>
public sealed class StateWatch
{
    readonly Actor actor;
    readonly MemberPath path;
    readonly Dictionary<string, string> shortNames = [];
    object? lastNamed;
    string lastName = "";
    string? last;

    internal StateWatch(Actor actor, string path)
    {
        this.actor = actor;
        this.path = new MemberPath(actor, path, "state");
    }

    /// <summary>
    /// The compile step puts this round the write in a state machine's change of state, to see one re-enter itself.
    /// </summary>
    public static T Entering<T>(object owner, string member, T state)
    {
        if (state is not null)
        {
            Game.Current.Observer?.StateEntering(owner, member, state);
        }
        return state;
    }

    /// <summary>What the field holds now.</summary>
    internal object? Current => path.Read();

    /// <summary>A watch of the same field, for an actor that has a new object.</summary>
    internal StateWatch Renewed() => new(actor, path.Text) { last = last };

    internal void NoteEntering(object machine, string member, object state)
    {
        if (path.LastStep == member && ReferenceEquals(path.ReadHolder(), machine))
        {
            Log(NameOf(state));
        }
    }

    internal void Poll()
    {
        if (!actor.Root || path.Read() is not { } state)
        {
            return;
        }
        var name = NameOf(state);
        if (name != last)
        {
            Log(name);
        }
    }

    /// <summary>The states that the field could hold, as far as its type tells.</summary>
    internal List<PossibleState> Possible()
    {
        var state = path.Read();
        var fields = MemberPath.FieldsOf(path.ReadHolder()?.GetType());
        var type = fields.Find(field => SerializedField.NameOf(field) == path.LastStep)?.FieldType ?? state?.GetType();
        if (type is { IsEnum: true })
        {
            return [.. Enum.GetNames(type).Select(name => new PossibleState(name, IsBase: false))];
        }
        if (type is null || state is ScriptableObject or Animator or IConvertible)
        {
            return [];
        }
        var classes = actor.Game.Project.Scripts.ClassesOf(type);
        if (classes.Count <= 1)
        {
            return [];
        }
        classes.Remove(type);
        bool IsBase(Type own) => classes.Exists(other => other.BaseType == own);
        var states = classes.Select(own => new PossibleState(Shortened(own.Name), IsBase(own)));
        return [.. states.DistinctBy(possible => possible.Name)];
    }

    void Log(string name)
    {
        last = name;
        actor.Log(GameEventKind.State, name);
    }

    string NameOf(object state)
    {
        if (state is Animator animator)
        {
            return animator.StateName ?? "None";
        }
        if (!state.Equals(lastNamed))
        {
            lastNamed = state;
            lastName = state is IConvertible ? $"{state}" : Shortened(OwnName(state));
        }
        return lastName;
    }

    /// <summary>An asset's name; or its class, unless that is only "State" and it holds a name of its own.</summary>
    static string OwnName(object state)
    {
        if (state is ScriptableObject { name: not "" } asset)
        {
            return ObjectNames.PlainName(asset);
        }
        var type = state.GetType();
        if (Regex.IsMatch(type.Name, @"^(Base)?State(`\d)?$"))
        {
            foreach (var field in MemberPath.FieldsOf(type))
            {
                var value = field.GetValue(state);
                if (value is string or Enum)
                {
                    return $"{value}";
                }
            }
        }
        return type.Name;
    }

    /// <summary>PlayerIdleState is Idle.</summary>
    string Shortened(string name)
    {
        if (!shortNames.TryGetValue(name, out var shorter))
        {
            var owner = Regex.Match(path.Text, "^[A-Z]?[a-z]*").Value;
            shorter = Regex.Replace(name, $@"^(Player|{owner})_?(?=[A-Z])|^State_?(?=[A-Z])|_?State(`\d)?$", "");
            shortNames[name] = shorter;
        }
        return shorter == "" ? name : shorter;
    }
}
