// What kind of code it is: how much room it leaves for a mistake.
#include "ranking/signals/Sheet.h"
#include "support/Tr.h"

namespace faultline {
namespace {

Values tokensOfKind(const Scene& scene, TokenKind kind)
{
    return scene.perLine(
        [&](int line) { return std::ranges::count(scene.itemsOf(line, &SourceFile::tokens), kind, &Token::kind); });
}

Values statementsOfKind(const Scene& scene, StatementKind kind)
{
    return scene.perLine([&](int line) {
        const Statement* statement = scene.statementOf(line);
        return statement && statement->kind == kind;
    });
}

void measureLogic(Sheet& sheet)
{
    const Scene& scene = sheet.scene;
    const Values branches = statementsOfKind(scene, StatementKind::Branch);
    const Values branchCounts = scene.total(branches);
    const Values arithmetic = tokensOfKind(scene, TokenKind::Arithmetic);
    sheet.signal([&scene, branches, branchCounts, arithmetic](int method, int line) {
        if (line >= 0 && (branches[line] > 0 || arithmetic[line] > 0))
            return Reason{branches[line] > 0 ? Tr::tr("It is a condition, where faults are common")
                                             : Tr::tr("It does arithmetic, where faults are common")};
        const int count = scene.methods[method].end - scene.methods[method].begin;
        if (count < 3 && branchCounts[method] == 0)
            return Reason();
        QString size = Tr::tr("%n line(s)", nullptr, count);
        if (branchCounts[method] > 0)
            size = Tr::tr("%1 with %n branch(es)", nullptr, int(branchCounts[method])).arg(size);
        return Reason{(scene.hasSpectrum ? Tr::tr("It has room for a mistake: %1 that the failing tests run")
                                         : Tr::tr("It has room for a mistake: %1"))
                          .arg(size)};
    });
    const Values tokens = scene.perLine([&](int line) { return scene.itemsOf(line, &SourceFile::tokens).size(); });
    const Values depth =
        scene.perLine([&](int line) { return scene.statementOf(line) ? scene.statementOf(line)->depth : 0; });
    const Values lines = scene.perMethod([&](int m) { return scene.methods[m].end - scene.methods[m].begin; });
    const Values statements = scene.perMethod(
        [&](int m) { return scene.methods[m].method.file->statementLines(scene.methods[m].method.index).size(); });
    sheet.addForMethods("lines", lines, Sheet::Compared);
    sheet.addForMethods("statements", statements);
    sheet.addForMethods("shareRun", scene.perMethod([&](int m) { return lines[m] / std::max(1.0F, statements[m]); }));
    sheet.addForMethods("tokens", scene.total(tokens), Sheet::Compared);
    sheet.addForMethods("longestLine", scene.most(tokens));
    sheet.addForMethods("depth", scene.most(depth));
    sheet.addForMethods("branches", branchCounts, Sheet::Compared);
    sheet.addForMethods("loops", scene.total(statementsOfKind(scene, StatementKind::Loop)));
    sheet.addForMethods("cases", scene.perMethod([&](int m) {
        const MethodRef method = scene.methods[m].method;
        return std::ranges::count(onLines(method.file->statements, method->line, method->endLine), StatementKind::Case,
                                  &Statement::kind);
    }));
    sheet.addForMethods("returns", scene.total(statementsOfKind(scene, StatementKind::Return)));
    sheet.addForMethods("assignments", scene.total(statementsOfKind(scene, StatementKind::Assignment)));
    sheet.addForMethods("callStatements", scene.total(statementsOfKind(scene, StatementKind::Call)));
    sheet.addForMethods("declarations", scene.total(statementsOfKind(scene, StatementKind::Declaration)));
    sheet.addForMethods(
        "calls", scene.total(scene.perLine([&](int line) { return scene.itemsOf(line, &SourceFile::calls).size(); })));
    sheet.addForLines("tokens", tokens, Sheet::Compared);
    sheet.addForLines("depth", depth, Sheet::Compared);
    sheet.addForLines("calls", scene.perLine([&](int line) { return scene.itemsOf(line, &SourceFile::calls).size(); }));
    const std::pair<const char*, TokenKind> kinds[] = {
        {"arithmetic", TokenKind::Arithmetic}, {"comparisons", TokenKind::Comparison}, {"logic", TokenKind::Logic},
        {"numbers", TokenKind::Number},        {"strings", TokenKind::String},         {"nulls", TokenKind::Null},
        {"booleans", TokenKind::Boolean}};
    for (const auto& [name, kind] : kinds) {
        const Values counts = tokensOfKind(scene, kind);
        sheet.addForLines(name, counts);
        sheet.addForMethods(name, scene.total(counts));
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
        sheet.addForLines(name, statementsOfKind(scene, kind));
}

void measurePosition(Sheet& sheet)
{
    const Scene& scene = sheet.scene;
    const auto placeOf = [&scene](int line) -> const Scene::Place& { return scene.methods[scene.lines[line].method]; };
    sheet.signal([&scene, placeOf](int, int line) {
        if (line < 0 || !scene.hasSpectrum || line + 1 != placeOf(line).end)
            return Reason();
        return Reason{Tr::tr("It is the last line of its method that the failing tests run")};
    });
    // The statements between two lines of the scene: code that the failing tests passed by.
    const auto skippedBetween = [&](int line, int first, int last) {
        return first > last ? 0 : onLines(scene.fileOf(line).statements, first, last).size();
    };
    sheet.addForLines("fromStart", scene.perLine([&](int line) { return line - placeOf(line).begin; }));
    sheet.addForLines("fromEnd", scene.perLine([&](int line) { return placeOf(line).end - 1 - line; }));
    sheet.addForLines("position", scene.perLine([&](int line) {
        return (line - placeOf(line).begin + 0.5) / (placeOf(line).end - placeOf(line).begin);
    }));
    sheet.addForLines("skippedAfter", scene.perLine([&](int line) {
        return skippedBetween(line, scene.lines[line].number + 1,
                              line + 1 < placeOf(line).end ? scene.lines[line + 1].number - 1
                                                           : placeOf(line).method->endLine);
    }));
    sheet.addForLines("skippedBefore", scene.perLine([&](int line) {
        return skippedBetween(
            line, line > placeOf(line).begin ? scene.lines[line - 1].number + 1 : placeOf(line).method->line,
            scene.lines[line].number - 1);
    }));
    sheet.addForLines("continues", scene.perLine([&](int line) {
        return scene.statementOf(line) ? scene.lines[line].number - scene.statementOf(line)->line : -1;
    }));
    sheet.addForLines("parentKind", scene.perLine([&](int line) {
        const Statement* statement = scene.statementOf(line);
        return statement && statement->parent >= 0 ? int(scene.fileOf(line).statements[statement->parent].kind) : -1;
    }));
}

void measureRole(Sheet& sheet)
{
    const Scene& scene = sheet.scene;
    sheet.signal([](int, int) { return Reason(); });
    const auto add = [&](const char* name, auto measure) {
        sheet.addForMethods(name, scene.perMethod([&](int m) { return measure(scene.methods[m].method); }));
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

void measureShape(Sheet& sheet)
{
    measureLogic(sheet);
    measurePosition(sheet);
    measureRole(sheet);
}

} // namespace faultline
