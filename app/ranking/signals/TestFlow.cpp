#include "ranking/signals/TestFlow.h"

#include <QRegularExpression>

#include <set>

namespace faultline {
namespace {

constexpr float fadePerStep = 0.7F;

bool calls(const SourceFile& file, const TestFlow::Step& step, std::initializer_list<std::string_view> prefixes)
{
    return std::ranges::any_of(onLines(file.calls, step.line, step.lastLine), [&](const Call& call) {
        return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return call.name.starts_with(prefix); });
    });
}

/// Walks back from the failure through the statements that set, or call a method on, a variable that it depends on.
void slice(const SourceFile& file, std::vector<TestFlow::Step>& steps)
{
    std::set<std::string_view> needed;
    float bearing = 1;
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        bool matters = step->bearing > 0;
        std::vector<std::string_view> replaced;
        for (const Write& write : onLines(file.writes, step->line, step->lastLine)) {
            if (needed.contains(write.name))
                matters = true;
            if (!write.isMember)
                replaced.push_back(write.name);
        }
        for (const Call& call : onLines(file.calls, step->line, step->lastLine)) {
            if (!step->isPassedCheck && needed.contains(call.receiver))
                matters = true;
        }
        if (!matters)
            continue;
        if (step->bearing == 0) {
            bearing *= fadePerStep;
            step->bearing = bearing;
        }
        for (const Token& token : onLines(file.tokens, step->line, step->lastLine)) {
            if (token.kind == TokenKind::Name)
                needed.insert(token.text);
        }
        for (const std::string_view name : replaced) {
            if (std::ranges::count(onLines(file.tokens, step->line, step->lastLine), name, &Token::text) == 1)
                needed.erase(name);
        }
    }
}

} // namespace

TestFlow traceTest(const Symptom& symptom)
{
    static const QRegularExpression noException(
        "Expected exception|DID NOT RAISE|not raised|nothing was thrown|throws nothing");
    TestFlow flow;
    flow.missesException = symptom.trace.first().message.contains(noException);
    const MethodRef test = symptom.testMethod;
    if (!test)
        return flow;
    const SourceFile& file = *test.file;
    for (const Statement& statement :
         onLines(file.statements, test->line, symptom.failingLine ? symptom.failingLine : test->endLine)) {
        TestFlow::Step step{statement.line, statement.headEnd};
        step.isPassedCheck =
            statement.kind == StatementKind::Assert || calls(file, step, {"assert", "ASSERT", "EXPECT"});
        if (flow.steps.empty() || flow.steps.back().line != step.line)
            flow.steps.push_back(step);
    }
    if (flow.steps.empty())
        return flow;
    flow.steps.back().bearing = 1;
    flow.steps.back().isPassedCheck = false;
    // Reaching fail() means that the statement before it should have thrown, or gone the other way.
    if (flow.steps.size() > 1 && calls(file, flow.steps.back(), {"fail"})) {
        flow.missesException = true;
        flow.steps.end()[-2].bearing = 1;
    }
    // Python points at the "with" line; what should have thrown comes after it.
    const Statement* failed = file.statementAt(flow.steps.back().line);
    if (flow.missesException && failed)
        flow.steps.back().lastLine = failed->endLine;
    slice(file, flow.steps);
    return flow;
}

} // namespace faultline
