using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

namespace Footfall;

/// <summary>Which pieces of code get a probe. Each site costs a search some runs, so none repeats another.</summary>
static class SiteRules
{
    /// <param name="Type">int, float or double.</param>
    public sealed record Constant(double Value, string Type, bool IsLimit);

    /// <summary>A comparison, or whatever else is tested, down to where it has no `&amp;&amp;`, `||` or `!`.</summary>
    public static bool IsCondition(SemanticModel model, ExpressionSyntax test)
    {
        if (IsLogic(test) || !(IsComparison(test) || IsTested(test)) || model.GetConstantValue(test).HasValue)
        {
            return false;
        }
        // A pattern's variable is assigned only if the compiler can see that the test held.
        var declares = test.DescendantNodes().Any(node => node is SingleVariableDesignationSyntax
        {
            Parent: PatternSyntax,
        });
        return !declares && model.GetTypeInfo(test).ConvertedType?.SpecialType == SpecialType.System_Boolean;
    }

    public static bool IsOfLoop(SyntaxNode node)
    {
        return node.FirstAncestorOrSelf<StatementSyntax>() is WhileStatementSyntax or DoStatementSyntax
            or ForStatementSyntax;
    }

    /// <summary>Null unless it is a number that a designer might change.</summary>
    public static Constant? NumberAt(SemanticModel model, ExpressionSyntax constant)
    {
        var given = model.GetConstantValue(constant).Value;
        var type = model.GetTypeInfo(constant);
        var isNumber = given is int or float or double && type.Type?.TypeKind != TypeKind.Enum;
        if (!isNumber || IsOfEngine(model, constant))
        {
            return null;
        }
        var value = given is float single ? Portable.Widened(single) : Convert.ToDouble(given, null);
        var use = constant.Parent!;
        var isFactor = use is BinaryExpressionSyntax && !IsComparison(use);
        var keyword = type.ConvertedType?.SpecialType switch
        {
            SpecialType.System_Single => "float",
            SpecialType.System_Double => "double",
            // Among arguments, a whole number is an index, a layer or a button.
            SpecialType.System_Int32 when use is not ArgumentSyntax && !IsBitwise(use) => "int",
            _ => null,
        };
        // A count's limit may move by one, but a test of a number's sign has no amount to tune.
        var isPlainZero = value == 0 && !(IsComparison(use) && keyword == "int");
        var isInLoopHeader = constant.FirstAncestorOrSelf<StatementSyntax>() is ForStatementSyntax;
        if (keyword is null || isPlainZero || isInLoopHeader || !double.IsFinite(value))
        {
            return null;
        }
        return new(value, keyword, IsLimit: !isFactor && use.Parent?.Parent is not ObjectCreationExpressionSyntax);
    }

    public static bool IsSkippable(SemanticModel model, ExpressionStatementSyntax statement)
    {
        // Forcing the condition of an `if` skips its only statement already.
        SyntaxNode body = statement;
        while (body.Parent is BlockSyntax block && block.Statements.Count(each => !Bearing.IsAdded(each)) == 1)
        {
            body = block;
        }
        var declares = statement.DescendantNodes().Any(node => node is VariableDesignationSyntax
            || node is ArgumentSyntax argument && argument.RefKindKeyword.IsKind(SyntaxKind.OutKeyword));
        if (body.Parent is IfStatementSyntax or ElseClauseSyntax || declares)
        {
            return false;
        }
        if (statement.Expression is not AssignmentExpressionSyntax write)
        {
            return true;
        }
        var isOfValue = model.GetTypeInfo(write.Left).Type is { IsValueType: true };
        return isOfValue && !write.Left.ToString().StartsWith("__", StringComparison.Ordinal)
            && (!write.IsKind(SyntaxKind.SimpleAssignmentExpression) || HasValueAlready(model, write.Left));
    }

    static bool HasValueAlready(SemanticModel model, ExpressionSyntax target)
    {
        return model.GetSymbolInfo(target).Symbol switch
        {
            ILocalSymbol local => local.DeclaringSyntaxReferences[0].GetSyntax()
                is VariableDeclaratorSyntax { Initializer: not null },
            IParameterSymbol parameter => parameter.RefKind != RefKind.Out,
            IFieldSymbol { ContainingType.IsValueType: true } when target is MemberAccessExpressionSyntax part =>
                HasValueAlready(model, part.Expression),
            IFieldSymbol or IPropertySymbol => true,
            _ => false,
        };
    }

    /// <summary>Such as Mathf.Deg2Rad.</summary>
    static bool IsOfEngine(SemanticModel model, ExpressionSyntax constant)
    {
        return model.GetSymbolInfo(constant).Symbol is IFieldSymbol { DeclaringSyntaxReferences.IsEmpty: true };
    }

    static bool IsTested(ExpressionSyntax test) => test.Parent switch
    {
        IfStatementSyntax or WhileStatementSyntax or DoStatementSyntax or WhenClauseSyntax => true,
        ForStatementSyntax loop => loop.Condition == test,
        ConditionalExpressionSyntax choice => choice.Condition == test,
        ParenthesizedExpressionSyntax outer => IsTested(outer),
        ExpressionSyntax outer => IsLogic(outer),
        _ => false,
    };

    static bool IsLogic(ExpressionSyntax node) => node.Kind() is SyntaxKind.ParenthesizedExpression
        or SyntaxKind.LogicalAndExpression or SyntaxKind.LogicalOrExpression or SyntaxKind.LogicalNotExpression;

    static bool IsComparison(SyntaxNode node) => node.Kind() is SyntaxKind.EqualsExpression
        or SyntaxKind.NotEqualsExpression or SyntaxKind.LessThanExpression or SyntaxKind.LessThanOrEqualExpression
        or SyntaxKind.GreaterThanExpression or SyntaxKind.GreaterThanOrEqualExpression;

    static bool IsBitwise(SyntaxNode node) => node.Kind() is SyntaxKind.LeftShiftExpression
        or SyntaxKind.RightShiftExpression or SyntaxKind.BitwiseAndExpression or SyntaxKind.BitwiseOrExpression;
}
