// How the failing tests reach the code, and what it calls in turn.
#include "ranking/signals/Sheet.h"
#include "support/Tr.h"

#include <cmath>
#include <set>

namespace faultline {
namespace {

/// The methods that test code calls, each averaged over the failing tests.
struct Seeds {
    Values failing, feeding, anywhere, checkedBefore, byHelper, byFailingHelper;
    /// The call that bears most on a failure.
    std::vector<Location> sites;
};

Seeds seedsOf(const Sheet& sheet)
{
    const Scene& scene = sheet.scene;
    const Values none(scene.methods.size());
    Seeds seeds{none, none, none, none, none, none, std::vector<Location>(none.size())};
    Values siteBearings = none;
    for (size_t index = 0; index < scene.symptoms.size(); ++index) {
        const Symptom& symptom = *scene.symptoms[index];
        Seeds own{none, none, none, none, none, none};
        const auto mark = [&](Values& values, MethodRef caller, int first, int last, float weight) {
            for (const Call& call : onLines(caller.file->calls, first, last)) {
                for (const CallGraph::Edge& edge : sheet.graph.resolve(call, caller)) {
                    values[edge.method] = std::max(values[edge.method], weight * edge.weight);
                    const float bearing = &values == &own.feeding ? 1 + weight : 0.5F;
                    if (bearing >
                        std::exchange(siteBearings[edge.method], std::max(bearing, siteBearings[edge.method])))
                        seeds.sites[edge.method] = {caller.file->path, call.line};
                }
            }
        };
        for (const TestFlow::Step& step : sheet.flows[index].steps) {
            mark(own.anywhere, symptom.testMethod, step.line, step.lastLine, 1);
            mark(own.feeding, symptom.testMethod, step.line, step.lastLine, step.bearing);
            mark(own.failing, symptom.testMethod, step.line, step.lastLine, step.bearing == 1);
            mark(own.checkedBefore, symptom.testMethod, step.line, step.lastLine, step.isPassedCheck);
        }
        for (const MethodRef helper : symptom.helpers)
            mark(own.byHelper, helper, helper->line, helper->endLine, 1);
        for (const ProjectFrame& frame : symptom.frames) {
            if (frame.method != symptom.testMethod && scene.bug.isTestCode(frame.method))
                mark(own.byFailingHelper, frame.method, frame.line - 1, frame.line + 1, 1);
        }
        for (const auto field : {&Seeds::failing, &Seeds::feeding, &Seeds::anywhere, &Seeds::checkedBefore,
                                 &Seeds::byHelper, &Seeds::byFailingHelper}) {
            for (int method = 0; method < scene.methodCount(); ++method)
                (seeds.*field)[method] += (own.*field)[method] / float(scene.symptoms.size());
        }
    }
    return seeds;
}

/// The most that `value` reaches over these edges.
float bestOver(const std::vector<CallGraph::Edge>& edges, const Values& value)
{
    float best = 0;
    for (const CallGraph::Edge& edge : edges)
        best = std::max(best, value[edge.method] * std::min(1.0F, 2 * edge.weight));
    return best;
}

/// Methods that set a field which a strongly marked method of the same file reads.
Values settersOfFieldsReadBy(const Scene& scene, const Values& marks)
{
    std::map<std::pair<const SourceFile*, std::string_view>, float> read;
    for (int line = 0; line < int(scene.lines.size()); ++line) {
        const float mark = marks[scene.lines[line].method];
        for (const Token& token : mark > 0.2F ? scene.itemsOf(line, &SourceFile::tokens) : std::span<const Token>())
            read[{&scene.fileOf(line), token.text}] = std::max(read[{&scene.fileOf(line), token.text}], mark);
    }
    return scene.perLine([&](int line) {
        const MethodRef method = scene.methods[scene.lines[line].method].method;
        float best = 0;
        for (const Write& write : scene.itemsOf(line, &SourceFile::writes)) {
            const auto mark = read.find({method.file, write.name});
            const auto isLocal = [&](const Write& other) { return other.isDeclaration && other.name == write.name; };
            if (mark != read.end() &&
                (write.isMember ||
                 std::ranges::none_of(onLines(method.file->writes, method->line, write.line), isLocal)))
                best = std::max(best, mark->second);
        }
        return best;
    });
}

void measureFromTests(Sheet& sheet, const Values& sizes)
{
    const Scene& scene = sheet.scene;
    const CallGraph& graph = sheet.graph;
    const Seeds seeds = seedsOf(sheet);
    sheet.signal([seeds](int method, int) {
        const QList<Link> site = {linkTo(seeds.sites[method])};
        if (seeds.failing[method] > 0)
            return Reason{Tr::tr("The test calls it in the statement that fails"), site};
        if (seeds.feeding[method] > 0)
            return Reason{Tr::tr("The test calls it for a value that the failing statement uses"), site};
        if (seeds.anywhere[method] > 0)
            return Reason{Tr::tr("The failing test calls it"), site};
        return seeds.byHelper[method] > 0 ? Reason{Tr::tr("A helper of the failing test calls it"), site} : Reason();
    });
    sheet.addForMethods("onFailingLine", seeds.failing);
    sheet.addForMethods("feedsFailingLine", seeds.feeding, Sheet::Compared);
    sheet.addForMethods("inTest", seeds.anywhere);
    sheet.addForMethods("checkedBefore", seeds.checkedBefore);
    sheet.addForMethods("inHelper", seeds.byHelper);

    const Values fromFailure = graph.reach(seeds.feeding, 0.85F);
    sheet.signal([&scene, &graph, fromFailure, seeds](int method, int) {
        const std::vector<CallGraph::Edge>& callers = graph.callers(method);
        const auto via = std::ranges::max_element(
            callers, {}, [&](const CallGraph::Edge& edge) { return fromFailure[edge.method] * edge.weight; });
        if (seeds.feeding[method] > 0)
            return Reason{Tr::tr("Much of the work that the failing test asks for is done in it"),
                          {linkTo(seeds.sites[method])}};
        if (via == callers.end() || fromFailure[via->method] == 0)
            return Reason();
        return Reason{Tr::tr("The test's failing statement depends on it, through %1")
                          .arg(scene.methods[via->method].method->name),
                      {linkTo(scene.locationOf(via->line))}};
    });
    const Values start =
        scene.perMethod([&](int m) { return seeds.feeding[m] + 0.1 * seeds.anywhere[m] + 0.1 * seeds.byHelper[m]; });
    const Values pull =
        scene.perMethod([&](int m) { return sizes[m] * (scene.hasSpectrum ? scene.methodOchiai[m] : 1); });
    // A method that only hands on its work must not keep the walk from the one that does it.
    const Values pullBelow =
        scene.perMethod([&](int m) { return std::max(pull[m], 0.5F * bestOver(graph.callees(m), pull)); });
    sheet.addForMethods("fromFailingLine", graph.reach(seeds.failing, 0.85F), Sheet::Compared);
    sheet.addForMethods("fromFeeding", fromFailure, Sheet::Compared);
    sheet.addForMethods("fromTest", graph.reach(seeds.anywhere, 0.85F));
    sheet.addForMethods("fromCheckedBefore", graph.reach(seeds.checkedBefore, 0.85F));
    sheet.addForMethods("fromFailingHelper", graph.reach(seeds.byFailingHelper, 0.85F));
    sheet.addForMethods("workReached", scene.perMethod([&](int m) { return fromFailure[m] * pull[m]; }),
                        Sheet::Compared);
    const Values walk = graph.walk(start, pullBelow);
    sheet.addForMethods("walk", scene.perMethod([&](int m) { return walk[m] * pull[m] / (pullBelow[m] + 1e-9); }),
                        Sheet::Compared);
    // What the test asks of a method that only forwards, it asks of the method behind it.
    Values behind = seeds.feeding;
    for (int hop = 0; hop < 4; ++hop) {
        Values next(behind.size());
        for (int method = 0; method < scene.methodCount(); ++method) {
            const bool forwards = sizes[method] <= 1.5 && !graph.callees(method).empty();
            next[method] = std::max(next[method], forwards ? 0 : behind[method]);
            for (const CallGraph::Edge& edge :
                 forwards ? std::span(graph.callees(method)) : std::span<const CallGraph::Edge>())
                next[edge.method] = std::max(next[edge.method], behind[method] * edge.weight);
        }
        behind = next;
    }
    sheet.addForMethods("behindForwarders", behind, Sheet::Compared);
    sheet.addForMethods("fileFromFeeding", scene.mostInFile(fromFailure));

    const Values setsField = settersOfFieldsReadBy(scene, graph.reach(seeds.failing, 0.85F));
    sheet.signal([&scene, setsField](int method, int line) {
        const int shown = line < 0 ? scene.bestLine(method, setsField) : line;
        return setsField[shown] == 0
                   ? Reason()
                   : Reason{Tr::tr("It sets a field that the test's failing statement goes on to read"),
                            {linkTo(scene.locationOf(shown))}};
    });
    sheet.addForLines("setsField", setsField);
    sheet.addForMethods("setsField", scene.most(setsField));
}

void measureNeighbourhood(Sheet& sheet, const Values& sizes)
{
    const Scene& scene = sheet.scene;
    const CallGraph& graph = sheet.graph;
    const auto distinct = [](const std::vector<CallGraph::Edge>& edges) {
        std::set<int> methods;
        for (const CallGraph::Edge& edge : edges)
            methods.insert(edge.method);
        return methods.size();
    };
    const auto namesakes = [&](int method, const std::vector<CallGraph::Edge>& edges) {
        return std::ranges::any_of(edges, [&](const CallGraph::Edge& edge) {
            return scene.methods[edge.method].method->name == scene.methods[method].method->name;
        });
    };
    Values calleeScore(scene.lines.size());
    Values calleeSize(scene.lines.size());
    for (int method = 0; method < scene.methodCount(); ++method) {
        for (const CallGraph::Edge& edge : graph.callees(method)) {
            calleeScore[edge.line] = std::max(calleeScore[edge.line],
                                              scene.methodOchiai[edge.method] / (scene.methodOchiai[method] + 1e-6F));
            calleeSize[edge.line] = std::max(calleeSize[edge.line], sizes[edge.method] * edge.weight);
        }
    }
    sheet.signal([&scene, &graph](int method, int) {
        for (const CallGraph::Edge& edge : graph.callers(method)) {
            if (scene.hasSpectrum && scene.methodOchiai[edge.method] >= scene.methodOchiai[method])
                return Reason{Tr::tr("It is called by %1, which coverage suspects as much")
                                  .arg(scene.methods[edge.method].method->name),
                              {linkTo(scene.locationOf(edge.line))}};
        }
        return Reason();
    });
    sheet.addForMethods("callers", scene.perMethod([&](int m) { return distinct(graph.callers(m)); }));
    sheet.addForMethods("callees", scene.perMethod([&](int m) { return distinct(graph.callees(m)); }));
    sheet.addForMethods("callsNamesake", scene.perMethod([&](int m) { return namesakes(m, graph.callees(m)); }));
    sheet.addForMethods("calledByNamesake", scene.perMethod([&](int m) { return namesakes(m, graph.callers(m)); }));
    sheet.addForMethods("calleeSize",
                        scene.perMethod([&](int m) { return bestOver(graph.callees(m), sizes) / sizes[m]; }));
    sheet.addForMethods("callerSize",
                        scene.perMethod([&](int m) { return bestOver(graph.callers(m), sizes) / sizes[m]; }));
    sheet.addForLines("calleeSize", calleeSize);
    const auto reachedFrom = [&](auto isStart) {
        return graph.reach(scene.perMethod([&](int m) { return isStart(scene.methods[m].method); }), 0.9F);
    };
    sheet.addForMethods("fromLooseCode", reachedFrom([](MethodRef method) { return method->isLooseCode; }));
    sheet.addForMethods("fromDescribing", reachedFrom([](MethodRef method) {
                            return method->name.startsWith("toString") || method->name == "hashCode" ||
                                   method->name == "__repr__";
                        }));
    sheet.addForMethods("fromConstructor", reachedFrom([](MethodRef method) { return method->isConstructor; }));
    Values decides(scene.methods.size());
    Values callSite(scene.methods.size());
    Values resultUsed(scene.methods.size());
    for (int method = 0; method < scene.methodCount(); ++method) {
        for (const CallGraph::Edge& edge : graph.callers(method)) {
            const Statement* statement = scene.statementOf(edge.line);
            const bool isCondition = statement && statement->kind == StatementKind::Branch;
            const int next = std::min(edge.line + 1, scene.methods[edge.method].end - 1);
            decides[method] = std::max(
                decides[method], isCondition ? edge.weight * (scene.hasSpectrum ? scene.lineOchiai[next] : 1) : 0);
            callSite[method] = std::max(callSite[method], edge.weight * scene.lineOchiai[edge.line]);
            resultUsed[method] =
                std::max(resultUsed[method], statement && statement->kind != StatementKind::Call ? edge.weight : 0);
        }
    }
    sheet.addForMethods("decides", decides, Sheet::Compared);
    sheet.addForMethods("resultUsed", resultUsed);
    if (!scene.hasSpectrum)
        return;
    sheet.addForMethods("callSite", callSite, Sheet::Compared);
    const float top = std::ranges::max(scene.methodOchiai) + 1e-6F;
    const Values relative = scene.perMethod([&](int m) { return scene.methodOchiai[m] / top; });
    sheet.addForMethods("bestCaller", scene.perMethod([&](int m) { return bestOver(graph.callers(m), relative); }));
    sheet.addForMethods("bestCallee", scene.perMethod([&](int m) { return bestOver(graph.callees(m), relative); }));
    sheet.addForMethods("overCallers", scene.perMethod([&](int m) {
        return bestOver(graph.callers(m), relative) / (relative[m] + 1e-6);
    }));
    sheet.addForMethods("overCallees", scene.most(calleeScore));
    sheet.addForLines("calleeScore", calleeScore);
}

} // namespace

void measureCalls(Sheet& sheet)
{
    const Scene& scene = sheet.scene;
    const Values sizes = scene.total(scene.perLine([&](int line) {
        const auto isOperator = [](const Token& token) { return token.kind >= TokenKind::Comparison; };
        return 0.5 + 0.5 * double(std::min<ptrdiff_t>(
                               3, std::ranges::count_if(scene.itemsOf(line, &SourceFile::tokens), isOperator)));
    }));
    measureFromTests(sheet, sizes);
    measureNeighbourhood(sheet, sizes);
}

} // namespace faultline
