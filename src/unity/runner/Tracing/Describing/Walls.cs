namespace Footfall;

/// <summary>How the player's scripts tell a wall from the ground, so that a search can build one.</summary>
static class Walls
{
    const string Word = "wall";

    /// <summary>From the masks that are named for walls. Empty if any box will do, or it cannot be told.</summary>
    public static string LayerOf(IEnumerable<KeyValuePair<string, LayerMask>> masks, Game game)
    {
        foreach (var (_, mask) in masks.Where(each => HasWord(each.Key.Split('.')[^1])))
        {
            bool IsInMask(string layer, int number) => layer != "" && (mask.value & (1 << number)) != 0;
            var layers = game.LayerNames.Where(IsInMask).ToList();
            if ((layers.Count == 1 ? layers[0] : layers.Find(HasWord)) is { } found)
            {
                return found;
            }
        }
        return "";
    }

    /// <summary>The plainest of their tags that is named for walls, such as Wall or AllowWallJump.</summary>
    public static string TagOf(IEnumerable<ScriptFacts> scripts, Game game)
    {
        var texts = scripts.Where(script => script.Names.Contains("CompareTag") || script.Names.Contains("tag"))
            .SelectMany(script => script.Strings);
        var tags = texts.Where(text => HasWord(text) && !text.Contains(' ') && game.LayerSettings.DefinesTag(text));
        return tags.MinBy(tag => tag.Length) ?? "";
    }

    static bool HasWord(string name) => name.Contains(Word, StringComparison.OrdinalIgnoreCase);
}
