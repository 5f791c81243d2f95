namespace Footfall;

/// <summary>
/// The serialized values of a game's components and settings, by dotted name, and those that a scenario sets. A name
/// means the player's component of that type, or failing that the first to arrive in the game.
/// </summary>
sealed class Tuning(Game game, TunedValue[] wanted)
{
    const int MostItems = 64;
    const int MostSteps = 8;

    readonly Dictionary<string, Slot> slots = [];
    readonly HashSet<string> labels = [];
    readonly HashSet<object> visited = new(ReferenceEqualityComparer.Instance);
    readonly HashSet<object> refreshed = new(ReferenceEqualityComparer.Instance);

    /// <summary>Whether to list every value, as a description does. A run needs only those that it sets.</summary>
    public bool ListsAll { get; set; }

    /// <summary>Those of the player and of ScriptableObjects, among which are the keys that it reads.</summary>
    public List<object?> SavedValues { get; } = [];

    /// <summary>The assets that the player's components refer to, at any remove.</summary>
    public HashSet<ScriptableObject> PlayersAssets { get; } = [];

    /// <summary>`Holder` is the component or asset that the value is saved in.</summary>
    sealed record Slot(Type Type, Func<object?> Read, Action<object?> Write, object Holder, bool IsPlayers)
    {
        /// <summary>As it was before any script woke.</summary>
        public object? Saved { get; set; }
        public object? Applied { get; set; }

        /// <summary>The innermost field of a script that it is, or is a part of.</summary>
        public string Field { get; init; } = "";
    }

    /// <summary>Call as objects arrive, before their values are added.</summary>
    public void RefreshAssets()
    {
        foreach (var asset in game.Assets.Objects.OfType<ScriptableObject>().ToList())
        {
            if (Validation.IsWantedBy(asset) && refreshed.Add(asset))
            {
                Validation.Refresh(game, asset, ValuesOf(asset));
            }
        }
    }

    public void AddPlayer(Actor player)
    {
        var own = new HashSet<string>();
        visited.Clear();
        foreach (var component in player.Root.Subtree.SelectMany(owner => owner.Components))
        {
            var isBody = component is Collider or Collider2D or Rigidbody or Rigidbody2D
                && player.Body.Character.IsBodyPart(component);
            if ((isBody || IsTunable(component)) && own.Add(component.Label))
            {
                AddRoot(component.Label, component, isPlayers: true);
            }
        }
        if (player.Body.IsFlat)
        {
            AddRoot("Physics2D", game.World2D.Settings, isPlayers: false);
        }
        else
        {
            AddRoot("Physics", game.World3D.Settings, isPlayers: false);
        }
    }

    public void AddScene(IEnumerable<GameObject> roots)
    {
        if (!ListsAll && wanted.Length == 0)
        {
            return;
        }
        foreach (var component in roots.SelectMany(root => root.BuiltSubtree).SelectMany(owner => owner.Components))
        {
            if (IsTunable(component) && !labels.Contains(component.Label))
            {
                AddRoot(component.Label, component, isPlayers: false);
            }
        }
        if (!labels.Contains("Time"))
        {
            AddRoot("Time", game.Clock.Settings, isPlayers: false);
        }
    }

    public Dictionary<string, LayerMask> PlayersMasks()
    {
        var masks = slots.Where(each => each.Value.IsPlayers && each.Value.Type == typeof(LayerMask));
        return masks.ToDictionary(each => each.Key, each => (LayerMask)(int)each.Value.Saved!);
    }

    public List<TunableValue> Describe()
    {
        List<TunableValue> values = [];
        foreach (var (name, slot) in slots)
        {
            var field = slot.Type == typeof(LayerMask) ? "" : slot.Field;
            values.Add(new TunableValue(name, slot.Saved!, slot.Saved is int, slot.IsPlayers, field));
        }
        return values;
    }

    /// <summary>Sets the values that have arrived, as the Inspector does, which then calls OnValidate.</summary>
    public void Apply()
    {
        var arrived = Array.FindAll(wanted, value =>
            slots.GetValueOrDefault(value.Name) is { Applied: null } slot && slot.IsPlayers == value.IsPlayers);
        var holders = arrived.Select(value => slots[value.Name].Holder).OfType<Object>().Distinct();
        List<Validation> validations =
            [.. holders.Where(Validation.IsWantedBy).Select(holder => new Validation(game, holder, ValuesOf(holder)))];
        foreach (var (name, text, _) in arrived)
        {
            var slot = slots[name];
            slot.Write(ScenarioValue.Parse(game, slot.Type, text, $"tuning.{name}"));
            slot.Applied = Shown(slot);
        }
        validations.ForEach(validation => validation.Finish());
    }

    /// <summary>Call before frame 0. Other values may have led the game to other scenes than its trial saw.</summary>
    public void RefuseUnapplied()
    {
        foreach (var value in wanted)
        {
            if (slots.GetValueOrDefault(value.Name)?.Applied is null)
            {
                throw Stop.AtKey($"tuning.{value.Name}", $"nothing in the game has `{value.Name}` to tune",
                    "set only what `footfall controllers` lists for this scenario");
            }
        }
    }

    /// <summary>Call once the scripts have started.</summary>
    public void NoteOverwritten()
    {
        foreach (var (name, slot) in slots)
        {
            if (slot.Applied is not null && !slot.Applied.Equals(Shown(slot)))
            {
                game.Notes.Add($"a script sets `{name}` to {Shown(slot)} as it starts, so tuning it may do nothing");
            }
        }
    }

    List<Validation.Value> ValuesOf(Object holder)
    {
        var whole = new Tuning(game, []) { ListsAll = true };
        whole.AddRoot("", holder, isPlayers: false);
        return [.. whole.slots.Values.Select(slot => new Validation.Value(slot.Read, slot.Write))];
    }

    static bool IsTunable(Component component) => Scripts.IsUsers(component) && !component.IsSkipped;

    /// <summary>Whether it is the name of a value that is wanted, or the start of one.</summary>
    bool IsSought(string name)
    {
        return ListsAll || Array.Exists(wanted, value => value.Name.StartsWith(name, StringComparison.Ordinal));
    }

    void AddRoot(string label, object holder, bool isPlayers)
    {
        labels.Add(label);
        if (IsSought(label))
        {
            AddFields(label, new Slot(holder.GetType(), () => holder, _ => { }, holder, isPlayers));
        }
    }

    void AddFields(string prefix, Slot whole)
    {
        var value = whole.Read()!;
        var holder = value as Object ?? whole.Holder;
        foreach (var field in SerializedField.Of(value.GetType()))
        {
            if (field.Info.DeclaringType == typeof(Object) || field.Keys is ["m_LayerCollisionMatrix"])
            {
                continue;
            }
            object? Read() => whole.Read() is { } owner ? field.Info.GetValue(owner) : null;
            void Write(object? part)
            {
                // A struct is changed in a copy, which is then put back.
                var owner = whole.Read();
                field.Info.SetValue(owner, part);
                whole.Write(owner);
            }
            var ownField = field.Info.Module == typeof(Object).Module ? whole.Field : field.Name;
            if (value is AnimationCurve && field.Name != "curve" || value is Keyframe && field.Name != "value")
            {
                // A curve is covered by the values of its keys, and not by each of the numbers that shape it.
                ownField = "";
            }
            var slot = new Slot(field.Type, Read, Write, holder, whole.IsPlayers) { Field = ownField };
            Add($"{prefix}.{field.Name}", slot);
        }
    }

    void AddItems(string prefix, Slot list, IList items, Type itemType)
    {
        for (var count = 0; count < items.Count && items.Count <= MostItems; count++)
        {
            var index = count;
            var item = new Slot(itemType, () => list.Read() is IList now && index < now.Count ? now[index] : null,
                value => ((IList)list.Read()!)[index] = value, list.Holder, list.IsPlayers)
            { Field = list.Field };
            Add($"{prefix}.{index + 1}", item);
        }
    }

    void Add(string name, Slot slot)
    {
        if (!IsSought(name) || name.AsSpan().Count('.') > MostSteps || IsCosmetic(slot.Type))
        {
            return;
        }
        var value = slot.Read();
        var isScalar = value is not null && (SerializedField.IsScalar(slot.Type) || value is LayerMask);
        var isReference = slot.Type.IsAssignableTo(typeof(Object)) && Scripts.IsUsers(slot.Holder);
        if (isScalar || isReference)
        {
            slot.Saved = Shown(slot);
            slots[name] = slot;
        }
        if (isScalar && (slot.IsPlayers || slot.Holder is ScriptableObject))
        {
            SavedValues.Add(value);
        }
        if (slot.IsPlayers && value is ScriptableObject asset)
        {
            PlayersAssets.Add(asset);
        }
        if (value is null || isScalar || IsCosmetic(value.GetType()))
        {
            return;
        }
        if (value is IList items && SerializedField.ItemType(slot.Type) is { } itemType)
        {
            AddItems(name, slot, items, itemType);
        }
        else if (value is ValueType || HoldsTuning(value) && visited.Add(value))
        {
            AddFields(name, slot);
        }
    }

    /// <summary>Other objects are components or scenery, which have names of their own or none.</summary>
    static bool HoldsTuning(object value)
    {
        return value is not Object or ScriptableObject or PhysicsMaterial2D or PhysicsMaterial;
    }

    static bool IsCosmetic(Type type)
    {
        return Opaque.IsInert(type) || type.IsAssignableTo(typeof(UnityEngine.Events.UnityEventBase))
            || type.Namespace == "UnityEngine.InputSystem";
    }

    /// <summary>Its value as a scenario has it.</summary>
    object Shown(Slot slot)
    {
        var value = slot.Read();
        return value switch
        {
            null or Object => ScenarioValue.PathOf(game, (Object?)value),
            bool or string => value,
            Enum => $"{value}",
            LayerMask mask => mask.value,
            char letter => (int)letter,
            float number when float.IsFinite(number) => Portable.Widened(number),
            double number when double.IsFinite(number) => number,
            float or double => $"{value}",
            _ => (int)Math.Clamp(Convert.ToDouble(value, null), int.MinValue, int.MaxValue),
        };
    }
}
