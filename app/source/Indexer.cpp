#include "source/Indexer.h"

#include "source/languages/Grammar.h"
#include "support/Folders.h"

#include <QHash>

#include <mutex>

namespace faultline {
namespace {

/// A Grammar's tables by symbol number, since looking up each node's type by name would take most of the time.
struct Symbol {
    unsigned roles = 0;
    std::optional<StatementKind> statement;
    std::optional<TokenKind> token;
    std::optional<TokenKind> asOperator;

    bool has(Role role) const { return roles >> unsigned(role) & 1; }
};

std::optional<TokenKind> operatorKind(const QString& text)
{
    static const QStringList comparisons = QString("< > <= >= == != === !== <=> instanceof is in").split(' ');
    static const QStringList logic = QString("&& || ?? ! ? and or not if").split(' ');
    static const QStringList arithmetic = QString("+ - * / % ** // & | ^ ~ << >> >>> ++ --").split(' ');
    if (comparisons.contains(text) || text == "not in" || text == "is not")
        return TokenKind::Comparison;
    if (logic.contains(text))
        return TokenKind::Logic;
    if (arithmetic.contains(text.endsWith('=') ? text.chopped(1) : text))
        return TokenKind::Arithmetic;
    return std::nullopt;
}

const std::vector<Symbol>& symbolsOf(const Grammar& grammar)
{
    static std::mutex mutex;
    static std::map<const Grammar*, std::vector<Symbol>> tables;
    const std::lock_guard lock(mutex);
    std::vector<Symbol>& symbols = tables[&grammar];
    for (size_t number = symbols.size(); number < ts_language_symbol_count(grammar.treeSitter); ++number) {
        const char* name = ts_language_symbol_name(grammar.treeSitter, TSSymbol(number));
        Symbol& symbol = symbols.emplace_back();
        if (ts_language_symbol_type(grammar.treeSitter, TSSymbol(number)) != TSSymbolTypeRegular) {
            symbol.asOperator = operatorKind(name);
            continue;
        }
        for (auto [role, end] = grammar.roles.equal_range(name); role != end; ++role)
            symbol.roles |= 1U << unsigned(role->second);
        if (const auto statement = grammar.statements.find(name); statement != grammar.statements.end())
            symbol.statement = statement->second;
        if (const auto token = grammar.tokens.find(name); token != grammar.tokens.end())
            symbol.token = token->second;
    }
    return symbols;
}

class Walker {
public:
    Walker(const Grammar& grammar, SourceFile& file) : m_grammar(grammar), m_symbols(symbolsOf(grammar)), m_file(file)
    {
    }

    /// Without recursion, so that deep nesting cannot overflow the stack.
    void walk(TSNode root)
    {
        TSTreeCursor cursor = ts_tree_cursor_new(root);
        std::vector<Scope> path = {Scope()};
        while (!path.empty()) {
            const std::optional<Scope> inner = enter(ts_tree_cursor_current_node(&cursor), path.back());
            if (inner && ts_tree_cursor_goto_first_child(&cursor)) {
                path.push_back(*inner);
                continue;
            }
            while (!path.empty() && !ts_tree_cursor_goto_next_sibling(&cursor)) {
                ts_tree_cursor_goto_parent(&cursor);
                path.pop_back();
            }
        }
        ts_tree_cursor_delete(&cursor);
    }

private:
    struct Scope {
        Node node;
        int owner = 0;
        int statement = -1;
        bool inMethod = false;
        bool isTestCode = false;
        bool isOperation = false;
        /// A string is one token, but what it interpolates can make calls.
        bool inString = false;
    };

    /// Gives the scope for the node's children, or nothing if they are of no interest.
    std::optional<Scope> enter(TSNode raw, const Scope& outer)
    {
        static const Symbol error;
        const TSSymbol number = ts_node_symbol(raw);
        const Symbol& symbol = number < m_symbols.size() ? m_symbols[number] : error;
        const Node node(raw, m_file.text.constData());
        if (const auto call = symbol.has(Role::Call) ? m_grammar.readCall(node) : std::nullopt; call && call->line)
            m_file.calls.push_back(*call);
        if (outer.inString)
            return outer;
        Scope scope = outer;
        std::optional<StatementKind> statement = symbol.statement;
        if (!statement && m_grammar.statementKindAt && ts_node_is_named(raw) && !symbol.has(Role::Comment))
            statement = m_grammar.statementKindAt(node, outer.node);
        if (const auto token = outer.isOperation && symbol.asOperator ? symbol.asOperator : symbol.token) {
            if (statement)
                addStatement(node, *statement, scope);
            m_file.tokens.push_back({node.line(), *token, node.text()});
            return token == TokenKind::String ? std::optional(Scope{.inString = true}) : std::nullopt;
        }
        if (symbol.has(Role::Comment))
            return std::nullopt;
        scope.node = node;
        scope.isOperation = symbol.has(Role::Operation);
        const bool isDeclaration = symbol.has(Role::Class) || symbol.has(Role::Method);
        if (isDeclaration && m_grammar.isTestCode && m_grammar.isTestCode(node, outer.node))
            scope.isTestCode = true;
        if (isDeclaration && (!scope.inMethod || standsAlone(node, outer))) {
            if (symbol.has(Role::Class))
                addClass(node, scope);
            if (symbol.has(Role::Method))
                addMethod(node, outer.node, scope);
        }
        if (symbol.has(Role::Write))
            m_grammar.readWrites(node, m_file.writes);
        if (statement && !addStatement(node, *statement, scope))
            return std::nullopt;
        return scope;
    }

    /// What a test declares is a part of that test. A line has only one method, so the outer one keeps its first.
    bool standsAlone(Node node, const Scope& outer) const
    {
        return m_grammar.standsAlone && !m_isTestFile && node.line() > m_file.methods.back().line &&
               m_grammar.standsAlone(node, outer.node);
    }

    void addClass(Node node, Scope& scope)
    {
        std::optional<Class> declared = m_grammar.readClass(node);
        if (!declared)
            return;
        if (scope.owner != 0)
            declared->name.prepend(m_file.classes[scope.owner].name.right(200) + '.');
        if (declared->line == 0)
            declared->line = node.line();
        declared->endLine = node.endLine();
        scope.owner = int(m_file.classes.size());
        scope.statement = -1;
        scope.inMethod = false;
        m_classIds.insert(declared->simpleName(), scope.owner);
        m_file.methods.push_back({.name = m_grammar.looseCodeName,
                                  .owner = scope.owner,
                                  .line = declared->line,
                                  .endLine = declared->endLine,
                                  .isLooseCode = true,
                                  .isTestCode = scope.isTestCode});
        m_file.classes.push_back(std::move(*declared));
    }

    void addMethod(Node node, Node parent, Scope& scope)
    {
        std::optional<DeclaredMethod> declared = m_grammar.readMethod(node, parent);
        if (!declared)
            return;
        Method& method = declared->method;
        method.endLine = node.endLine();
        method.owner = scope.owner;
        method.isTestCode = scope.isTestCode;
        if (!declared->className.isEmpty()) {
            method.owner = m_classIds.value(declared->className, int(m_file.classes.size()));
            m_classIds.insert(declared->className, method.owner);
            if (method.owner == int(m_file.classes.size()))
                m_file.classes.push_back({declared->className, method.line});
            int& end = m_file.classes[method.owner].endLine;
            end = std::max(end, method.endLine);
        }
        m_file.methods.push_back(std::move(method));
        scope.inMethod = true;
        scope.statement = -1;
    }

    /// False for a doc string, which is a comment in all but syntax.
    bool addStatement(Node node, StatementKind kind, Scope& scope)
    {
        if (kind == StatementKind::Call) {
            const std::string_view content = node.firstChild().type();
            if (content == "string")
                return false;
            if (content.find("assignment") != std::string_view::npos || content == "update_expression")
                kind = StatementKind::Assignment;
        }
        Statement statement{node.line(), node.endLine(), node.endLine(), kind, scope.statement};
        if (scope.statement >= 0) {
            Statement& parent = m_file.statements[scope.statement];
            // The declaration in a for loop's head is part of the loop.
            if (parent.kind == StatementKind::Loop && kind == StatementKind::Declaration &&
                statement.line == parent.line)
                return true;
            parent.headEnd = std::clamp(statement.line - 1, parent.line, parent.headEnd);
            statement.depth = parent.depth + 1;
        }
        scope.statement = int(m_file.statements.size());
        m_file.statements.push_back(statement);
        return true;
    }

    const Grammar& m_grammar;
    const std::vector<Symbol>& m_symbols;
    SourceFile& m_file;
    const bool m_isTestFile = isTestPath(m_file.path);
    QHash<QString, int> m_classIds;
};

void parse(const Grammar& grammar, SourceFile& file)
{
    const SyntaxTree tree(grammar, file.text);
    if (!tree)
        return;
    Walker(grammar, file).walk(tree.root());
    std::ranges::stable_sort(file.calls, {}, &Call::line);
    std::ranges::stable_sort(file.writes, {}, &Write::line);
    file.isParsed = true;
}

void mapLines(SourceFile& file)
{
    file.methodOfLine.assign(file.lineCount + 2, 0);
    for (int index = 1; index < int(file.methods.size()); ++index) {
        const Method& method = file.methods[index];
        std::fill(&file.methodOfLine[method.line], &file.methodOfLine[std::min(method.endLine, file.lineCount) + 1],
                  index);
    }
    file.statementOfLine.assign(file.lineCount + 2, -1);
    for (int index = 0; index < int(file.statements.size()); ++index) {
        const Statement& statement = file.statements[index];
        for (int line = statement.line; line <= std::min(statement.headEnd, file.lineCount); ++line) {
            // In "if (a) b();" the line is the branch's.
            if (file.statementOfLine[line] < 0 || file.statements[file.statementOfLine[line]].line < line)
                file.statementOfLine[line] = index;
        }
    }
}

/// The name that a statement outside methods gives a value to; empty if it only declares, imports or runs something.
QString nameOfData(const SourceFile& file, const Statement& statement)
{
    const std::span<const Write> writes = onLines(file.writes, statement.line, statement.headEnd);
    const std::span<const Call> calls = onLines(file.calls, statement.line, statement.headEnd);
    const bool hasValue =
        !calls.empty() ||
        std::ranges::any_of(onLines(file.tokens, statement.line, statement.headEnd),
                            [](const Token& token) { return !token.isIdentifier() && token.kind != TokenKind::Null; });
    const bool assigns = statement.kind == StatementKind::Declaration || statement.kind == StatementKind::Assignment;
    if (!assigns || !hasValue || writes.empty() || std::ranges::count(calls, "require", &Call::name) > 0)
        return {};
    return toString(writes.front().name.substr(0, 200));
}

/// Takes the constants, tables and fields out of their class's loose code, so that each can be a suspect.
void addData(SourceFile& file)
{
    const auto declared = std::ssize(file.methods);
    int lastLine = 0;
    for (const Statement& statement : file.statements) {
        const int index = file.methodAt(statement.line);
        const Method around = file.methods[index];
        if (!around.isLooseCode || around.isTestCode || statement.parent >= 0 || statement.line <= lastLine ||
            (index > 0 && statement.line == around.line) || file.methodAt(statement.endLine) != index)
            continue;
        if (const QString name = nameOfData(file, statement); !name.isEmpty()) {
            lastLine = statement.endLine;
            file.methods.push_back({.name = name,
                                    .owner = around.owner,
                                    .line = statement.line,
                                    .endLine = statement.endLine,
                                    .isLooseCode = true,
                                    .isData = true});
        }
    }
    std::ranges::inplace_merge(file.methods.begin() + 1, file.methods.begin() + declared, file.methods.end(), {},
                               &Method::line);
}

QString moduleName(const SourceFile& file)
{
    const QString stem = fileNameOf(file.path).section('.', 0, -2);
    if (stem.isEmpty())
        return fileNameOf(file.path);
    return stem == file.language->folderModule && file.path.contains('/') ? fileNameOf(folderOf(file.path)) : stem;
}

} // namespace

std::unique_ptr<SourceFile> indexSource(const QString& path, QByteArray text)
{
    return indexSource(path, std::move(text), languageOf(path));
}

std::unique_ptr<SourceFile> indexSource(const QString& path, QByteArray text, const Language& language)
{
    auto file = std::make_unique<SourceFile>();
    file->path = path;
    file->language = &language;
    file->text = std::move(text);
    file->lineCount = int(file->text.count('\n'));
    if (!file->text.isEmpty() && !file->text.endsWith('\n'))
        ++file->lineCount;
    const Grammar* grammar = file->lineCount > 0 ? language.grammar : nullptr;
    const int endLine = std::max(1, file->lineCount);
    file->classes.push_back({moduleName(*file), 1, endLine});
    file->methods.push_back({.name = grammar ? grammar->looseCodeName : "<whole file>",
                             .line = 1,
                             .endLine = endLine,
                             .isLooseCode = true});
    // An extension may have other uses: Qt's translation files share TypeScript's.
    if (grammar && !file->text.startsWith("<?xml"))
        parse(*grammar, *file);
    if (isTestPath(path)) {
        for (Method& method : file->methods)
            method.isTestCode = true;
    }
    mapLines(*file);
    addData(*file);
    mapLines(*file);
    return file;
}

bool isIndexable(const QString& path)
{
    return languageOf(path).grammar != nullptr;
}

} // namespace faultline
