using System.IO;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

namespace Footfall;

/// <summary>
/// Compiles a copy of a project's scripts against the stand-ins. A project names far more than they have, so what does
/// not compile is repaired from the diagnostics, in such a way that it stops the run if it is ever reached.
/// </summary>
static class Compiler
{
    const int MostRounds = 40;

    static readonly Lazy<MetadataReference[]> Framework =
        new(() => [.. ((string)AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES")!)
        .Split(Path.PathSeparator).Append(typeof(Compiler).Assembly.Location).Distinct()
        .Select(path => MetadataReference.CreateFromFile(path))]);

    public static byte[] Compile(AssemblyPlan plan)
    {
        var references =
            plan.References.Select(other => other.Image).Concat(plan.Libraries.Select(library => library.Image))
            .Select(image => MetadataReference.CreateFromImage(image)).ToList();
        Reply.Progress($"compiling {plan.Sources.Count} script{(plan.Sources.Count == 1 ? "" : "s")} of {plan.Name}");
        var options =
            new CSharpParseOptions(LanguageVersion.Latest, DocumentationMode.None, preprocessorSymbols: plan.Defines);
        var parsed = plan.Sources.AsParallel().AsOrdered()
            .Select(source => Edits.Parse(source.Text, source.Path, options)).ToList();
        if (parsed.SelectMany(tree => tree.GetDiagnostics()).FirstOrDefault(IsError) is { } slip) throw Fail(slip);

        var trees = StaticReset.Apply(Each(Each(parsed, ReadyForEdits), WithGuards));
        var stubs = new Stubs(plan.Name, options);
        // Unoptimised, so that a stack trace has every line, however warm the code is.
        var compilation =
            CSharpCompilation.Create(plan.Name, trees.Append(stubs.Tree), Framework.Value.Concat(references),
            new(OutputKind.DynamicallyLinkedLibrary, allowUnsafe: true, deterministic: true, warningLevel: 0));

        var (isSubstituted, rounds) = (false, 0);
        IEnumerable<SyntaxTree>? changed = null;
        while (true)
        {
            var errors = compilation.GetDeclarationDiagnostics().Where(IsError).ToList();
            var areDeclarations = errors.Count > 0;
            if (!areDeclarations && !isSubstituted)
            {
                compilation = With(compilation,
                    Each(compilation.SyntaxTrees, tree => Substitutions.Apply(compilation.GetSemanticModel(tree))));
                isSubstituted = true;
                continue;
            }
            if (!areDeclarations && changed != null)
            {
                errors = [.. changed.AsParallel().AsOrdered()
                    .SelectMany(tree => compilation.GetSemanticModel(tree).GetMethodBodyDiagnostics()).Where(IsError)];
            }
            if (errors.Count == 0)
            {
                using var image = new MemoryStream();
                var emitted =
                    compilation.Emit(image, options: new(debugInformationFormat: DebugInformationFormat.Embedded));
                if (emitted.Success) return image.ToArray();
                errors = [.. emitted.Diagnostics.Where(IsError)];
            }
            var before = compilation;
            compilation = new Repair(compilation, stubs).Apply(errors, areDeclarations);
            changed = areDeclarations ? null : compilation.SyntaxTrees.Except(before.SyntaxTrees).ToList();
            if (++rounds > MostRounds || compilation == before) throw Fail(errors[0]);
        }
    }

    static bool IsError(Diagnostic diagnostic) => diagnostic.Severity == DiagnosticSeverity.Error;

    static Stop Fail(Diagnostic error) =>
        Stop.At(new Place(error.Location.SourceTree?.FilePath ?? "",
            error.Location.GetLineSpan().StartLinePosition.Line + 1),
        $"this script does not compile: {error.GetMessage()}",
            "fix it so that Unity compiles it, or move it out of the project");

    static List<SyntaxTree> Each(IEnumerable<SyntaxTree> trees, Func<SyntaxTree, SyntaxTree> change) =>
        [.. trees.AsParallel().AsOrdered().Select(change)];

    public static CSharpCompilation With(CSharpCompilation compilation, IEnumerable<SyntaxTree> trees) =>
        compilation.SyntaxTrees.Zip(trees).Where(pair => pair.First != pair.Second)
            .Aggregate(compilation, (sum, pair) => sum.ReplaceSyntaxTree(pair.First, pair.Second));

    /// <summary>
    /// Takes out each #if, so that no edit can cut one in two. Packages' other namespaces become the stand-ins'.
    /// </summary>
    static SyntaxTree ReadyForEdits(SyntaxTree tree)
    {
        var edits = new Edits(tree);
        foreach (var trivia in tree.GetRoot().DescendantTrivia()
            .Where(trivia => trivia.IsDirective || trivia.IsKind(SyntaxKind.DisabledTextTrivia)))
        {
            edits.Replace(trivia.FullSpan, "");
        }
        // In a hole of an interpolated string, the colons of `global::` would start a format.
        foreach (var hole in tree.GetRoot().DescendantNodes().OfType<InterpolationSyntax>())
            edits.Wrap(hole.Expression, "(", ")");
        foreach (var name in tree.GetRoot().DescendantNodes().OfType<QualifiedNameSyntax>())
        {
            if (name.ToString() is "Unity.Cinemachine") edits.Replace(name, "Cinemachine");
            if (name.ToString() is "Unity.Netcode.Components" or "DG.Tweening.Core")
                edits.Replace(name, $"{name.Left}");
        }
        foreach (var name in tree.GetRoot().DescendantNodes().OfType<GenericNameSyntax>()
            .Where(name => name is { Identifier.Text: "TweenerCore", Parent: not QualifiedNameSyntax }))
        {
            edits.Replace(name, "global::DG.Tweening.Tweener");
        }
        return edits.Apply();
    }

    static SyntaxTree WithGuards(SyntaxTree tree)
    {
        const string Check = "global::Footfall.Guard.Check();";
        var edits = new Edits(tree);
        foreach (var node in tree.GetRoot().DescendantNodes())
        {
            var body = node switch
            {
                WhileStatementSyntax loop => loop.Statement,
                DoStatementSyntax loop => loop.Statement,
                ForStatementSyntax loop => loop.Statement,
                CommonForEachStatementSyntax loop => loop.Statement,
                BaseMethodDeclarationSyntax and not DestructorDeclarationSyntax =>
                    ((BaseMethodDeclarationSyntax)node).Body,
                LocalFunctionStatementSyntax function => function.Body,
                AccessorDeclarationSyntax accessor => accessor.Body,
                _ => null,
            };
            if (body is BlockSyntax block) edits.Insert(block.OpenBraceToken.Span.End, Check);
            else if (body != null) edits.Wrap(body, "{" + Check, "}");
            // A finalizer would run on another thread, in some later run.
            if (node is DestructorDeclarationSyntax) edits.Replace(node, "");
        }
        return edits.Apply();
    }
}
