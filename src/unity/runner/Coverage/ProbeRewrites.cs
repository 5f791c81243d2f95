using System.IO;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Emit;

namespace Footfall;

/// <summary>Puts probes into a finished script. Until a run changes something, it does just what it did.</summary>
sealed class ProbeRewrites
{
    const string Probe = "global::Footfall.Probes";

    readonly SemanticModel model;
    readonly Bearing bearing;
    readonly int script;
    readonly Edits edits;
    readonly List<CodeSite> sites = [];
    int branchesLeftOut;

    ProbeRewrites(SemanticModel model, Bearing bearing, int script, HashSet<int> barredLines)
    {
        this.model = model;
        this.bearing = bearing;
        this.script = script;
        edits = new(model.SyntaxTree);
        foreach (var node in model.SyntaxTree.GetRoot().DescendantNodes(MayHoldSites))
        {
            if (!Bearing.IsAdded(node) && !barredLines.Contains(Edits.LineOf(node.GetLocation())))
            {
                Visit(node);
            }
        }
    }

    /// <summary>Emits a sound compilation again, with probes in the plan's scripts and a list of them.</summary>
    public static byte[] Image(CSharpCompilation compilation, AssemblyPlan plan, EmitOptions options)
    {
        using var image = new MemoryStream();
        var result = Apply(compilation, plan).Emit(image, options: options);
        if (result.Diagnostics.FirstOrDefault(found => found.Severity == DiagnosticSeverity.Error) is { } error)
        {
            var place = new Place(error.Location.SourceTree?.FilePath ?? "", Edits.LineOf(error.Location));
            throw Stop.At(place, $"footfall cannot count the branches here: {error.GetMessage()}");
        }
        return image.ToArray();
    }

    static CSharpCompilation Apply(CSharpCompilation compilation, AssemblyPlan plan)
    {
        var trees = compilation.SyntaxTrees.Where(tree => plan.Probed.Contains(tree.FilePath)).ToList();
        var models = trees.ConvertAll(tree => compilation.GetSemanticModel(tree));
        var others = plan.Index.All.Where(other => !trees.Exists(tree => tree.FilePath == other.Path));
        var users = others.Where(other => UsesAny(other, plan));
        var bearing = new Bearing(models, [.. users.SelectMany(user => user.Names)]);

        List<ProbeRewrites> rewrites = [];
        var probed = compilation;
        foreach (var model in models)
        {
            var script = Array.IndexOf(plan.Probed, model.SyntaxTree.FilePath);
            var (rewrite, tree) = ThatCompiles(compilation, barred => new(model, bearing, script, barred));
            rewrites.Add(rewrite);
            probed = probed.ReplaceSyntaxTree(model.SyntaxTree, tree);
        }
        var code = new OwnCode([.. rewrites.SelectMany(rewrite => rewrite.sites)], [.. bearing.Names.Order()],
            rewrites.Sum(rewrite => rewrite.branchesLeftOut));
        return probed.AddSyntaxTrees(Edits.Parse(code.AsAttribute(), "", (CSharpParseOptions)trees[0].Options));
    }

    static bool UsesAny(ScriptFacts other, AssemblyPlan plan)
    {
        return other.Names.SelectMany(plan.Index.DeclaringOutermost).Any(used => plan.Probed.Contains(used.Path));
    }

    /// <summary>A probe can hide that a variable is surely assigned. The member that it is in then gets none.</summary>
    static (ProbeRewrites Rewrite, SyntaxTree Tree) ThatCompiles(CSharpCompilation compilation,
        Func<HashSet<int>, ProbeRewrites> rewriteWithout)
    {
        HashSet<int> barred = [];
        while (true)
        {
            var rewrite = rewriteWithout(barred);
            var tree = rewrite.edits.Apply();
            var trial = compilation.ReplaceSyntaxTree(rewrite.model.SyntaxTree, tree).GetSemanticModel(tree);
            var known = barred.Count;
            foreach (var error in trial.GetDiagnostics().Where(found => found.Severity == DiagnosticSeverity.Error))
            {
                var faulty = tree.GetRoot().FindNode(error.Location.SourceSpan);
                var member = faulty.FirstAncestorOrSelf<MemberDeclarationSyntax>() ?? tree.GetRoot() as SyntaxNode;
                var lines = member.GetLocation().GetLineSpan();
                var first = lines.StartLinePosition.Line;
                barred.UnionWith(Enumerable.Range(first + 1, lines.EndLinePosition.Line - first + 1));
            }
            if (barred.Count == known)
            {
                return (rewrite, tree);
            }
        }
    }

    /// <summary>False for what has to stay constant, and for what footfall has added.</summary>
    bool MayHoldSites(SyntaxNode node) => node switch
    {
        AttributeListSyntax or ParameterListSyntax or EnumDeclarationSyntax or PatternSyntax or CaseSwitchLabelSyntax
            or GotoStatementSyntax or ArrayRankSpecifierSyntax or UsingDirectiveSyntax => false,
        LocalDeclarationStatementSyntax local => !local.IsConst,
        FieldDeclarationSyntax field => !field.Modifiers.Any(SyntaxKind.ConstKeyword) && !IsSaved(field),
        PropertyDeclarationSyntax { Initializer: not null } auto => !MarksOf(auto).Contains(nameof(SerializeField)),
        MethodDeclarationSyntax method => method.Identifier.Text != "__Begin" && !IsForEditor(method),
        IfStatementSyntax choice => !Bearing.IsAdded(choice.Condition),
        ExpressionSyntax value => !Bearing.IsAdded(value) && !model.GetConstantValue(value).HasValue,
        _ => true,
    };

    static bool IsForEditor(MethodDeclarationSyntax method)
    {
        return method.Identifier.Text is "OnGUI" or "OnDrawGizmos" or "OnDrawGizmosSelected";
    }

    /// <summary>Then the scene's value takes the place of its initializer's.</summary>
    static bool IsSaved(FieldDeclarationSyntax field)
    {
        var marks = MarksOf(field);
        var isOffered = field.Modifiers.Any(SyntaxKind.PublicKeyword) || marks.Contains(nameof(SerializeField));
        return isOffered && !field.Modifiers.Any(SyntaxKind.ReadOnlyKeyword) && !marks.Contains("NonSerialized");
    }

    static List<string> MarksOf(MemberDeclarationSyntax member)
    {
        return [.. member.AttributeLists.SelectMany(list => list.Attributes).Select(Harmless.NameOf)];
    }

    void Visit(SyntaxNode node)
    {
        switch (node)
        {
            case ExpressionStatementSyntax statement when Bears(statement) && SiteRules.IsSkippable(model, statement):
                var runs = Add(statement.Expression, SiteKind.Statement, true);
                edits.Wrap(statement, $"{{ if ({Probe}.Statement({runs})) ", " }");
                break;
            case SwitchSectionSyntax section when Counts(((SwitchStatementSyntax)section.Parent!).Expression, 1):
                var label = section.Labels[^1];
                edits.Insert(label.Span.End, $" {Probe}.Arm({Add(label, SiteKind.Arm, false)});");
                break;
            case SwitchExpressionArmSyntax { WhenClause: null } arm when Counts(arm, 1):
                edits.Insert(arm.Pattern.Span.End, $" when {Probe}.Arm({Add(arm.Pattern, SiteKind.Arm, false)})");
                break;
            case ExpressionSyntax test when SiteRules.IsCondition(model, test) && Counts(test, 2):
                var branches = Add(test, SiteKind.Condition, !SiteRules.IsOfLoop(test));
                edits.Wrap(test, $"{Probe}.Condition({branches}, ", ")");
                break;
            case ExpressionSyntax constant when SiteRules.NumberAt(model, constant) is { } number && Bears(constant):
                var place = Add(constant, SiteKind.Number, true);
                sites[^1] = sites[^1] with
                {
                    Value = number.Value,
                    IsWhole = number.Type == "int",
                    IsLimit = number.IsLimit,
                };
                edits.Wrap(constant, $"{Probe}.Number({place}, ({number.Type})(", "))");
                break;
        }
    }

    bool Bears(SyntaxNode node) => !node.AncestorsAndSelf().Any(bearing.LeftOut.Contains);

    /// <summary>Whether its branches get a probe. If not, they are counted as left out.</summary>
    bool Counts(SyntaxNode node, int branches)
    {
        var bears = Bears(node);
        branchesLeftOut += bears ? 0 : branches;
        return bears;
    }

    /// <summary>Returns the arguments that name the new site.</summary>
    string Add(SyntaxNode node, SiteKind kind, bool isChangeable)
    {
        var line = Edits.LineOf(node.GetLocation());
        var member = Bearing.MemberAround(node);
        sites.Add(new(kind, model.SyntaxTree.FilePath, line, member, AsWritten(node), isChangeable));
        return $"{script}, {sites.Count - 1}";
    }

    /// <summary>On one line, and without what earlier rewrites have put around its parts.</summary>
    static string AsWritten(SyntaxNode node)
    {
        var standIns = node.DescendantNodes().OfType<ParenthesizedExpressionSyntax>()
            .Where(outer => outer.Expression is BinaryExpressionSyntax choice && Bearing.IsAdded(choice.Right));
        var plain = node.ReplaceNodes(standIns, (_, outer) =>
        {
            var receiver = (ParenthesizedExpressionSyntax)((BinaryExpressionSyntax)outer.Expression).Left;
            return receiver.Expression.WithTriviaFrom(outer);
        });
        var words = plain.ToString().Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries);
        return Regex.Replace(string.Join(' ', words), @"global::Footfall\.\w+\.", "");
    }
}
