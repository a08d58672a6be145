#include "ranking/signals/TestCalls.h"

#include <map>
#include <set>

namespace faultline {
namespace {

/// For each name, the number of the file's methods that use it.
std::map<std::string_view, int> usersOfNames(const SourceFile& file)
{
    std::map<std::string_view, int> users;
    std::map<std::string_view, int> lastUser;
    for (const Token& token : file.tokens) {
        if (token.isIdentifier() &&
            std::exchange(lastUser[token.text], file.methodAt(token.line)) != file.methodAt(token.line))
            ++users[token.text];
    }
    return users;
}

} // namespace

TestCalls::TestCalls(const SearchSpace& space, const CallGraph& graph, std::span<const TestFlow> flows)
    : sites(space.methods.size())
{
    const std::array all = {&failing, &feeding,       &anywhere, &acting,
                            &unusual, &checkedBefore, &byHelper, &byFailingHelper};
    for (Values* values : all)
        values->resize(space.methods.size());
    std::map<const SourceFile*, std::map<std::string_view, int>> users;
    for (size_t index = 0; index < space.symptoms.size(); ++index) {
        const Symptom& symptom = *space.symptoms[index];
        std::map<std::pair<Values*, int>, float> own;
        const auto mark = [&](Values& values, const CallGraph::Edge& edge, float weight) {
            float& value = own[{&values, edge.method}];
            value = std::max(value, weight * edge.weight);
        };
        const auto note = [&](const CallGraph::Edge& edge, MethodRef caller, Kind kind) {
            if (edge.isCertain && kind > sites[edge.method].kind && space.isRunBy(edge.method, symptom))
                sites[edge.method] = {kind, {caller.file->path, edge.number}, &symptom};
        };
        const MethodRef test = symptom.testMethod;
        if (test && !users.contains(test.file))
            users[test.file] = usersOfNames(*test.file);
        for (const TestFlow::Step& step : flows[index].steps) {
            std::vector<CallGraph::Edge> edges = graph.callsOn(test, step.line, step.lastLine);
            std::ranges::copy(graph.implicitCallsOn(test, step.line, step.lastLine), std::back_inserter(edges));
            const bool hasFailed = step.line <= symptom.failingLine && symptom.failingLine <= step.lastLine;
            for (const CallGraph::Edge& edge : edges) {
                const std::string name = space.methods[edge.method].method.calledName().toStdString();
                const auto used = users[test.file].find(name);
                mark(anywhere, edge, 1);
                mark(feeding, edge, step.bearing);
                mark(failing, edge, step.bearing == 1);
                mark(acting, edge, step.isCheck ? 0 : step.bearing);
                mark(unusual, edge,
                     step.bearing / float(used == users[test.file].end() ? 2 : std::max(1, used->second)));
                mark(checkedBefore, edge, step.isPassedCheck);
                note(edge, test,
                     hasFailed                                     ? Failing
                     : step.bearing > 0 && symptom.failingLine > 0 ? Feeding
                                                                   : Anywhere);
            }
        }
        for (const MethodRef helper : symptom.helpers) {
            for (const CallGraph::Edge& edge : graph.callsOn(helper, helper->line, helper->endLine)) {
                mark(byHelper, edge, 1);
                note(edge, helper, ByHelper);
            }
        }
        for (const ProjectFrame& frame : symptom.frames) {
            if (frame.method == test || !space.bug.isTestCode(frame.method))
                continue;
            for (const CallGraph::Edge& edge : graph.callsOn(frame.method, frame.line - 1, frame.line + 1))
                mark(byFailingHelper, edge, 1);
        }
        for (const auto& [key, value] : own)
            (*key.first)[key.second] += value / float(space.symptoms.size());
    }
}

} // namespace faultline
