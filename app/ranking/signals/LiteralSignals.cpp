// Exact text that the code has in common with the failure: messages, constants and compared values.
#include "ranking/signals/SignalTable.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <cmath>
#include <map>
#include <set>

namespace faultline {
namespace {

std::string_view contentOf(const Token& token)
{
    const size_t quote = token.text.find_first_of("\"'");
    if (token.kind != TokenKind::String || quote == std::string_view::npos || token.text.size() < quote + 2)
        return token.text;
    return token.text.substr(quote + 1, token.text.size() - quote - 2);
}

/// The best match of each line, and the text that made it.
struct Matches {
    Values strengths;
    std::vector<std::string_view> texts;
};

template <typename Strength>
Matches matchTokens(const SearchSpace& space, Strength strengthOf)
{
    Matches matches{Values(space.lines.size()), std::vector<std::string_view>(space.lines.size())};
    for (int line = 0; line < int(space.lines.size()); ++line) {
        for (const Token& token : space.itemsOf(line, &SourceFile::tokens)) {
            if (const float strength = strengthOf(token); strength > matches.strengths[line]) {
                matches.strengths[line] = strength;
                matches.texts[line] = token.text;
            }
        }
    }
    return matches;
}

void addSignal(SignalTable& table, const char* name, const QString& sentence, const Matches& matches)
{
    const SearchSpace& space = table.space;
    table.signal([&space, sentence, matches](int method, int line) {
        const int shown = line < 0 ? space.bestLine(method, matches.strengths) : line;
        if (matches.strengths[shown] == 0)
            return Reason();
        return Reason{sentence.arg(elided(toString(matches.texts[shown]), 50)), {linkTo(space.locationOf(shown))}};
    });
    table.addForLines(name, matches.strengths, SignalTable::Compared);
    table.addForMethods(name, space.most(matches.strengths), SignalTable::Compared);
}

/// The longest stretch of a literal, between its placeholders, that `message` has.
size_t quotedLength(std::string_view literal, const std::string& message)
{
    size_t longest = 0;
    for (size_t start = 0; start < literal.size();) {
        const size_t end = std::min(literal.find_first_of("{}%\\", start), literal.size());
        const std::string_view piece = literal.substr(start, end - start);
        if (piece.size() >= 6 && piece.size() > longest && message.find(piece) != std::string::npos)
            longest = piece.size();
        start = end + (end < literal.size() && literal[end] != '{' && literal[end] != '}' ? 2 : 1);
    }
    return longest;
}

/// Who wrote the failure's message, or the one that the test waited for: directly, or through a named constant.
Matches matchMessages(const SignalTable& table)
{
    const SearchSpace& space = table.space;
    std::string said;
    for (size_t index = 0; index < space.symptoms.size(); ++index) {
        const Symptom& symptom = *space.symptoms[index];
        said += symptom.rootCause().message.left(600).toStdString() + '\n';
        for (const TestFlow::Step& step : table.flows[index].steps) {
            for (const Token& token : onLines(symptom.testMethod.file->tokens, step.line, step.lastLine))
                said += step.bearing == 1 && token.kind == TokenKind::String ? contentOf(token).substr(0, 300) : "";
        }
    }
    const auto strengthOf = [&](const Token& token) {
        return token.kind == TokenKind::String ? std::log1p(float(quotedLength(contentOf(token), said))) : 0;
    };
    std::map<std::string_view, float> constants;
    std::set<const SourceFile*> files;
    for (const SearchSpace::Place& place : space.methods) {
        const SourceFile& file = *place.method.file;
        for (const Write& write : files.insert(&file).second ? std::span(file.writes) : std::span<const Write>()) {
            const Statement* statement = file.statementAt(write.line);
            if (!statement || !file.methods[file.methodAt(write.line)].isLooseCode)
                continue;
            for (const Token& token : onLines(file.tokens, statement->line, statement->headEnd)) {
                if (const float strength = strengthOf(token); strength > 0)
                    constants[write.name] = std::max(constants[write.name], strength);
            }
        }
    }
    return matchTokens(space, [&](const Token& token) {
        const auto constant = constants.find(token.text);
        return constant == constants.end() ? strengthOf(token) : constant->second;
    });
}

/// Constants, types and literals that the failing statements spell just as the code does, the rarer the better.
Matches matchTestTokens(const SignalTable& table)
{
    const SearchSpace& space = table.space;
    std::unordered_map<std::string_view, float> bearings;
    for (size_t index = 0; index < space.symptoms.size(); ++index) {
        const MethodRef test = space.symptoms[index]->testMethod;
        const auto add = [&](int first, int last, float bearing) {
            for (const Token& token : onLines(test.file->tokens, first, last)) {
                const bool isVariable = token.kind == TokenKind::Name && !token.text.empty() && token.text[0] >= 'a';
                const bool isLiteral = token.kind == TokenKind::String || token.kind == TokenKind::Number;
                if (isLiteral || (token.isIdentifier() && !isVariable))
                    bearings[contentOf(token)] = std::max(bearings[contentOf(token)], bearing);
            }
        };
        if (test)
            add(test->line, test->endLine, 0.3F);
        for (const TestFlow::Step& step : table.flows[index].steps)
            add(step.line, step.lastLine, step.bearing);
    }
    std::unordered_map<std::string_view, int> uses;
    matchTokens(space, [&](const Token& token) {
        if (bearings.contains(contentOf(token)))
            ++uses[contentOf(token)];
        return 0.0F;
    });
    return matchTokens(space, [&](const Token& token) {
        const auto count = uses.find(contentOf(token));
        return count == uses.end() ? 0 : bearings[count->first] / std::sqrt(float(count->second));
    });
}

/// What is left of two compared values once their common start and end are gone.
std::string differenceOf(const Symptom& symptom)
{
    const std::string expected = symptom.expected.toStdString();
    const std::string actual = symptom.actual.toStdString();
    const auto start = size_t(std::ranges::mismatch(expected, actual).in1 - expected.begin());
    const auto end = size_t(std::mismatch(expected.rbegin(), expected.rend() - ptrdiff_t(start), actual.rbegin(),
                                          actual.rend() - ptrdiff_t(start))
                                .first -
                            expected.rbegin());
    // A little on either side keeps the word that the difference is in.
    const size_t from = start - std::min<size_t>(start, 3);
    const auto middle = [&](const std::string& text) {
        return text.substr(from, std::min<size_t>(text.size() - end - from + 3, 120));
    };
    return middle(expected) + '\n' + middle(actual);
}

Matches matchDifferences(const SearchSpace& space)
{
    std::string differences;
    for (const Symptom* symptom : space.symptoms)
        differences += differenceOf(*symptom) + '\n';
    return matchTokens(space, [&](const Token& token) {
        const std::string_view text = contentOf(token);
        const bool isValue = token.kind == TokenKind::String || token.kind == TokenKind::Null ||
                             token.kind == TokenKind::Boolean || (token.kind == TokenKind::Name && text == "NaN");
        return isValue && !text.empty() && differences.find(text) != std::string::npos ? std::log1p(float(text.size()))
                                                                                       : 0;
    });
}

} // namespace

void measureLiterals(SignalTable& table)
{
    addSignal(table, "message", Tr::tr("It holds text that the failure shows: %1"), matchMessages(table));
    addSignal(table, "test", Tr::tr("It and the failing test both use %1"), matchTestTokens(table));
    addSignal(table, "difference", Tr::tr("Its %1 occurs where the expected and actual values differ"),
              matchDifferences(table.space));
}

} // namespace faultline
