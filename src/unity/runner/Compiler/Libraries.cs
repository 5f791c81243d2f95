using System.IO;
using System.Reflection.Metadata;
using System.Reflection.PortableExecutable;

namespace Footfall;

/// <summary>A project's .NET libraries that can be loaded as they are, since they need nothing of Unity's.</summary>
static class Libraries
{
    public sealed record Library(string Name, byte[] Image);

    public static List<Library> Of(Project project) => [.. project.Files.Keys
        .Where(path => path.EndsWith(".dll") && path.StartsWith("Assets/") && !path.Contains("/Editor/")
            && !path.Contains("Photon") && project.Has(path))
        .Select(path => Read(File.ReadAllBytes(Path.Combine(project.Root, path)))).OfType<Library>()
            .DistinctBy(library => library.Name)];

    static Library? Read(byte[] image)
    {
        try
        {
            using var file = new PEReader(new MemoryStream(image));
            var metadata = file.GetMetadataReader();
            var name = metadata.GetString(metadata.GetAssemblyDefinition().Name);
            static bool IsDotNet(string name) =>
                name.Split('.')[0] is "System" or "mscorlib" or "netstandard" or "Microsoft";
            var needs = metadata.AssemblyReferences.Select(reference =>
                metadata.GetString(metadata.GetAssemblyReference(reference).Name));
            return !IsDotNet(name) && needs.All(IsDotNet) ? new(name, image) : null;
        }
        catch (Exception error) when (error is BadImageFormatException or InvalidOperationException)
        {
            // A native library, or a pointer to one. Scripts that use it stop when they get there.
            return null;
        }
    }
}
