#include "ranking/views/ViewInputs.h"

#include "support/Spans.h"

#include <QHash>

#include <array>
#include <bit>

namespace faultline {
namespace {

/// The rest of a long table or argument list adds time and no knowledge.
constexpr size_t mostTokensRead = 40;
constexpr size_t mostCallsRead = 6;
constexpr size_t longestTerm = 24;

class TermList {
public:
    TermList() { m_text.reserve(384); }

    /// One term, of these parts in lower case.
    void add(std::string_view first, std::string_view second = {}, std::string_view third = {})
    {
        if (!m_text.empty())
            m_text += ' ';
        for (const std::string_view part : {first, second, third}) {
            for (const char letter : part.substr(0, longestTerm))
                m_text += isCapital(letter) ? char(letter + 'a' - 'A') : letter > ' ' ? letter : '_';
        }
    }

    /// Exact up to 3, and then in steps that grow by half.
    void addCount(std::string_view name, size_t count)
    {
        const size_t bits = std::bit_width(count);
        const size_t step = count < 4 ? count : 2 * bits - 2 + (count >> (bits - 2) & 1);
        add(name, std::to_string(std::min<size_t>(step, 14)));
    }

    /// "maxHTTPSize_2" is "max", "http" and "size".
    void addWords(std::string_view prefix, std::string_view name)
    {
        size_t start = 0;
        for (size_t end = 0; end <= name.size(); ++end) {
            const bool isLetter = end < name.size() && (isCapital(name[end]) || isSmall(name[end]));
            const bool startsWord = isLetter && end > start && isCapital(name[end]) &&
                                    (isSmall(name[end - 1]) || (end + 1 < name.size() && isSmall(name[end + 1])));
            if (isLetter && !startsWord)
                continue;
            if (end > start)
                add(prefix, name.substr(start, end - start));
            start = isLetter ? end : end + 1;
        }
    }

    std::string take() { return std::move(m_text); }

private:
    static bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }
    static bool isSmall(char letter) { return letter >= 'a' && letter <= 'z'; }

    std::string m_text;
};

std::string_view termFor(StatementKind kind)
{
    static constexpr std::array names = {"other", "declaration", "assignment", "call", "branch", "loop",
                                         "case",  "return",      "throw",      "jump", "try",    "assert"};
    return size_t(kind) < names.size() ? names[size_t(kind)] : names[0];
}

std::string_view shapeOfString(std::string_view text)
{
    if (text.size() <= 4)
        return text.size() <= 2 ? "$empty" : "$character";
    if (text.find_first_of("\\^[*") != std::string_view::npos)
        return "$pattern";
    if (text.find_first_of("%{") != std::string_view::npos)
        return "$format";
    return text.find(' ') == std::string_view::npos ? "$key" : "$prose";
}

/// The token without what is particular to a project or a language.
std::string_view shapeOf(const Token& token)
{
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 8> synonyms = {{{"and", "&&"},
                                                                                               {"or", "||"},
                                                                                               {"not", "!"},
                                                                                               {"===", "=="},
                                                                                               {"!==", "!="},
                                                                                               {"is", "=="},
                                                                                               {"is not", "!="},
                                                                                               {"if", "?"}}};
    switch (token.kind) {
    case TokenKind::Name:
        return "$name";
    case TokenKind::Type:
        return "$type";
    case TokenKind::String:
        return shapeOfString(token.text);
    case TokenKind::Number:
        return token.text == "0" || token.text == "1" || token.text == "2" ? token.text : "$number";
    case TokenKind::Null:
        return "null";
    default:
        const auto synonym = std::ranges::find_if(synonyms, [&](const auto& pair) { return pair.first == token.text; });
        return synonym == synonyms.end() ? token.text : synonym->second;
    }
}

class MethodReader {
public:
    explicit MethodReader(MethodRef method) : m_method(method), m_file(*method.file)
    {
        for (const int line : m_file.statementLines(method.index))
            m_statements.push_back(&onLines(m_file.statements, line, line).front());
        for (int position = 0; position < int(m_statements.size()); ++position) {
            for (const Token& token : tokensOf(position)) {
                if (token.isIdentifier())
                    m_names[viewOf(token.text)].addUse(position);
            }
        }
        const int body = m_statements.empty() ? method->line : m_statements.front()->line;
        for (const Token& token : onLines(m_file.tokens, method->line, method->isLooseCode ? 0 : body - 1)) {
            if (token.kind == TokenKind::Name)
                m_names[viewOf(token.text)].isParameter = true;
        }
    }

    ViewInputs read()
    {
        ViewInputs inputs{methodTerms(), {}};
        for (int position = 0; position < int(m_statements.size()); ++position) {
            TermList terms;
            addCode(terms, position);
            addCalls(terms, position);
            addPlace(terms, position);
            addFlow(terms, position);
            inputs.statements.push_back({m_statements[position]->line, parentOf(position), terms.take()});
        }
        return inputs;
    }

private:
    struct Name {
        /// How many statements hold it, and the last of them.
        int uses = 0;
        int lastUse = -1;
        /// The latest of the statements read so far that wrote it.
        int lastWrite = -1;
        bool isParameter = false;

        void addUse(int position)
        {
            if (lastUse != position)
                ++uses;
            lastUse = position;
        }
    };

    static QByteArrayView viewOf(std::string_view text) { return {text.data(), qsizetype(text.size())}; }

    template <typename Item>
    std::span<const Item> inHead(const std::vector<Item>& items, int position) const
    {
        return onLines(items, m_statements[position]->line, m_statements[position]->headEnd);
    }

    std::span<const Token> tokensOf(int position) const
    {
        return atMost(mostTokensRead, inHead(m_file.tokens, position));
    }

    /// How many of the method's statements start on this line or above it.
    int countUpTo(int line) const
    {
        return int(std::ranges::upper_bound(m_statements, line, {}, &Statement::line) - m_statements.begin());
    }

    int parentOf(int position) const
    {
        const int parent = m_statements[position]->parent;
        return parent < 0 ? -1 : std::min(countUpTo(m_file.statements[parent].line), position) - 1;
    }

    std::string methodTerms() const
    {
        TermList terms;
        terms.addWords("method:", m_method->name.toStdString());
        terms.addCount("statements:", m_statements.size());
        terms.addCount("parameters:", m_method->parameters);
        if (m_method->isConstructor)
            terms.add("is:constructor");
        return terms.take();
    }

    void addCode(TermList& terms, int position) const
    {
        std::string_view previous = termFor(m_statements[position]->kind);
        terms.add("kind:", previous);
        terms.addCount("tokens:", inHead(m_file.tokens, position).size());
        for (const Token& token : tokensOf(position)) {
            const std::string_view shape = shapeOf(token);
            if (token.isIdentifier())
                terms.addWords({}, token.text);
            else
                terms.add(shape);
            if (shape != "$name" || previous != "$name")
                terms.add(previous, ":", shape);
            previous = shape;
        }
    }

    void addCalls(TermList& terms, int position) const
    {
        const std::span<const Call> calls = inHead(m_file.calls, position);
        terms.addCount("calls:", calls.size());
        for (const Call& call : atMost(mostCallsRead, calls)) {
            terms.add("call:", call.name);
            terms.addCount(call.receiver.empty() ? "own-arguments:" : "arguments:", call.arguments);
        }
    }

    void addPlace(TermList& terms, int position) const
    {
        const Statement& statement = *m_statements[position];
        terms.addCount("depth:", statement.depth);
        terms.addCount("above:", position);
        terms.addCount("below:", m_statements.size() - 1 - position);
        const int end = countUpTo(statement.endLine);
        if (end > position + 1)
            terms.addCount("holds:", end - position - 1);
        if (end == int(m_statements.size()) || m_statements[end]->depth < statement.depth)
            terms.add("is:last-in-block");
        if (position == 0)
            return;
        if (m_statements[position - 1]->depth > statement.depth)
            terms.add("is:after-block");
        const auto isAlike = [](const Token& one, const Token& other) { return one.kind == other.kind; };
        if (m_statements[position - 1]->kind == statement.kind &&
            std::ranges::equal(tokensOf(position - 1), tokensOf(position), isAlike))
            terms.add("is:like-previous");
    }

    /// Where its names come from and go to. Statements must be read in order.
    void addFlow(TermList& terms, int position)
    {
        size_t parameters = 0;
        size_t unique = 0;
        int latestWrite = -1;
        for (const Token& token : tokensOf(position)) {
            if (!token.isIdentifier())
                continue;
            const Name name = m_names.value(viewOf(token.text));
            parameters += name.isParameter ? 1 : 0;
            unique += name.uses == 1 ? 1 : 0;
            latestWrite = std::max(latestWrite, name.lastWrite);
        }
        terms.addCount("from-parameters:", parameters);
        terms.addCount("unique-names:", unique);
        if (latestWrite >= 0)
            terms.addCount("since-write:", position - latestWrite);
        for (const Write& write : atMost(2, inHead(m_file.writes, position))) {
            Name& name = m_names[viewOf(write.name)];
            const bool isRewrite = name.lastWrite >= 0 || name.isParameter;
            terms.addCount(write.isMember ? "sets-member:" : isRewrite ? "resets:" : "sets:", name.uses);
            name.lastWrite = position;
        }
    }

    MethodRef m_method;
    const SourceFile& m_file;
    std::vector<const Statement*> m_statements;
    QHash<QByteArrayView, Name> m_names;
};

} // namespace

ViewInputs viewInputsOf(MethodRef method)
{
    return MethodReader(method).read();
}

} // namespace faultline
