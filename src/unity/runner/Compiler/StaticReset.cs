using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;
using Microsoft.CodeAnalysis.Text;

namespace Footfall;

/// <summary>
/// Makes statics start afresh in each run, with no reload. A static field becomes a property that returns a reference
/// to
/// a hidden one, and the first use of any in a run initialises its type again, just as .NET did the first time.
/// </summary>
sealed class StaticReset
{
    const string Begin = "__Begin();";

    readonly List<string> clears = [], initialisers = [];
    readonly bool hasConstructor;

    StaticReset(bool hasConstructor) => this.hasConstructor = hasConstructor;

    static bool IsStatic(MemberDeclarationSyntax member) => member.Modifiers.Any(SyntaxKind.StaticKeyword);

    public static List<SyntaxTree> Apply(List<SyntaxTree> trees)
    {
        var edits = trees.ToDictionary(tree => tree, tree => new Edits(tree));
        static string FullName(SyntaxNode type) => string.Join('.', type.AncestorsAndSelf().Select(node => node switch
        {
            TypeDeclarationSyntax outer => $"{outer.Identifier}`{outer.Arity}",
            BaseNamespaceDeclarationSyntax space => $"{space.Name}",
            _ => "",
        }));
        var types = trees.SelectMany(tree => tree.GetRoot().DescendantNodes(node => node is not BlockSyntax)
            .OfType<TypeDeclarationSyntax>());
        foreach (var parts in types.GroupBy(type => type.Modifiers.Any(SyntaxKind.PartialKeyword)
            ? FullName(type)
            : (object)type))
        {
            var members = parts.SelectMany(part => part.Members).Where(IsStatic).ToList();
            var reset = new StaticReset(members.Exists(member => member is ConstructorDeclarationSyntax));
            members.ForEach(member => reset.Rewrite(member, edits[member.SyntaxTree]));
            if (reset.clears.Count > 0 || reset.hasConstructor)
                reset.Finish(parts.First(), edits[parts.First().SyntaxTree]);
        }
        return [.. trees.Select(tree => edits[tree].Apply())];
    }

    void Finish(TypeDeclarationSyntax type, Edits edits)
    {
        var steps = string.Concat(clears.Concat(initialisers)) + (hasConstructor ? "__Construct();" : "");
        var trigger = hasConstructor && type is ClassDeclarationSyntax && !IsStatic(type)
            ? "readonly bool __begun = __Begin();"
            : "";
        edits.Insert(type.CloseBraceToken.SpanStart,
            $"static int __run; static bool __Begin() "
                + $"{{ if (global::Footfall.Statics.AreStale(ref __run)) {{ {steps} }} return true; }} {trigger}");
    }

    void Rewrite(MemberDeclarationSyntax member, Edits edits)
    {
        var modifiers = string.Join(' ', member.Modifiers.Where(word => word.Text is not ("readonly" or "volatile")));
        switch (member)
        {
            case BaseFieldDeclarationSyntax field:
                var type = Edits.Flat(field.Declaration.Type);
                var reference = field.Modifiers.Any(SyntaxKind.ReadOnlyKeyword) && !hasConstructor
                    ? "ref readonly"
                    : "ref";
                edits.Replace(field, string.Concat(field.Declaration.Variables.Select(variable =>
                    $"{modifiers} {reference} {type} {variable.Identifier} "
                        + $"{{ get {{ {Begin} return ref __{variable.Identifier.ValueText}; }} }}" +
                    Hide(type, variable.Identifier, variable.Initializer))));
                break;
            case PropertyDeclarationSyntax
            {
                AccessorList.Accessors: [{ Body: null, ExpressionBody: null }, ..] accessors
            } property
                when !property.Modifiers.Any(word => word.Text is "extern" or "abstract"):
                var hidden = $"__{property.Identifier.ValueText}";
                var isPrivate = !property.Modifiers.Any(word => word.Text is "public" or "internal" or "protected");
                string Access(string keyword, string otherwise) =>
                    accessors.FirstOrDefault(accessor => accessor.Keyword.Text == keyword)?.Modifiers.ToString()
                        ?? otherwise;
                edits.Replace(property,
                    $"{modifiers} {Edits.Flat(property.Type)} {property.Identifier} "
                    + $"{{ {Access("get", "")} get {{ {Begin} return {hidden}; }} " +
                    $"{Access("set", isPrivate ? "" : "private")} set {{ {Begin} {hidden} = value; }} }}"
                        + Hide(Edits.Flat(property.Type), property.Identifier, property.Initializer));
                break;
            case ConstructorDeclarationSyntax constructor:
                edits.Replace(TextSpan.FromBounds(constructor.SpanStart, constructor.Identifier.Span.End),
                    "static void __Construct");
                break;
            case MethodDeclarationSyntax { Body: { } body } when hasConstructor:
                edits.Insert(body.OpenBraceToken.Span.End, Begin);
                break;
        }
    }

    string Hide(string type, SyntaxToken name, EqualsValueClauseSyntax? initialiser)
    {
        var hidden = $"__{name.ValueText}";
        clears.Add($"{hidden} = default;");
        if (initialiser is null) return $" static {type} {hidden};";
        initialisers.Add($"{hidden} = {hidden}_Initial();");
        return $" static {type} {hidden}; static {type} {hidden}_Initial() "
            + $"{{ {type} __value {initialiser}; return __value; }}";
    }
}
