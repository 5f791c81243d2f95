using System.Reflection;
using UnityEngine.Serialization;

namespace Footfall;

/// <summary>A field that Unity saves. `Name` is what a scenario calls it, and `Keys` are what files do.</summary>
sealed record SerializedField(FieldInfo Info, string Name, string[] Keys, bool IsReference)
{
    static readonly Dictionary<Type, SerializedField[]> Known = [];

    public Type Type { get; } = Info.FieldType;

    /// <summary>Whether its saved value is all of it, so that what it held before does not matter.</summary>
    public bool IsReadWhole { get; } = IsScalar(Info.FieldType) || Info.FieldType.IsAssignableTo(typeof(Object));

    public bool IsUnchanging { get; } =
        (ItemType(Info.FieldType) ?? Info.FieldType).IsDefined(typeof(UnchangingAttribute));

    /// <summary>Those of a base class come first.</summary>
    public static SerializedField[] Of(Type type)
    {
        if (Known.TryGetValue(type, out var known))
        {
            return known;
        }
        List<SerializedField> fields = type.BaseType is { } parent ? [.. Of(parent)] : [];
        foreach (var field in type.GetFields(Messages.Own))
        {
            if (IsSaved(field))
            {
                fields.Add(IsOurs(field.DeclaringType!) ? OfStandIn(field) : OfScript(field));
            }
        }
        Known[type] = [.. fields];
        return Known[type];
    }

    /// <summary>The field that is, or once was, saved under this key.</summary>
    public static SerializedField? SavedAs(Type type, string key)
    {
        return Array.Find(Of(type), field => field.Keys.Contains(key));
    }

    /// <summary>Null if it is no array or list.</summary>
    public static Type? ItemType(Type type)
    {
        if (type.IsSZArray)
        {
            return type.GetElementType();
        }
        var isList = type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>);
        return isList ? type.GenericTypeArguments[0] : null;
    }

    public static bool IsScalar(Type type) => type.IsPrimitive || type.IsEnum || type == typeof(string);

    /// <summary>Whether it is one of footfall's types, and not a script's.</summary>
    public static bool IsOurs(Type type) => type.Module == typeof(Object).Module;

    /// <summary>The name of the property behind a backing field, or else the field's own.</summary>
    public static string NameOf(FieldInfo field)
    {
        return field.Name[0] == '<' ? field.Name[1..field.Name.IndexOf('>')] : field.Name;
    }

    static bool IsSaved(FieldInfo field)
    {
        if (field.IsInitOnly || field.IsDefined(typeof(NonSerializedAttribute)))
        {
            return false;
        }
        if (field.IsDefined(typeof(SavedAttribute)) || field.IsDefined(typeof(SerializeReference)))
        {
            return true;
        }
        var isInertProperty = NameOf(field) != field.Name && Opaque.IsInert(field.DeclaringType!);
        var isMarked = field.IsPublic || field.IsDefined(typeof(SerializeField)) || isInertProperty;
        return isMarked && CanHold(ItemType(field.FieldType) ?? field.FieldType);
    }

    static bool CanHold(Type type)
    {
        if (IsScalar(type) || type.IsAssignableTo(typeof(Object)))
        {
            return true;
        }
        var isOfDotNet = type.Namespace?.Split('.')[0] == "System";
        return !type.IsAbstract && !isOfDotNet && type.IsDefined(typeof(SerializableAttribute), false);
    }

    static SerializedField OfScript(FieldInfo field)
    {
        var formerNames = field.GetCustomAttributes<FormerlySerializedAsAttribute>().Select(former => former.oldName);
        return new(field, NameOf(field), [field.Name, .. formerNames], field.IsDefined(typeof(SerializeReference)));
    }

    /// <summary>Unity saves the property `height` as `m_Height`.</summary>
    static SerializedField OfStandIn(FieldInfo field)
    {
        var name = NameOf(field);
        if (name.StartsWith("m_", StringComparison.Ordinal))
        {
            name = name[2..];
        }
        var keys = field.GetCustomAttribute<SavedAttribute>()?.Keys;
        keys ??= [name, $"m_{char.ToUpperInvariant(name[0])}{name[1..]}"];
        return new(field, char.ToLowerInvariant(name[0]) + name[1..], keys, IsReference: false);
    }
}
