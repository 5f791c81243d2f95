using System.IO;
using System.Text.Json;

namespace Footfall;

/// <summary>A JSON object for the program that started this worker.</summary>
sealed class Reply : Dictionary<string, object?>
{
    /// <summary>Starts each line of ours, as the runtime may write to the same pipe.</summary>
    static ReadOnlySpan<byte> Marker => "\n\u0001"u8;
    static readonly Stream Output = Console.OpenStandardOutput();

    /// <summary>Says that the worker is alive, and if there is text, what it is busy with.</summary>
    public static void Progress(string text = "") => new Reply { ["progress"] = text }.Send();

    public void Send()
    {
        using var line = new MemoryStream();
        line.Write(Marker);
        using (var writer = new Utf8JsonWriter(line)) Write(writer, this);
        line.WriteByte((byte)'\n');
        lock (Output) line.WriteTo(Output);
    }

    static void Write(Utf8JsonWriter writer, object? value)
    {
        switch (value)
        {
            case null: writer.WriteNullValue(); break;
            case string text: writer.WriteStringValue(text); break;
            case bool flag: writer.WriteBooleanValue(flag); break;
            case int whole: writer.WriteNumberValue(whole); break;
            case float number: writer.WriteNumberValue(number); break;
            case double number: writer.WriteNumberValue(number); break;
            case Vector3 vector: Write(writer, new[] { vector.x, vector.y, vector.z }); break;
            case byte[] bytes: writer.WriteStringValue(Convert.ToHexString(bytes)); break;
            case IDictionary fields:
                writer.WriteStartObject();
                foreach (DictionaryEntry field in fields)
                {
                    writer.WritePropertyName((string)field.Key);
                    Write(writer, field.Value);
                }
                writer.WriteEndObject();
                break;
            default:
                writer.WriteStartArray();
                foreach (var item in (IEnumerable)value) Write(writer, item);
                writer.WriteEndArray();
                break;
        }
    }
}
