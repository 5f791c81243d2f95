using System.IO;
using System.Security.Cryptography;
using System.Text;
using System.Text.RegularExpressions;

namespace Footfall;

/// <summary>One of the assemblies that Unity would build from a project's scripts.</summary>
sealed class AssemblyPlan
{
    /// <summary>Packages that come as source in a project, and that stand-ins take the place of.</summary>
    static readonly Regex Replaced =
        new(@"^\s*namespace\s+(Photon|ExitGames|DG\.Tweening|Unity\.Netcode|(Unity\.)?Cinemachine|TMPro\s)",
            RegexOptions.Multiline);

    byte[]? image;
    string? key;

    public required string Name { get; init; }
    public required string[] Defines { get; init; }
    public required List<Libraries.Library> Libraries { get; init; }
    public List<(string Path, string Text)> Sources { get; } = [];
    /// <summary>Those that it refers to, and theirs in turn.</summary>
    public List<AssemblyPlan> References { get; } = [];

    public byte[] Image => image ??= AssemblyCache.Get(Key, () => Compiler.Compile(this));

    /// <summary>
    /// Stands for all that goes into the image, the compile step and the runtime too, so it cannot go stale.
    /// </summary>
    string Key => key ??= Convert.ToHexString(SHA256.HashData(Encoding.UTF8.GetBytes(string.Join('\0',
        [
            $"{typeof(AssemblyPlan).Module.ModuleVersionId} {Environment.Version} {Name}",
            .. Defines,
            .. References.Select(other => other.Key),
            .. Libraries.Select(library => Convert.ToHexString(SHA256.HashData(library.Image))),
            .. Sources.Select(source => $"{source.Path}\0{source.Text}"),
        ]))));

    /// <summary>Each comes after those that it refers to.</summary>
    public static List<AssemblyPlan> AllOf(Project project, HashSet<string> defines, List<Libraries.Library> libraries)
    {
        var files = project.Files.Keys
            .Where(path => !Regex.IsMatch(path, @"^(Library/PackageCache|Packages)/com\.(unity|footfall)\.")).ToList();
        static string FolderOf(string path) => path[..(path.LastIndexOf('/') + 1)];
        var definitions = files.Where(path => path.EndsWith(".asmdef") && project.Has(path))
            .Select(path => (Path: path, Saved: project.Json(path))).ToList();
        string NameOf(string reference) =>
            definitions.Find(other => $"GUID:{project.Files[other.Path]["guid"].Text}" == reference).Saved?["name"].Text
                ?? reference;
        var folders = definitions.Select(entry => (Folder: FolderOf(entry.Path), Name: entry.Saved["name"].Text))
            .Concat(files.Where(path => path.EndsWith(".asmref") && project.Has(path))
                .Select(path => (Folder: FolderOf(path), Name: NameOf(project.Json(path)["reference"].Text))))
            .OrderByDescending(entry => entry.Folder.Length).ToList();
        var manifest = project.Has("Packages/manifest.json") ? project.Text("Packages/manifest.json") : "";

        Dictionary<string, AssemblyPlan> plans = [];
        void Add(string name, IEnumerable<string> extra) =>
            plans.TryAdd(name, new()
            {
                Name = name,
                Defines = [.. defines.Union(extra).Order(StringComparer.Ordinal)],
                Libraries = libraries
            });
        foreach (var (_, saved) in definitions)
        {
            var extra = saved["versionDefines"].Items.Where(rule => manifest.Contains($"\"{rule["name"].Text}\""))
                .Select(rule => rule["define"].Text).ToList();
            if (IsInBuild(saved, [.. defines, .. extra])) Add(saved["name"].Text, extra);
        }
        const string Main = "Assembly-CSharp";
        Add(Main, []);
        foreach (var path in files.Where(path => path.EndsWith(".cs") && project.Has(path)))
        {
            var name = folders.Find(entry => path.StartsWith(entry.Folder)).Name
                ?? (Regex.IsMatch(path, "(^|/)Editor/|^(Packages|Library)/") ? "" : Main);
            if (plans.TryGetValue(name, out var plan) && project.Text(path) is var text && !Replaced.IsMatch(text))
                plan.Sources.Add((path, text));
        }

        List<AssemblyPlan> ordered = [];
        HashSet<string> visited = [];
        void Visit(string name)
        {
            if (!plans.TryGetValue(name, out var plan) || !visited.Add(name)) return;
            var needs = name == Main
                ? [.. plans.Keys]
                : definitions.Find(entry => entry.Saved["name"].Text == name).Saved["references"].Texts.Select(NameOf)
                    .ToList();
            needs.ForEach(Visit);
            plan.References.AddRange(ordered.Where(other => needs.Contains(other.Name))
                .SelectMany(other => other.References.Append(other)).Distinct());
            if (plan.Sources.Count > 0) ordered.Add(plan);
        }
        Visit(Main);
        return ordered;
    }

    static bool IsInBuild(Node definition, HashSet<string> defines)
    {
        const string Desktop = "WindowsStandalone64";
        var only = definition["includePlatforms"].Texts;
        return (only.Length == 0 || only.Contains(Desktop))
            && !definition["excludePlatforms"].Texts.Contains(Desktop) &&
            definition["optionalUnityReferences"].Items.Count == 0 &&
            definition["defineConstraints"].Texts.All(rule => rule == ""
                || rule.Split("||", StringSplitOptions.TrimEntries)
                .Any(symbol => defines.Contains(symbol.TrimStart('!')) != symbol.StartsWith('!')));
    }
}
