namespace Footfall;

// Each saved key, settable property and argument of a stand-in is one of three things: used, cosmetic, or allowed
// only at its default. These attributes say which. KeyRules holds files to that, and tests/unity/audit the code.

/// <summary>A field that is used, with the keys that Unity's versions save it under.</summary>
[AttributeUsage(AttributeTargets.Field)]
sealed class SavedAttribute(params string[] keys) : Attribute
{
    public string[] Keys => keys;
}

/// <summary>A saved class that refers to no object, and that no run changes. All runs share one copy.</summary>
[AttributeUsage(AttributeTargets.Class)]
sealed class UnchangingAttribute : Attribute;

/// <summary>Saved keys that cannot affect a run.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct, AllowMultiple = true)]
sealed class CosmeticKeysAttribute(params string[] keys) : Attribute
{
    /// <summary>Stands for every key that the type does not use.</summary>
    public const string AllOthers = "*";

    public string[] Keys => keys;
}

/// <summary>A saved key that footfall honours only with one of these values, each written as in the file.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Struct, AllowMultiple = true)]
sealed class OnlyAtDefaultAttribute(string key, params string[] values) : Attribute
{
    public string Key => key;
    public string[] Values => values;
}

/// <summary>
/// A value that is stored and never used, an argument that is ignored, or a call that does nothing, because it cannot
/// affect a run.
/// </summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field | AttributeTargets.Parameter
    | AttributeTargets.Method | AttributeTargets.Constructor | AttributeTargets.Event)]
sealed class CosmeticAttribute : Attribute;

/// <summary>A value, or a type of them, that is there for scripts to read. The engine has no use for it.</summary>
[AttributeUsage(AttributeTargets.Property | AttributeTargets.Class | AttributeTargets.Struct)]
sealed class ReportedAttribute : Attribute;
