// What kind of code it is: how much room it leaves for a mistake.
#include "ranking/signals/SignalTable.h"
#include "support/Tr.h"

namespace faultline {
namespace {

Values tokensOfKind(const SearchSpace& space, TokenKind kind)
{
    return space.perLine(
        [&](int line) { return std::ranges::count(space.itemsOf(line, &SourceFile::tokens), kind, &Token::kind); });
}

Values statementsOfKind(const SearchSpace& space, StatementKind kind)
{
    return space.perLine([&](int line) {
        const Statement* statement = space.statementOf(line);
        return statement && statement->kind == kind;
    });
}

void measureLogic(SignalTable& table)
{
    const SearchSpace& space = table.space;
    const Values branches = statementsOfKind(space, StatementKind::Branch);
    const Values branchCounts = space.total(branches);
    const Values arithmetic = tokensOfKind(space, TokenKind::Arithmetic);
    table.signal([&space, branches, branchCounts, arithmetic](int method, int line) {
        if (line >= 0 && (branches[line] > 0 || arithmetic[line] > 0))
            return Reason{branches[line] > 0 ? Tr::tr("It is a condition, where faults are common")
                                             : Tr::tr("It does arithmetic, where faults are common")};
        const int count = space.methods[method].end - space.methods[method].begin;
        if (count < 3 && branchCounts[method] == 0)
            return Reason();
        QString size = Tr::tr("%n line(s)", nullptr, count);
        if (branchCounts[method] > 0)
            size = Tr::tr("%1 with %n branch(es)", nullptr, int(branchCounts[method])).arg(size);
        return Reason{(space.hasSpectrum ? Tr::tr("It has room for a mistake: %1 that the failing tests run")
                                         : Tr::tr("It has room for a mistake: %1"))
                          .arg(size)};
    });
    const Values tokens = space.perLine([&](int line) { return space.itemsOf(line, &SourceFile::tokens).size(); });
    const Values depth =
        space.perLine([&](int line) { return space.statementOf(line) ? space.statementOf(line)->depth : 0; });
    const Values lines = space.perMethod([&](int m) { return space.methods[m].end - space.methods[m].begin; });
    const Values statements = space.perMethod(
        [&](int m) { return space.methods[m].method.file->statementLines(space.methods[m].method.index).size(); });
    table.addForMethods("lines", lines, SignalTable::Compared);
    table.addForMethods("statements", statements);
    table.addForMethods("shareRun", space.perMethod([&](int m) { return lines[m] / std::max(1.0F, statements[m]); }));
    table.addForMethods("tokens", space.total(tokens), SignalTable::Compared);
    table.addForMethods("longestLine", space.most(tokens));
    table.addForMethods("depth", space.most(depth));
    table.addForMethods("branches", branchCounts, SignalTable::Compared);
    table.addForMethods("loops", space.total(statementsOfKind(space, StatementKind::Loop)));
    table.addForMethods("cases", space.perMethod([&](int m) {
        const MethodRef method = space.methods[m].method;
        return std::ranges::count(onLines(method.file->statements, method->line, method->endLine), StatementKind::Case,
                                  &Statement::kind);
    }));
    table.addForMethods("returns", space.total(statementsOfKind(space, StatementKind::Return)));
    table.addForMethods("assignments", space.total(statementsOfKind(space, StatementKind::Assignment)));
    table.addForMethods("callStatements", space.total(statementsOfKind(space, StatementKind::Call)));
    table.addForMethods("declarations", space.total(statementsOfKind(space, StatementKind::Declaration)));
    table.addForMethods(
        "calls", space.total(space.perLine([&](int line) { return space.itemsOf(line, &SourceFile::calls).size(); })));
    table.addForLines("tokens", tokens, SignalTable::Compared);
    table.addForLines("depth", depth, SignalTable::Compared);
    table.addForLines("calls", space.perLine([&](int line) { return space.itemsOf(line, &SourceFile::calls).size(); }));
    const std::pair<const char*, TokenKind> kinds[] = {
        {"arithmetic", TokenKind::Arithmetic}, {"comparisons", TokenKind::Comparison}, {"logic", TokenKind::Logic},
        {"numbers", TokenKind::Number},        {"strings", TokenKind::String},         {"nulls", TokenKind::Null},
        {"booleans", TokenKind::Boolean}};
    for (const auto& [name, kind] : kinds) {
        const Values counts = tokensOfKind(space, kind);
        table.addForLines(name, counts);
        table.addForMethods(name, space.total(counts));
    }
    const std::pair<const char*, StatementKind> statementKinds[] = {{"isBranch", StatementKind::Branch},
                                                                    {"isLoop", StatementKind::Loop},
                                                                    {"isReturn", StatementKind::Return},
                                                                    {"isThrow", StatementKind::Throw},
                                                                    {"isCall", StatementKind::Call},
                                                                    {"isAssignment", StatementKind::Assignment},
                                                                    {"isDeclaration", StatementKind::Declaration},
                                                                    {"isJump", StatementKind::Jump}};
    for (const auto& [name, kind] : statementKinds)
        table.addForLines(name, statementsOfKind(space, kind));
}

void measurePosition(SignalTable& table)
{
    const SearchSpace& space = table.space;
    const auto placeOf = [&space](int line) -> const SearchSpace::Place& {
        return space.methods[space.lines[line].method];
    };
    table.signal([&space, placeOf](int, int line) {
        if (line < 0 || !space.hasSpectrum || line + 1 != placeOf(line).end)
            return Reason();
        return Reason{Tr::tr("It is the last line of its method that the failing tests run")};
    });
    // The statements between two lines of the search space: code that the failing tests passed by.
    const auto skippedBetween = [&](int line, int first, int last) {
        return first > last ? 0 : onLines(space.fileOf(line).statements, first, last).size();
    };
    table.addForLines("fromStart", space.perLine([&](int line) { return line - placeOf(line).begin; }));
    table.addForLines("fromEnd", space.perLine([&](int line) { return placeOf(line).end - 1 - line; }));
    table.addForLines("position", space.perLine([&](int line) {
        return (line - placeOf(line).begin + 0.5) / (placeOf(line).end - placeOf(line).begin);
    }));
    table.addForLines("skippedAfter", space.perLine([&](int line) {
        return skippedBetween(line, space.lines[line].number + 1,
                              line + 1 < placeOf(line).end ? space.lines[line + 1].number - 1
                                                           : placeOf(line).method->endLine);
    }));
    table.addForLines("skippedBefore", space.perLine([&](int line) {
        return skippedBetween(
            line, line > placeOf(line).begin ? space.lines[line - 1].number + 1 : placeOf(line).method->line,
            space.lines[line].number - 1);
    }));
    table.addForLines("continues", space.perLine([&](int line) {
        return space.statementOf(line) ? space.lines[line].number - space.statementOf(line)->line : -1;
    }));
    table.addForLines("parentKind", space.perLine([&](int line) {
        const Statement* statement = space.statementOf(line);
        return statement && statement->parent >= 0 ? int(space.fileOf(line).statements[statement->parent].kind) : -1;
    }));
}

void measureRole(SignalTable& table)
{
    const SearchSpace& space = table.space;
    table.signal([](int, int) { return Reason(); });
    const auto add = [&](const char* name, auto measure) {
        table.addForMethods(name, space.perMethod([&](int m) { return measure(space.methods[m].method); }));
    };
    add("parameters", [](MethodRef method) { return method->parameters; });
    add("isConstructor", [](MethodRef method) { return method->isConstructor; });
    add("isLooseCode", [](MethodRef method) { return method->isLooseCode; });
    add("visibility", [](MethodRef method) { return int(method->isPublic) - int(method->isPrivate); });
    add("isStatic", [](MethodRef method) { return method->isStatic; });
    add("isNested", [](MethodRef method) { return method.owner().name.contains('.'); });
    add("returnsNothing", [](MethodRef method) { return method->returnType == "void"; });
    add("returnsTruth", [](MethodRef method) { return method->returnType.starts_with("bool"); });
    add("fileMethods", [](MethodRef method) { return method.file->methods.size(); });
    // These run when a test has failed already, to word its message, which makes coverage blame them.
    add("describes", [](MethodRef method) {
        return method->name.startsWith("toString") || method->name == "__repr__" || method->name == "__str__" ||
               method->name == "operator<<" || method.owner().name.endsWith("Exception") ||
               method.owner().name.endsWith("Error");
    });
}

} // namespace

void measureShape(SignalTable& table)
{
    measureLogic(table);
    measurePosition(table);
    measureRole(table);
}

} // namespace faultline
