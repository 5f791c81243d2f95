namespace Footfall;

/// <summary>Finds the player's own code, as against that of the managers, enemies and menus that it talks to.</summary>
static class OwnScripts
{
    /// <summary>The scripts of these components and assets, and of the plain classes that they lead to.</summary>
    public static List<string> Behind(IEnumerable<object> holders, Scripts scripts)
    {
        var index = scripts.Index;
        HashSet<ScriptFacts> found = [];
        foreach (var holder in holders.Where(Scripts.IsUsers))
        {
            for (var type = holder.GetType(); scripts.FileOf(type) is not null; type = type.BaseType!)
            {
                var name = (type.IsGenericType ? type.GetGenericTypeDefinition() : type).FullName;
                var namesakes = index.Declaring(type.Name.Split('`')[0]);
                found.UnionWith(namesakes.Where(part => Array.Exists(part.Types, other => other.FullName == name)));
            }
        }
        for (List<ScriptFacts> edge = [.. found]; edge.Count > 0;)
        {
            var named = edge.SelectMany(script => NamedBy(script, index));
            edge = [.. named.Where(script => IsPlain(script, index) && found.Add(script))];
        }
        return [.. found.Select(script => script.Path).Order(StringComparer.Ordinal)];
    }

    /// <summary>A call of `AddForce` does not mean a plug-in's class of that name, in a namespace of its own.</summary>
    static IEnumerable<ScriptFacts> NamedBy(ScriptFacts script, ScriptIndex index)
    {
        HashSet<string> names = [.. script.Names];
        bool IsNamed(DeclaredType type) =>
            names.Contains(type.Name) && type.FullName.Split('.').SkipLast(1).All(names.Contains);
        return script.Names.SelectMany(index.DeclaringOutermost).Where(other => Array.Exists(other.Types, IsNamed));
    }

    /// <summary>It has no component, and is not the class that the Input System generates.</summary>
    static bool IsPlain(ScriptFacts script, ScriptIndex index)
    {
        static bool IsGenerated(DeclaredType type) =>
            Array.Exists(type.Bases, name => name.StartsWith("IInputActionCollection", StringComparison.Ordinal));
        return !script.IsUnreadable
            && !Array.Exists(script.Types, type => index.IsComponent(type.BaseName) || IsGenerated(type));
    }
}
