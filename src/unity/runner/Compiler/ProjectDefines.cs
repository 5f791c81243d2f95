using System.Text.RegularExpressions;

namespace Footfall;

/// <summary>The symbols that a desktop build of the project has. They are the same on every system.</summary>
static class ProjectDefines
{
    const int NewestYear = 6000;

    public static HashSet<string> Of(Project project)
    {
        HashSet<string> defines = new()
        {
            "UNITY_STANDALONE", "UNITY_STANDALONE_WIN", "UNITY_64", "ENABLE_MONO", "NET_STANDARD", "NET_STANDARD_2_0",
            "NET_STANDARD_2_1", "CSHARP_7_OR_LATER", "CSHARP_7_3_OR_NEWER",
        };
        var (year, release) = Version(project);
        foreach (var other in new[] { 5, 2017, 2018, 2019, 2020, 2021, 2022, 2023,
            NewestYear }.Where(other => other <= year))
        {
            defines.UnionWith(Enumerable.Range(0, other == year ? release + 1 : 7)
                .Select(minor => $"UNITY_{other}_{minor}_OR_NEWER"));
        }
        defines.UnionWith([$"UNITY_{year}", $"UNITY_{year}_{release}"]);

        const int OldOnly = 0, NewOnly = 1;
        var settings = project.Settings("ProjectSettings");
        var handler = settings["activeInputHandler"].Exists ? settings["activeInputHandler"].Int
            : !settings.Exists ? -1 : !settings["enableNativePlatformBackendsForNewInputSystem"].IsTrue ? OldOnly
            : settings["disableOldInputManagerSupport"].IsTrue ? NewOnly : -1;
        if (handler != OldOnly) defines.Add("ENABLE_INPUT_SYSTEM");
        if (handler != NewOnly) defines.Add("ENABLE_LEGACY_INPUT_MANAGER");

        var symbols = settings["scriptingDefineSymbols"];
        var flags = project.Has("Assets/csc.rsp")
            ? Regex.Matches(project.Text("Assets/csc.rsp"), @"-(?:define|d):(\S+)").Select(flag => flag.Groups[1].Value)
            : [];
        defines.UnionWith(flags.Append(symbols["Standalone"].Text).Append(symbols["1"].Text)
            .SelectMany(list =>
                list.Split([';', ','], StringSplitOptions.RemoveEmptyEntries | StringSplitOptions.TrimEntries)));
        return defines;
    }

    static (int Year, int Release) Version(Project project) =>
        project.Has("ProjectSettings/ProjectVersion.txt")
            && Regex.Match(project.Text("ProjectSettings/ProjectVersion.txt"),
            @"(\d{1,4})\.(\d{1,2})\.") is { Success: true } found
            ? (int.Parse(found.Groups[1].Value), int.Parse(found.Groups[2].Value))
            : (2022, 3);
}
