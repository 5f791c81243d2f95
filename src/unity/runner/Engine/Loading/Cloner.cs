namespace Footfall;

/// <summary>Instantiate: copies what is serialized, and points references within the original at the copy.</summary>
sealed class Cloner
{
    readonly Dictionary<object, object> copies = new(ReferenceEqualityComparer.Instance);

    /// <summary>`place` gets the original's Transform and the copy's, before any script of the copy wakes.</summary>
    public static T Instantiate<T>(T original, Transform? parent, Action<Transform, Transform> place) where T : Object
    {
        if (!original)
        {
            throw new ArgumentException("the object to instantiate is null");
        }
        var copy = CopyAsleep(original, parent);
        copy.name += "(Clone)";
        (copy as ScriptableObject)?.Wake();
        if (copy is SceneObject part)
        {
            place(((SceneObject)(Object)original).Owner.Transform, part.Owner.Transform);
            copy.Game.Instantiated?.Invoke(part.Owner);
            copy.Game.Lifecycle.Wake([part.Owner]);
            parent?.Owner.Send("OnTransformChildrenChanged");
        }
        return copy;
    }

    /// <summary>A copy that is in the hierarchy, and has not woken.</summary>
    public static T CopyAsleep<T>(T original, Transform? parent) where T : Object
    {
        var cloner = new Cloner();
        if (original is SceneObject part)
        {
            var top = cloner.CopyTree(part.Owner, parent);
            top.RootScene = top.Game.Scenes.Active;
            top.Transform.Siblings.Add(top.Transform);
        }
        else
        {
            cloner.copies[original] = BlankCopyOf(original);
        }
        foreach (var (source, copy) in cloner.copies.ToArray())
        {
            cloner.CopyFields(source, copy, 0);
        }
        return (T)cloner.copies[original];
    }

    /// <summary>A copy of a field's value, or of an item of it.</summary>
    public static object? CopyValue(object? value) => new Cloner().Copy(value, false, 0);

    static Object BlankCopyOf(Object original)
    {
        var copy = original.BlankCopy();
        copy.Source = original.Source;
        copy.Unsupported = original.Unsupported;
        return copy;
    }

    GameObject CopyTree(GameObject source, Transform? parent)
    {
        var copy = new GameObject(source.Source) { IsBone = source.IsBone, Unsupported = source.Unsupported };
        copies[source] = copy;
        foreach (var component in source.Components)
        {
            copies[component] = copy.Attach((Component)BlankCopyOf(component));
        }
        copy.Transform = (Transform)copies[source.Transform];
        copy.Transform.Parent = parent;
        copy.Transform.IsModel = source.Transform.IsModel;
        foreach (var child in source.Transform.Children)
        {
            copy.Transform.Children.Add(CopyTree(child.Owner, copy.Transform).Transform);
        }
        return copy;
    }

    void CopyFields(object source, object copy, int depth)
    {
        (source as ISerializationCallbackReceiver)?.OnBeforeSerialize();
        foreach (var field in SerializedField.Of(source.GetType()))
        {
            var value = Copy(field.Info.GetValue(source), field.IsReference, depth + 1);
            // A reference that was cleared stays so. Unity saves no other null.
            if (value is not null || field.IsReference || field.Type.IsAssignableTo(typeof(Object)))
            {
                field.Info.SetValue(copy, value);
            }
        }
        (copy as ISerializationCallbackReceiver)?.OnAfterDeserialize();
    }

    object? Copy(object? value, bool isReference, int depth)
    {
        if (value is null or Node or Vector2 or Vector3 or Quaternion || SerializedField.IsScalar(value.GetType()))
        {
            return value;
        }
        if (copies.TryGetValue(value, out var known))
        {
            return known;
        }
        if (value is Object)
        {
            return value;
        }
        if (value is IList items && SerializedField.ItemType(value.GetType()) is not null)
        {
            return CopyList(items, isReference, depth);
        }
        if (!isReference && depth > Serializer.MostDepth)
        {
            return null;
        }
        var copy = Serializer.Create(value.GetType());
        if (isReference)
        {
            copies[value] = copy;
        }
        CopyFields(value, copy, isReference ? 0 : depth);
        return copy;
    }

    object CopyList(IList items, bool isReference, int depth)
    {
        List<object?> copied = [];
        foreach (var item in items)
        {
            copied.Add(Copy(item, isReference, depth));
        }
        return Serializer.ListOf(items.GetType(), copied);
    }
}
