using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Footfall;

/// <summary>Rewrites what compiles, and yet would differ from run to run or go unseen.</summary>
static class Substitutions
{
    const string Portable = "global::Footfall.Portable";

    /// <summary>Members of .NET, and what takes their place. With nothing, a use of one is made a trap.</summary>
    static readonly Dictionary<string, string?> Members = new()
    {
        ["DateTime.Now"] = "Now",
        ["DateTime.UtcNow"] = "Now",
        ["DateTime.Today"] = "Today",
        ["Environment.TickCount"] = "TickCount",
        ["Guid.NewGuid"] = "NewGuid",
        ["Task.Delay"] = "Delay",
        ["DateTimeOffset.Now"] = null,
        ["DateTimeOffset.UtcNow"] = null,
        ["Environment.Exit"] = null,
        ["Environment.FailFast"] = null,
        ["Stopwatch.Elapsed"] = null,
        ["Stopwatch.ElapsedMilliseconds"] = null,
        ["Stopwatch.ElapsedTicks"] = null,
        ["Task.Run"] = null,
        ["Task.Factory"] = null,
        ["Thread.Start"] = null,
        ["Timer.Start"] = null,
        ["ThreadPool.QueueUserWorkItem"] = null,
        ["Parallel.For"] = null,
        ["Parallel.ForEach"] = null,
        ["CancellationTokenSource.CancelAfter"] = null,
    };

    static readonly HashSet<string> MemberNames =
        [.. Members.Keys.Select(name => name.Split('.')[1]), "GetHashCode", "GetFields", "GetField"];

    public static SyntaxTree Apply(SemanticModel model)
    {
        var edits = new Edits(model.SyntaxTree);
        foreach (var node in model.SyntaxTree.GetRoot().DescendantNodes())
        {
            switch (node)
            {
                case MemberAccessExpressionSyntax access when MemberNames.Contains(access.Name.Identifier.Text):
                    Member(model, access, edits);
                    break;
                case BaseObjectCreationExpressionSyntax { ArgumentList.Arguments: [] } creation
                    when creation is not ObjectCreationExpressionSyntax named || $"{named.Type}".EndsWith("Random"):
                    if (model.GetTypeInfo(creation).Type?.ToString() == "System.Random")
                        edits.Insert(creation.ArgumentList!.CloseParenToken.SpanStart, $"{Portable}.Seed");
                    break;
                case CastExpressionSyntax { Type: PredefinedTypeSyntax { Keyword.Text: "int" } } cast
                    when model.GetTypeInfo(cast.Expression).Type?.SpecialType is SpecialType.System_Single
                        or SpecialType.System_Double && !model.GetConstantValue(cast).HasValue:
                    edits.Wrap(cast.Expression, $"{Portable}.ToInt(", ")");
                    break;
                case AssignmentExpressionSyntax write when write.IsKind(SyntaxKind.SimpleAssignmentExpression):
                    WatchState(model, write, edits);
                    break;
            }
        }
        return edits.Apply();
    }

    static void Member(SemanticModel model, MemberAccessExpressionSyntax access, Edits edits)
    {
        if (model.GetSymbolInfo(access).Symbol is not { ContainingType: { } type } member
            || !$"{type}".StartsWith("System.") && type.SpecialType != SpecialType.System_String)
            return;
        var name = $"{type.Name}.{member.Name}";
        if (name == "String.GetHashCode"
            && access.Parent is InvocationExpressionSyntax { ArgumentList.Arguments: [] } call)
        {
            edits.Replace(call, $"{Portable}.Hash({access.Expression})");
        }
        // Statics are no longer fields, so reflection would not find them.
        var seeksStatics = name is "Type.GetFields" or "Type.GetField" && $"{access.Parent}".Contains("Static");
        if (Members.TryGetValue(name, out var substitute) || seeksStatics)
        {
            // A name that does not exist is repaired into a trap, like any other.
            edits.Replace(access,
                substitute != null ? $"{Portable}.{substitute}" : $"{Repair.Refused}{name.Replace('.', '_')}");
        }
    }

    /// <summary>A write to a field of a class type, in a method that also calls something like Enter.</summary>
    static void WatchState(SemanticModel model, AssignmentExpressionSyntax write, Edits edits)
    {
        var target = write.Left is MemberAccessExpressionSyntax { Expression: ThisExpressionSyntax } own
            ? own.Name
            : write.Left as IdentifierNameSyntax;
        if (target is null || write.Parent is not ExpressionStatementSyntax statement
            || write.FirstAncestorOrSelf<MethodDeclarationSyntax>() is not { } method)
            return;
        var entersLater = method.DescendantNodes().OfType<InvocationExpressionSyntax>().Any(call =>
            call.SpanStart > statement.Span.End && call.Expression.GetLastToken().Text.Contains("Enter"));
        if (!entersLater
            || model.GetSymbolInfo(target).Symbol is not (IFieldSymbol or IPropertySymbol) or { IsStatic: true })
            return;
        if (model.GetTypeInfo(target).Type is { IsValueType: false } type && method.Parent is ClassDeclarationSyntax)
        {
            var fullName = type.ToDisplayString(SymbolDisplayFormat.FullyQualifiedFormat);
            var member = Edits.Quoted(target.Identifier.ValueText);
            edits.Wrap(write.Right, $"global::Footfall.StateWatch.Entering<{fullName}>(this, {member}, ", ")");
        }
    }
}
