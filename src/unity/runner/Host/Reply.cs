using System.IO;
using System.Text.Json;

namespace Footfall;

/// <summary>
/// A message for the program that started this worker, of which one part is set. It is a line of JSON, and then the
/// bytes of any samples. host/reply.hpp mirrors this and the records that it holds.
/// </summary>
sealed class Reply
{
    static readonly Stream Output = Console.OpenStandardOutput();

    /// <summary>Starts each line of ours, as the runtime may write to the same pipe.</summary>
    static ReadOnlySpan<byte> Marker => "\n\u0001"u8;

    /// <summary>Set if the job is not done yet.</summary>
    public string? Doing { get; init; }
    public StopReport? Stop { get; init; }
    public SurveyResult? Survey { get; init; }
    public GameDescription? Description { get; init; }
    public OwnCode? OwnCode { get; init; }
    /// <summary>It comes with the own code.</summary>
    public List<Prop> Props { get; init; } = [];
    public RunRecord? Record { get; init; }
    public ScriptReport? Inspection { get; init; }

    /// <summary>Says what the worker is busy with.</summary>
    public static void Progress(string text) => new Reply { Doing = text }.Send();

    public void Send()
    {
        using var message = new MemoryStream();
        using var samples = new MemoryStream();
        message.Write(Marker);
        using (var json = new Utf8JsonWriter(message))
        {
            new RecordWriter(json, samples).Write(this);
        }
        message.WriteByte((byte)'\n');
        samples.WriteTo(message);
        lock (Output)
        {
            message.WriteTo(Output);
        }
    }
}
