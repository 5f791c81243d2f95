using System.IO;
using System.Security.Cryptography;

namespace Footfall;

/// <summary>Compiled assemblies, by the hash of all that went into them. It only saves time, so it may fail.</summary>
static class AssemblyCache
{
    const int DaysKept = 30;

    public static string Folder { get; set; } = "";

    public static byte[] Get(string key, Func<byte[]> compile)
    {
        var path = Path.Combine(Folder, $"{key}.scripts");
        byte[]? image = null;
        Attempt(() =>
        {
            // The image is followed by its own hash, so that a file that was cut short or damaged is never loaded.
            var stored = File.ReadAllBytes(path);
            var length = Math.Max(stored.Length - SHA256.HashSizeInBytes, 0);
            if (SHA256.HashData(stored.AsSpan(0, length)).AsSpan().SequenceEqual(stored.AsSpan(length)))
                image = stored[..length];
            File.SetLastWriteTimeUtc(path, DateTime.UtcNow);
        });
        if (image != null) return image;

        image = compile();
        Attempt(() =>
        {
            var old = Directory.CreateDirectory(Folder).GetFiles("*.scripts")
                .Where(file => file.LastWriteTimeUtc < DateTime.UtcNow.AddDays(-DaysKept));
            var unfinished = Path.Combine(Folder, $"{Guid.NewGuid()}.scripts");
            File.WriteAllBytes(unfinished, [.. image, .. SHA256.HashData(image)]);
            File.Move(unfinished, path, true);
            foreach (var file in old) file.Delete();
        });
        return image;
    }

    static void Attempt(Action action)
    {
        try
        {
            action();
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            // Without the cache, the scripts are compiled each time.
        }
    }
}
