using System.Text;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.Text;

namespace Footfall;

/// <summary>
/// Changes to a copy of one script. Each keeps the count of lines, so that errors name the user's own.
/// </summary>
sealed class Edits(SyntaxTree tree)
{
    readonly List<(TextSpan Span, string Text)> changes = [];

    public bool IsEmpty => changes.Count == 0;

    public static string Quoted(string text) => SymbolDisplay.FormatLiteral(text, true);

    /// <summary>The node's tokens on one line, for text that is written a second time.</summary>
    public static string Flat(SyntaxNode node) => string.Join(' ', node.DescendantTokens());

    public void Replace(SyntaxNode node, string text) => Replace(node.Span, text);
    public void Replace(TextSpan span, string text) => changes.Add((span, text));
    public void Insert(int position, string text) => Replace(new TextSpan(position, 0), text);

    public void Wrap(SyntaxNode node, string before, string after)
    {
        Insert(node.SpanStart, before);
        changes.Insert(0, (new(node.Span.End, 0), after));
    }

    /// <summary>Of changes that overlap, the outer one wins.</summary>
    public SyntaxTree Apply()
    {
        if (IsEmpty) return tree;
        var (source, result, done) = (tree.GetText().ToString(), new StringBuilder(), 0);
        foreach (var (span, text) in changes.OrderBy(change => change.Span.Start).ThenBy(change => !change.Span.IsEmpty)
            .ThenByDescending(change => change.Span.Length))
        {
            if (span.Start < done) continue;
            var linesLost = source.AsSpan(span.Start, span.Length).Count('\n') - text.AsSpan().Count('\n');
            result.Append(source, done, span.Start - done).Append(text).Append('\n', Math.Max(linesLost, 0));
            done = span.End;
        }
        return Parse(result.Append(source, done, source.Length - done).ToString(), tree.FilePath,
            (CSharpParseOptions)tree.Options);
    }

    public static SyntaxTree Parse(string text, string path, CSharpParseOptions options) =>
        CSharpSyntaxTree.ParseText(SourceText.From(text, Encoding.UTF8), options, path);
}
