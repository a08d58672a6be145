#include "source/Mutants.h"

#include "source/languages/Grammar.h"
#include "source/languages/MutantSyntax.h"

#include <QRegularExpression>
#include <algorithm>

namespace faultline {
namespace {

QByteArray bytesOf(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

bool isOneOf(Node node, const NodeTypes& types)
{
    return std::ranges::find(types, node.type()) != types.end();
}

/// Letter case is kept, as it tells constants from variables.
QStringList wordsIn(std::string_view name)
{
    static const QRegularExpression gap("_+|(?<=[a-z])(?=[A-Z0-9])");
    return toString(name).split(gap, Qt::SkipEmptyParts);
}

/// A boundary that is off by one comes before the opposite.
QByteArrayList rivalsOf(const QByteArray& operation)
{
    static const QHash<QByteArray, QByteArrayList> rivals = {
        {"<", {"<=", ">"}}, {"<=", {"<", ">"}}, {">", {">=", "<"}}, {">=", {">", "<"}},  {"==", {"!="}},
        {"!=", {"=="}},     {"===", {"!=="}},   {"!==", {"==="}},   {"is", {"is not"}},  {"is not", {"is"}},
        {"in", {"not in"}}, {"not in", {"in"}}, {"+", {"-"}},       {"-", {"+"}},        {"*", {"/", "+"}},
        {"/", {"*"}},       {"//", {"/", "*"}}, {"%", {"/"}},       {"&&", {"||"}},      {"||", {"&&"}},
        {"and", {"or"}},    {"or", {"and"}},    {"??", {"||"}},     {"&", {"|"}},        {"|", {"&"}},
        {"^", {"&"}},       {"<<", {">>"}},     {">>", {"<<"}},     {"+=", {"-=", "="}}, {"-=", {"+=", "="}},
        {"*=", {"/="}},     {"/=", {"*="}},     {"//=", {"*="}},    {"|=", {"&=", "="}}, {"&=", {"|="}}};
    return rivals.value(operation);
}

class Mutator {
public:
    Mutator(const SourceFile& file, const QSet<int>& lines)
        : m_file(file), m_lines(lines.begin(), lines.end()), m_syntax(*file.language->mutantSyntax),
          m_numberType(QRegularExpression::anchoredPattern(QLatin1String(m_syntax.numberTypes))),
          m_stringType(QRegularExpression::anchoredPattern(QLatin1String(m_syntax.stringTypes)))
    {
        std::ranges::sort(m_lines);
    }

    std::vector<Mutant> walk(Node root)
    {
        for (std::vector<Node> pending = {root}; !pending.empty();) {
            const Node node = pending.back();
            pending.pop_back();
            const auto next = std::ranges::lower_bound(m_lines, node.line());
            if (next == m_lines.end() || *next > node.endLine() || isInert(node))
                continue;
            changeCondition(node);
            changeStatement(node);
            changeOperation(node);
            changeLastExpression(node);
            changeRange(node);
            changeCall(node);
            changeNames(node);
            if (!changeConstant(node))
                std::ranges::reverse_copy(node.children(), std::back_inserter(pending));
        }
        std::ranges::stable_sort(m_mutants, {}, &Mutant::line);
        return std::move(m_mutants);
    }

private:
    bool isInert(Node node) const
    {
        return isOneOf(node, m_syntax.inert) || node.type() == "ERROR" || node.type().starts_with("import") ||
               (node.type() == "expression_statement" && node.firstChild().type() == "string");
    }

    /// Puts `replacement` for `part` of `whole`. A short `whole` is replaced too, so that the change reads well.
    void add(Mutant::Kind kind, Node part, const QByteArray& replacement, Node whole = {})
    {
        if (!part || !std::ranges::binary_search(m_lines, part.line()) || bytesOf(part.text()) == replacement)
            return;
        const std::string_view span = whole && whole.text().size() <= 40 ? whole.text() : part.text();
        const qsizetype begin = span.data() - m_file.text.constData();
        const Mutant mutant{
            kind, part.line(), begin, begin + qsizetype(span.size()),
            bytesOf(span).replace(part.text().data() - span.data(), qsizetype(part.text().size()), replacement)};
        if (const QByteArray key =
                QByteArray::number(mutant.begin) + ' ' + QByteArray::number(mutant.end) + ' ' + mutant.replacement;
            !m_made.contains(key)) {
            m_made << key;
            m_mutants.push_back(mutant);
        }
    }

    void changeCondition(Node node)
    {
        Node condition = node["condition"];
        if (!condition && isOneOf(node, m_syntax.bareConditionals)) {
            if (const std::vector<Node> parts = node.children(); !parts.empty())
                condition = parts[parts.size() / 2];
        }
        if (isOneOf(condition, m_syntax.conditionWrappers)) {
            if (const std::vector<Node> inner = condition.children(); !inner.empty())
                condition = inner.back();
        }
        if (!condition || condition.type().ends_with("statement") || condition.type() == "declaration" ||
            isOneOf(condition, m_syntax.bindingConditions))
            return;
        add(Mutant::Condition, condition, m_syntax.falseLiteral);
        if (isOneOf(node, m_syntax.loops))
            return;
        add(Mutant::Condition, condition, m_syntax.trueLiteral);
        add(Mutant::Condition, condition, m_syntax.negation + '(' + bytesOf(condition.text()) + ')');
    }

    void changeStatement(Node node)
    {
        if (isOneOf(node, m_syntax.deletableStatements))
            add(Mutant::Deletion, node, m_syntax.emptyStatement);
        if (!isOneOf(node, m_syntax.returns))
            return;
        if (!node.firstChild() || m_syntax.isDynamicallyTyped)
            add(Mutant::Deletion, node, m_syntax.emptyStatement);
        for (const QByteArray& value : returnValuesAt(node.line()))
            add(Mutant::Return, node.firstChild(), value, node);
    }

    void changeLastExpression(Node node)
    {
        const std::vector<Node> body =
            m_syntax.returnsLastExpression && node["return_type"] ? node["body"].children() : std::vector<Node>();
        if (body.empty() || body.back().type().ends_with("statement"))
            return;
        for (const QByteArray& value : returnValuesAt(body.back().line()))
            add(Mutant::Return, body.back(), value);
    }

    void changeRange(Node node)
    {
        const std::vector<Node> ends = isOneOf(node, m_syntax.ranges) ? node.children() : std::vector<Node>();
        if (ends.empty() || node.text().ends_with(".."))
            return;
        const QByteArray start = bytesOf(node.text()).chopped(qsizetype(ends.back().text().size())).trimmed();
        add(Mutant::Operator, node,
            (start.endsWith('=') ? start.chopped(1) : start + '=') + bytesOf(ends.back().text()));
    }

    QByteArrayList returnValuesAt(int line) const
    {
        const QString type = toString(m_file.methods[m_file.methodAt(line)].returnType);
        if (type.startsWith("bool"))
            return {m_syntax.trueLiteral, m_syntax.falseLiteral};
        if (m_numberType.match(type).hasMatch())
            return {"0"};
        if (m_stringType.match(type).hasMatch())
            return {R"("")"};
        return m_syntax.emptyValue.isEmpty() ? QByteArrayList() : QByteArrayList{m_syntax.emptyValue};
    }

    void changeOperation(Node node)
    {
        const Node sign = node["operator"] ? node["operator"] : node["operators"];
        const QByteArray operation = bytesOf(sign.text()).simplified();
        if (isOneOf(node, m_syntax.unaryOperations)) {
            // Not every grammar has a field for the sign.
            if (operation.isEmpty() ? !node.text().starts_with('*') : operation == "!" || operation == "-")
                add(Mutant::Operator, node, bytesOf(node.firstChild().text()));
            return;
        }
        if (!node["left"] && !isOneOf(node, m_syntax.chainedComparisons))
            return;
        for (const QByteArray& rival : rivalsOf(operation))
            add(Mutant::Operator, sign, rival, node);
        if (QByteArrayList{"&&", "||", "and", "or", "+", "-"}.contains(operation)) {
            add(Mutant::Operator, node, bytesOf(node["left"].text()));
            add(Mutant::Operator, node, bytesOf(node["right"].text()));
        }
    }

    /// "a.strip()" or "abs(a)" becomes "a".
    void changeCall(Node node)
    {
        if (!isOneOf(node, m_syntax.removableCalls))
            return;
        const Node object = node["function"]["object"];
        const Node argument = node["arguments"].firstChild();
        if (object && object.text() != "self" && object.text() != "this")
            add(Mutant::Call, node, bytesOf(object.text()));
        if (node["arguments"].type() != "generator_expression" && argument && argument.type() != "keyword_argument")
            add(Mutant::Call, node, bytesOf(argument.text()));
    }

    /// An operand or argument gives way to the name in its method that is most like it.
    void changeNames(Node node)
    {
        if (!node["operator"] && !isOneOf(node, m_syntax.chainedComparisons) &&
            !isOneOf(node, m_syntax.argumentLists) && !isOneOf(node, m_syntax.returns))
            return;
        for (const Node operand : node.children()) {
            if (operand.type() != "identifier" || !std::ranges::binary_search(m_lines, operand.line()))
                continue;
            const Method& method = m_file.methods[m_file.methodAt(operand.line())];
            const QStringList words = wordsIn(operand.text());
            std::string_view best;
            double mostAlike = 0;
            for (const Token& token :
                 method.isLooseCode ? std::span<const Token>() : onLines(m_file.tokens, method.line, operand.line())) {
                const QStringList own =
                    token.kind == TokenKind::Name && token.text != operand.text() && !isCalled(token)
                        ? wordsIn(token.text)
                        : QStringList();
                const auto shared =
                    std::ranges::count_if(own, [&](const QString& word) { return words.contains(word); });
                if (const double alike = double(shared) / double(own.size() + words.size()); alike > mostAlike) {
                    best = token.text;
                    mostAlike = alike;
                }
            }
            if (!best.empty())
                add(Mutant::Name, operand, bytesOf(best), node["operator"] ? node : Node());
        }
    }

    /// Or the member of something.
    static bool isCalled(const Token& token)
    {
        return token.text.data()[token.text.size()] == '(' || (token.line > 1 && token.text.data()[-1] == '.');
    }

    /// Gives whether it is one.
    bool changeConstant(Node node)
    {
        const QByteArray text = bytesOf(node.text().substr(0, 20));
        if (isOneOf(node, m_syntax.booleans)) {
            add(Mutant::Constant, node, text.toLower() == "true" ? m_syntax.falseLiteral : m_syntax.trueLiteral);
        } else if (isOneOf(node, m_syntax.integers)) {
            bool isWhole = false;
            const qint64 value = text.toInt(&isWhole);
            for (const int step : isWhole ? QList{1, -1} : QList<int>())
                add(Mutant::Constant, node, value + step < 0 ? "(-1)" : QByteArray::number(value + step));
        } else if (isOneOf(node, m_syntax.strings)) {
            add(Mutant::Constant, node,
                QByteArray(text.startsWith('b') ? "b" : "") + (text.size() > 2 ? R"("")" : R"("x")"));
        } else {
            return false;
        }
        return true;
    }

    const SourceFile& m_file;
    std::vector<int> m_lines;
    const MutantSyntax& m_syntax;
    const QRegularExpression m_numberType;
    const QRegularExpression m_stringType;
    std::vector<Mutant> m_mutants;
    QSet<QByteArray> m_made;
};

} // namespace

std::vector<Mutant> mutantsOf(const SourceFile& file, const QSet<int>& lines)
{
    if (!file.isParsed || !file.language->mutantSyntax)
        return {};
    const SyntaxTree tree(*file.language->grammar, file.text);
    return Mutator(file, lines).walk({tree.root(), file.text.constData()});
}

std::optional<Mutant> deliberateFailureAt(const SourceFile& file, qsizetype position)
{
    const MutantSyntax* syntax = file.language->mutantSyntax;
    if (!file.isParsed || !syntax)
        return std::nullopt;
    const SyntaxTree tree(*file.language->grammar, file.text);
    const auto isBlock = [&](TSNode node) { return isOneOf({node, file.text.constData()}, syntax->blocks); };
    TSNode node = ts_node_named_descendant_for_byte_range(tree.root(), position, position + 1);
    while (!ts_node_is_null(ts_node_parent(node)) && !isBlock(ts_node_parent(node)))
        node = ts_node_parent(node);
    if (ts_node_is_null(ts_node_parent(node)))
        return std::nullopt;
    const qsizetype start = ts_node_start_byte(node);
    const QByteArray indent = file.text.left(start).right(ts_node_start_point(node).column);
    const QByteArray gap = indent.trimmed().isEmpty() ? '\n' + indent : QByteArray("; ");
    return Mutant{Mutant::Call, int(ts_node_start_point(node).row) + 1, start, start, syntax->failure + gap};
}

} // namespace faultline
