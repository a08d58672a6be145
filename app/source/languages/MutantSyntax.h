#pragma once

#include <QByteArray>

#include <string_view>
#include <vector>

namespace faultline {

/// Types of node in a grammar.
using NodeTypes = std::vector<std::string_view>;

/// What mutants must know of a language: how it spells what they put in, and which nodes they change.
struct MutantSyntax {
    QByteArray trueLiteral;
    QByteArray falseLiteral;
    QByteArray negation;
    /// What takes the place of a deleted statement.
    QByteArray emptyStatement;
    /// What a function can return when it returns no number, string or truth value; empty if nothing always fits.
    QByteArray emptyValue;
    /// Any function may return `emptyValue`, or nothing at all.
    bool isDynamicallyTyped = false;
    /// A statement that fails with deliberateFailureMessage, if it can. The message is in two parts, so that a compiler
    /// which quotes the line does not give it.
    QByteArray failure;
    /// A pattern for the return types for which 0 will do.
    const char* numberTypes = R"(u?int\w*|unsigned.*|long.*|short|double|float\d*|size_t|number)";
    /// The same for an empty string literal.
    const char* stringTypes = "(?i:string)|str";
    /// A function's last expression is what it returns.
    bool returnsLastExpression = false;

    /// Nothing in these is changed.
    NodeTypes inert;
    /// Their children are statements.
    NodeTypes blocks;
    /// Their conditions are only made false, as anything else might never end.
    NodeTypes loops;
    /// Their condition is their middle child, in no field of its own.
    NodeTypes bareConditionals;
    /// What may enclose a condition, which is their last child.
    NodeTypes conditionWrappers;
    NodeTypes deletableStatements;
    NodeTypes returns;
    NodeTypes unaryOperations;
    /// Comparisons whose operands are in no "left" and "right" fields.
    NodeTypes chainedComparisons;
    /// Calls that may give way to their object or first argument. Where types are checked, that would seldom compile.
    NodeTypes removableCalls;
    /// Conditions that bind names, without which their branch would not compile.
    NodeTypes bindingConditions;
    /// Those written "a..b" and "a..=b".
    NodeTypes ranges;
    NodeTypes argumentLists;
    NodeTypes booleans;
    NodeTypes integers;
    NodeTypes strings;
};

} // namespace faultline
