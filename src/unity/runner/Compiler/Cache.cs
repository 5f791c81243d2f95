using System.IO;
using System.Security.Cryptography;
using System.Text;

namespace Footfall;

/// <summary>
/// Keeps what the compile step makes, by the hash of all that went into it, so that no entry can be stale. It only
/// saves time, so it may fail.
/// </summary>
static class Cache
{
    const string Extension = ".scripts";
    /// <summary>The program keeps these in the same folder: see commands/suite/last_pass.hpp.</summary>
    const string PassExtension = ".pass";
    static readonly TimeSpan TimeKept = TimeSpan.FromDays(30);
    static readonly string Maker = $"{typeof(Cache).Module.ModuleVersionId} {Environment.Version}";

    static bool hasSwept;

    public static string Folder { get; set; } = "";

    /// <summary>Stands for these inputs, and for this version of the runner and of .NET.</summary>
    public static string KeyOf(IEnumerable<string> inputs)
    {
        return HashOf(Encoding.UTF8.GetBytes(string.Join('\0', inputs.Prepend(Maker))));
    }

    public static string HashOf(byte[] bytes) => Convert.ToHexString(SHA256.HashData(bytes));

    public static byte[] Get(string key, Func<byte[]> make)
    {
        if (Read(key) is { } stored)
        {
            return stored;
        }
        var made = make();
        Write(key, made);
        return made;
    }

    public static byte[]? Read(string key)
    {
        try
        {
            var file = new FileInfo(Path.Combine(Folder, key + Extension));
            if (!file.Exists)
            {
                return null;
            }
            var stored = File.ReadAllBytes(file.FullName);
            if (DateTime.UtcNow - file.LastWriteTimeUtc > TimeKept / 2)
            {
                file.LastWriteTimeUtc = DateTime.UtcNow;
            }
            return Verified(stored);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            return null;
        }
    }

    public static void Write(string key, byte[] content)
    {
        try
        {
            var folder = Directory.CreateDirectory(Folder);
            if (!hasSwept)
            {
                hasSwept = true;
                Sweep(folder);
            }
            var unfinished = Path.Combine(Folder, Guid.NewGuid() + Extension);
            File.WriteAllBytes(unfinished, [.. content, .. SHA256.HashData(content)]);
            File.Move(unfinished, Path.Combine(Folder, key + Extension), overwrite: true);
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException or ArgumentException)
        {
            // Without the cache, the scripts are compiled each time.
        }
    }

    /// <summary>An entry ends with its own hash, so that one that was cut short or damaged is never used.</summary>
    static byte[]? Verified(byte[] stored)
    {
        var length = Math.Max(stored.Length - SHA256.HashSizeInBytes, 0);
        var hash = SHA256.HashData(stored.AsSpan(0, length));
        return hash.AsSpan().SequenceEqual(stored.AsSpan(length)) ? stored[..length] : null;
    }

    /// <summary>A cache may hold very many files, so it is looked through once a day at most.</summary>
    static void Sweep(DirectoryInfo folder)
    {
        var stamp = Path.Combine(folder.FullName, "swept");
        if (DateTime.UtcNow - File.GetLastWriteTimeUtc(stamp) < TimeSpan.FromDays(1))
        {
            return;
        }
        File.WriteAllBytes(stamp, []);
        foreach (var file in folder.GetFiles("*" + Extension).Concat(folder.GetFiles("*" + PassExtension)))
        {
            if (DateTime.UtcNow - file.LastWriteTimeUtc > TimeKept)
            {
                file.Delete();
            }
        }
    }
}
