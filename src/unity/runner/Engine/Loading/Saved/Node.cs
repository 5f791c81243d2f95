using System.Globalization;
using System.Text;
using System.Text.Json;

namespace Footfall;

/// <summary>A JSON value. A scalar stays text until the type that it is read as is known.</summary>
sealed class Node
{
    const int MostDepth = 256;

    // All the nodes that are no list, or no table, share these.
    static readonly List<Node> NoItems = [];
    static readonly Dictionary<string, Node> NoFields = [];

    public static readonly Node None = new();

    readonly double? number;

    Node() { }

    public Node(string text)
    {
        Text = text;
        number = NumberIn(text);
    }

    public Node(List<Node> items) => Items = items;

    public Node(Dictionary<string, Node> fields) => Fields = fields;

    public string Text { get; } = "";
    public List<Node> Items { get; } = NoItems;
    public Dictionary<string, Node> Fields { get; } = NoFields;

    /// <summary>What it was read as, if that is <see cref="UnchangingAttribute"/>.</summary>
    public object? Reading { get; set; }

    public bool Exists => this != None;
    public bool IsList => Items != NoItems;
    public bool IsTable => Fields != NoFields;
    public bool IsTrue => Text is not ("" or "0" or "false");
    public bool IsNumber => number is not null;
    public double Number => Text == "" ? 0 : number ?? throw new FormatException($"`{Text}` is not a number");
    public float Float => (float)Number;
    public int Int => (int)(long)Number;
    /// <summary>An object's id, which has too many digits for a double. It is 0 if it is not one.</summary>
    public long Id => long.TryParse(Text, CultureInfo.InvariantCulture, out var id) ? id : 0;

    public Vector3 Vector => new(Items[0].Float, Items[1].Float, Items[2].Float);
    public string[] Texts => [.. Items.Select(item => item.Text)];

    public Node this[string key] => Fields.TryGetValue(key, out var value) ? value : None;

    public static Node NewTable() => new(new Dictionary<string, Node>());

    public static Node TableOf(string key, Node value) => new(new Dictionary<string, Node> { [key] = value });

    public static Node Parse(string json) => Parse(Encoding.UTF8.GetBytes(json));

    public static Node Parse(ReadOnlySpan<byte> json)
    {
        var reader = new Utf8JsonReader(json, new() { AllowTrailingCommas = true, MaxDepth = MostDepth });
        reader.Read();
        return Read(ref reader, scalars: []);
    }

    /// <summary>The value under the first of these keys that it has.</summary>
    public Node FirstOf(string[] keys)
    {
        foreach (var key in keys)
        {
            if (Fields.TryGetValue(key, out var value) && value.Exists)
            {
                return value;
            }
        }
        return None;
    }

    /// <summary>It shares no list or table with this one.</summary>
    public Node Copy()
    {
        if (IsList)
        {
            return new(Items.ConvertAll(item => item.Copy()));
        }
        return IsTable ? new(Fields.ToDictionary(field => field.Key, field => field.Value.Copy())) : this;
    }

    static double? NumberIn(string text)
    {
        if (text is "true" or "false")
        {
            return text == "true" ? 1 : 0;
        }
        return double.TryParse(text, NumberStyles.Float, CultureInfo.InvariantCulture, out var value) ? value : null;
    }

    /// <summary>A scene has a few keys and values many times over, so `scalars` holds one copy of each.</summary>
    static Node Read(ref Utf8JsonReader reader, Dictionary<string, Node> scalars) => reader.TokenType switch
    {
        JsonTokenType.StartArray => ReadList(ref reader, scalars),
        JsonTokenType.StartObject => ReadTable(ref reader, scalars),
        JsonTokenType.Null => None,
        JsonTokenType.String => Shared(reader.GetString()!, scalars),
        _ => Shared(Encoding.UTF8.GetString(reader.ValueSpan), scalars),
    };

    static Node Shared(string text, Dictionary<string, Node> scalars)
    {
        if (!scalars.TryGetValue(text, out var scalar))
        {
            scalar = new(text);
            scalars[text] = scalar;
        }
        return scalar;
    }

    static Node ReadList(ref Utf8JsonReader reader, Dictionary<string, Node> scalars)
    {
        List<Node> items = [];
        while (reader.Read() && reader.TokenType != JsonTokenType.EndArray)
        {
            items.Add(Read(ref reader, scalars));
        }
        return new(items);
    }

    static Node ReadTable(ref Utf8JsonReader reader, Dictionary<string, Node> scalars)
    {
        var table = NewTable();
        while (reader.Read() && reader.TokenType != JsonTokenType.EndObject)
        {
            var key = Shared(reader.GetString()!, scalars).Text;
            reader.Read();
            table.Fields[key] = Read(ref reader, scalars);
        }
        return table;
    }
}
