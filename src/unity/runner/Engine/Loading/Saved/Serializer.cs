using System.Globalization;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Footfall;

/// <summary>Finds the object that a saved reference means, as the type that its field has.</summary>
delegate Object? Resolver(Node reference, Type type);

/// <summary>Fills one object's fields from its saved form, by Unity's rules.</summary>
sealed class Serializer(Node saved, Resolver? resolve = null, Scripts? scripts = null)
{
    /// <summary>Unity saves classes within classes to this depth.</summary>
    public const int MostDepth = 10;

    Dictionary<string, object>? managedObjects;

    public static object Create(Type type)
    {
        if (MissingType.IsStub(type))
        {
            return Opaque.Blank(type);
        }
        if (type.GetConstructor(Messages.Own, Type.EmptyTypes) is null)
        {
            return RuntimeHelpers.GetUninitializedObject(type);
        }
        return type.IsAssignableTo(typeof(MonoBehaviour)) ? CreateScript(type) : Activator.CreateInstance(type, true)!;
    }

    /// <summary>Gives a new object what the editor would: empty text, lists and classes in the place of null.</summary>
    public static void Fill(object target) => new Serializer(Node.None).Read(target);

    public static object Scalar(Type type, Node node)
    {
        if (type == typeof(string))
        {
            return node.Text;
        }
        if (type == typeof(bool))
        {
            return node.IsTrue;
        }
        if (node.IsTable)
        {
            // The field was once a LayerMask.
            return Scalar(type, node["m_Bits"]);
        }
        if (type == typeof(float))
        {
            return node.Float;
        }
        if (type == typeof(double))
        {
            return node.Number;
        }
        var isExact = Int128.TryParse(node.Text, CultureInfo.InvariantCulture, out var exact);
        return Whole(type, isExact ? (long)exact : (long)node.Number);
    }

    /// <summary>An array or a list, whichever `type` is.</summary>
    public static object ListOf(Type type, IReadOnlyList<object?> items)
    {
        var array = Array.CreateInstance(SerializedField.ItemType(type)!, items.Count);
        for (var index = 0; index < items.Count; index++)
        {
            array.SetValue(items[index], index);
        }
        return type.IsArray ? array : Activator.CreateInstance(type, [array])!;
    }

    public void Read(object target) => ReadFields(target, saved, depth: 0);

    /// <summary>A script whose constructor stops is made blank, as it may never wake.</summary>
    static MonoBehaviour CreateScript(Type type)
    {
        var game = Game.Current;
        var earlierStop = game.Stopped;
        var outer = game.Running;
        try
        {
            return (MonoBehaviour)Activator.CreateInstance(type, true)!;
        }
        catch (Exception exception)
        {
            var blank = (MonoBehaviour)RuntimeHelpers.GetUninitializedObject(type);
            blank.ConstructorError = Stop.Of(exception).Blaming(type);
            game.Stopped = earlierStop;
            game.Running = outer;
            return blank;
        }
    }

    static object Whole(Type type, long whole)
    {
        if (type.IsEnum)
        {
            return Enum.ToObject(type, whole);
        }
        return Type.GetTypeCode(type) switch
        {
            TypeCode.Int32 => (int)whole,
            TypeCode.UInt32 => (uint)whole,
            TypeCode.UInt64 => (ulong)whole,
            TypeCode.Int16 => (short)whole,
            TypeCode.SByte => (sbyte)whole,
            _ => Convert.ChangeType(whole, type, CultureInfo.InvariantCulture),
        };
    }

    /// <summary>Unity saves a list of whole numbers as the hex digits of their bytes.</summary>
    static List<object?> Unpacked(Type itemType, string digits)
    {
        List<object?> items = [];
        if (!itemType.IsPrimitive && !itemType.IsEnum)
        {
            return items;
        }
        var plain = itemType.IsEnum ? itemType.GetEnumUnderlyingType() : itemType;
        var size = Type.GetTypeCode(plain) switch
        {
            TypeCode.Boolean => sizeof(bool),
            TypeCode.Char => sizeof(char),
            _ => Marshal.SizeOf(plain),
        };
        foreach (var bytes in Convert.FromHexString(digits).Chunk(size))
        {
            items.Add(Whole(itemType, BitConverter.ToInt64([.. bytes, .. new byte[sizeof(long)]])));
        }
        return items;
    }

    object ReadFields(object target, Node node, int depth)
    {
        foreach (var field in SerializedField.Of(target.GetType()))
        {
            var value = node.FirstOf(field.Keys);
            if (value.Exists)
            {
                field.Info.SetValue(target, ReadField(target, field, value, depth + 1));
            }
            else if (!field.Type.IsValueType && field.Info.GetValue(target) is null)
            {
                // Any other field that was not saved keeps what its initializer gave it.
                field.Info.SetValue(target, ReadValue(field.Type, field.IsReference, value, null, depth + 1));
            }
        }
        (target as ISerializationCallbackReceiver)?.OnAfterDeserialize();
        return target;
    }

    object? ReadField(object target, SerializedField field, Node node, int depth)
    {
        if (field.IsUnchanging)
        {
            node.Reading ??= ReadValue(field.Type, field.IsReference, node, null, depth);
            return node.Reading;
        }
        var current = field.IsReadWhole ? null : field.Info.GetValue(target);
        return ReadValue(field.Type, field.IsReference, node, current, depth);
    }

    object? ReadValue(Type type, bool isReference, Node node, object? current, int depth)
    {
        if (type == typeof(Node))
        {
            return node;
        }
        if (SerializedField.IsScalar(type))
        {
            return Scalar(type, node);
        }
        if (type.IsAssignableTo(typeof(Object)))
        {
            // A type that footfall lacks may have been saved in place, and not as a reference.
            var isInPlace = node.Exists && !node["fileID"].Exists && MissingType.IsStub(type);
            return isInPlace ? Opaque.Uncertain(type) : resolve?.Invoke(node, type);
        }
        if (SerializedField.ItemType(type) is { } itemType)
        {
            return ListOf(type, ReadItems(itemType, isReference, node, current as IList, depth));
        }
        if (isReference)
        {
            return ReadManaged(node);
        }
        if (type == typeof(LayerMask) && node.Text != "")
        {
            return (LayerMask)node.Int;
        }
        return depth > MostDepth ? current : ReadFields(current ?? Create(type), node, depth);
    }

    List<object?> ReadItems(Type itemType, bool isReference, Node node, IList? current, int depth)
    {
        if (node.IsList)
        {
            return node.Items.ConvertAll(item => ReadValue(itemType, isReference, item, null, depth));
        }
        if (!node.IsTable)
        {
            return Unpacked(itemType, node.Text);
        }

        // It is a SavedList, whose overrides change what was packed or, if nothing was saved, the initializer's.
        var packed = node[SavedList.Packed];
        List<object?> earlier = packed.Exists ? Unpacked(itemType, packed.Text) : [.. current?.Cast<object?>() ?? []];
        var count = node[SavedList.Size].Exists ? node[SavedList.Size].Int : earlier.Count;
        while (earlier.Count < count)
        {
            earlier.Add(Cloner.CopyValue(earlier.LastOrDefault()));
        }
        List<object?> items = [];
        for (var index = 0; index < count; index++)
        {
            var item = earlier[index];
            var change = node[$"{index}"];
            items.Add(change.Exists || item is null ? ReadValue(itemType, isReference, change, item, depth) : item);
        }
        return items;
    }

    object? ReadManaged(Node field)
    {
        if (!field.Exists)
        {
            return null;
        }
        managedObjects ??= [];
        var id = ManagedReferences.IdIn(field);
        if (managedObjects.TryGetValue(id, out var known))
        {
            return known;
        }
        var entry = ManagedReferences.Entry(saved, id);
        var name = ManagedReferences.ClassOf(entry);
        if (name == "")
        {
            return null;
        }
        var type = scripts?.Named(name)
            ?? throw Stop.Because($"a field holds a `{name}`, a type that footfall does not have");

        // Its own fields may lead back to it.
        managedObjects[id] = Create(type);
        return ReadFields(managedObjects[id], entry["data"], depth: 0);
    }
}
