namespace Footfall;

/// <summary>What a game turned out to hold, which is all that a scenario for it is checked against.</summary>
sealed class GameDescription
{
    /// <summary>The player, and then the others in the order of the plan.</summary>
    public List<ActorDescription> Actors { get; } = [];
    public List<TunableValue> Tuning { get; set; } = [];
    public List<FoundControl> Controls { get; set; } = [];
    public double FixedStep { get; set; }
    public bool IsTopDown { get; set; }
    /// <summary>The scene's own level, if the plan keeps it.</summary>
    public List<SceneBox> Boxes { get; set; } = [];
    public List<string> Order { get; set; } = [];
    /// <summary>The paths of the player's own scripts.</summary>
    public List<string> Scripts { get; set; } = [];
    public int Components { get; set; }
    public string WallLayer { get; set; } = "";
    public string WallTag { get; set; } = "";
    public List<string> Inert { get; set; } = [];
    public Dictionary<string, string> Files { get; set; } = [];
    /// <summary>What cut its trial short. The scenario's own level and tuning may get past that.</summary>
    public StopReport? EarlyStop { get; set; }
}

sealed class ActorDescription
{
    public required string Path { get; init; }
    public required BodyKind Kind { get; init; }
    public required bool IsFlat { get; init; }
    /// <summary>In metres, if its body is a box. Otherwise 0.</summary>
    public required float BoxWidth { get; init; }
    public required BodySettings Body { get; init; }
    /// <summary>In the scene as it was saved, or where the game puts it.</summary>
    public required StartPose Start { get; set; }
    /// <summary>Whether it comes from the plan's prefabs, whose positions are on the course already.</summary>
    public required bool IsStaged { get; init; }
    public bool IsPlacedByGame { get; set; }
    /// <summary>Empty if its states come from its motion.</summary>
    public string StatePath { get; set; } = "";
    public List<PossibleState> States { get; set; } = [];
}

/// <param name="IsBase">Other states derive from its class, so it may never be entered itself.</param>
sealed record PossibleState(string Name, bool IsBase);

/// <summary>What moves an actor. Its numbers are those of `BodyKind` in data/trace/trace.hpp.</summary>
enum BodyKind { CharacterController = 2, Rigidbody, Rigidbody2D, Transform }

sealed record BodySettings(float Radius, float Height, float Skin, float Step, float Slope, float MinMove);

/// <param name="Value">A bool, an int, a double or a string.</param>
/// <param name="Field">The field of a script that holds it. Empty for the engine's values, and for a mask.</param>
sealed record TunableValue(string Name, object Value, bool IsWhole, bool IsPlayers, string Field);

/// <param name="Binding">The program keeps it unread, and hands it back for each run.</param>
sealed record FoundControl(string Name, string Source, bool IsStick, Control Binding);

/// <param name="Pivot">Of the object whose collider it is a part of.</param>
sealed record SceneBox(LevelBox Box, Vector3 Pivot);
