// How the failing tests reach the code, and what it calls in turn.
#include "ranking/signals/SignalTable.h"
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

Seeds seedsOf(const SignalTable& table)
{
    const SearchSpace& space = table.space;
    const Values none(space.methods.size());
    Seeds seeds{none, none, none, none, none, none, std::vector<Location>(none.size())};
    Values siteBearings = none;
    for (size_t index = 0; index < space.symptoms.size(); ++index) {
        const Symptom& symptom = *space.symptoms[index];
        Seeds own{none, none, none, none, none, none};
        const auto mark = [&](Values& values, MethodRef caller, int first, int last, float weight) {
            for (const Call& call : onLines(caller.file->calls, first, last)) {
                for (const CallGraph::Edge& edge : table.graph.resolve(call, caller)) {
                    values[edge.method] = std::max(values[edge.method], weight * edge.weight);
                    const float bearing = &values == &own.feeding ? 1 + weight : 0.5F;
                    if (bearing > siteBearings[edge.method]) {
                        siteBearings[edge.method] = bearing;
                        seeds.sites[edge.method] = {caller.file->path, call.line};
                    }
                }
            }
        };
        for (const TestFlow::Step& step : table.flows[index].steps) {
            mark(own.anywhere, symptom.testMethod, step.line, step.lastLine, 1);
            mark(own.feeding, symptom.testMethod, step.line, step.lastLine, step.bearing);
            mark(own.failing, symptom.testMethod, step.line, step.lastLine, step.bearing == 1);
            mark(own.checkedBefore, symptom.testMethod, step.line, step.lastLine, step.isPassedCheck);
        }
        for (const MethodRef helper : symptom.helpers)
            mark(own.byHelper, helper, helper->line, helper->endLine, 1);
        for (const ProjectFrame& frame : symptom.frames) {
            if (frame.method != symptom.testMethod && space.bug.isTestCode(frame.method))
                mark(own.byFailingHelper, frame.method, frame.line - 1, frame.line + 1, 1);
        }
        for (const auto field : {&Seeds::failing, &Seeds::feeding, &Seeds::anywhere, &Seeds::checkedBefore,
                                 &Seeds::byHelper, &Seeds::byFailingHelper}) {
            for (int method = 0; method < space.methodCount(); ++method)
                (seeds.*field)[method] += (own.*field)[method] / float(space.symptoms.size());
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
Values settersOfFieldsReadBy(const SearchSpace& space, const Values& marks)
{
    std::map<std::pair<const SourceFile*, std::string_view>, float> read;
    for (int line = 0; line < int(space.lines.size()); ++line) {
        const float mark = marks[space.lines[line].method];
        for (const Token& token : mark > 0.2F ? space.itemsOf(line, &SourceFile::tokens) : std::span<const Token>())
            read[{&space.fileOf(line), token.text}] = std::max(read[{&space.fileOf(line), token.text}], mark);
    }
    return space.perLine([&](int line) {
        const MethodRef method = space.methods[space.lines[line].method].method;
        float best = 0;
        for (const Write& write : space.itemsOf(line, &SourceFile::writes)) {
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

void measureFromTests(SignalTable& table, const Values& sizes)
{
    const SearchSpace& space = table.space;
    const CallGraph& graph = table.graph;
    const Seeds seeds = seedsOf(table);
    table.signal([seeds](int method, int) {
        const QList<Link> site = {linkTo(seeds.sites[method])};
        if (seeds.failing[method] > 0)
            return Reason{Tr::tr("The test calls it in the statement that fails"), site};
        if (seeds.feeding[method] > 0)
            return Reason{Tr::tr("The test calls it for a value that the failing statement uses"), site};
        if (seeds.anywhere[method] > 0)
            return Reason{Tr::tr("The failing test calls it"), site};
        return seeds.byHelper[method] > 0 ? Reason{Tr::tr("A helper of the failing test calls it"), site} : Reason();
    });
    table.addForMethods("onFailingLine", seeds.failing);
    table.addForMethods("feedsFailingLine", seeds.feeding, SignalTable::Compared);
    table.addForMethods("inTest", seeds.anywhere);
    table.addForMethods("checkedBefore", seeds.checkedBefore);
    table.addForMethods("inHelper", seeds.byHelper);

    const Values fromFailure = graph.reach(seeds.feeding, 0.85F);
    table.signal([&space, &graph, fromFailure, seeds](int method, int) {
        const std::vector<CallGraph::Edge>& callers = graph.callers(method);
        const auto via = std::ranges::max_element(
            callers, {}, [&](const CallGraph::Edge& edge) { return fromFailure[edge.method] * edge.weight; });
        if (seeds.feeding[method] > 0)
            return Reason{Tr::tr("Much of the work that the failing test asks for is done in it"),
                          {linkTo(seeds.sites[method])}};
        if (via == callers.end() || fromFailure[via->method] == 0)
            return Reason();
        return Reason{Tr::tr("The test's failing statement depends on it, through %1")
                          .arg(space.methods[via->method].method->name),
                      {linkTo(space.locationOf(via->line))}};
    });
    const Values start =
        space.perMethod([&](int m) { return seeds.feeding[m] + 0.1 * seeds.anywhere[m] + 0.1 * seeds.byHelper[m]; });
    const Values pull =
        space.perMethod([&](int m) { return sizes[m] * (space.hasSpectrum ? space.methodOchiai[m] : 1); });
    // A method that only hands on its work must not keep the walk from the one that does it.
    const Values pullBelow =
        space.perMethod([&](int m) { return std::max(pull[m], 0.5F * bestOver(graph.callees(m), pull)); });
    table.addForMethods("fromFailingLine", graph.reach(seeds.failing, 0.85F), SignalTable::Compared);
    table.addForMethods("fromFeeding", fromFailure, SignalTable::Compared);
    table.addForMethods("fromTest", graph.reach(seeds.anywhere, 0.85F));
    table.addForMethods("fromCheckedBefore", graph.reach(seeds.checkedBefore, 0.85F));
    table.addForMethods("fromFailingHelper", graph.reach(seeds.byFailingHelper, 0.85F));
    table.addForMethods("workReached", space.perMethod([&](int m) { return fromFailure[m] * pull[m]; }),
                        SignalTable::Compared);
    const Values walk = graph.walk(start, pullBelow);
    table.addForMethods("walk", space.perMethod([&](int m) { return walk[m] * pull[m] / (pullBelow[m] + 1e-9); }),
                        SignalTable::Compared);
    // What the test asks of a method that only forwards, it asks of the method behind it.
    Values behind = seeds.feeding;
    for (int hop = 0; hop < 4; ++hop) {
        Values next(behind.size());
        for (int method = 0; method < space.methodCount(); ++method) {
            const bool forwards = sizes[method] <= 1.5 && !graph.callees(method).empty();
            next[method] = std::max(next[method], forwards ? 0 : behind[method]);
            for (const CallGraph::Edge& edge :
                 forwards ? std::span(graph.callees(method)) : std::span<const CallGraph::Edge>())
                next[edge.method] = std::max(next[edge.method], behind[method] * edge.weight);
        }
        behind = next;
    }
    table.addForMethods("behindForwarders", behind, SignalTable::Compared);
    table.addForMethods("fileFromFeeding", space.mostInFile(fromFailure));

    const Values setsField = settersOfFieldsReadBy(space, graph.reach(seeds.failing, 0.85F));
    table.signal([&space, setsField](int method, int line) {
        const int shown = line < 0 ? space.bestLine(method, setsField) : line;
        return setsField[shown] == 0
                   ? Reason()
                   : Reason{Tr::tr("It sets a field that the test's failing statement goes on to read"),
                            {linkTo(space.locationOf(shown))}};
    });
    table.addForLines("setsField", setsField);
    table.addForMethods("setsField", space.most(setsField));
}

void measureNeighbourhood(SignalTable& table, const Values& sizes)
{
    const SearchSpace& space = table.space;
    const CallGraph& graph = table.graph;
    const auto distinct = [](const std::vector<CallGraph::Edge>& edges) {
        std::set<int> methods;
        for (const CallGraph::Edge& edge : edges)
            methods.insert(edge.method);
        return methods.size();
    };
    const auto namesakes = [&](int method, const std::vector<CallGraph::Edge>& edges) {
        return std::ranges::any_of(edges, [&](const CallGraph::Edge& edge) {
            return space.methods[edge.method].method->name == space.methods[method].method->name;
        });
    };
    Values calleeScore(space.lines.size());
    Values calleeSize(space.lines.size());
    for (int method = 0; method < space.methodCount(); ++method) {
        for (const CallGraph::Edge& edge : graph.callees(method)) {
            calleeScore[edge.line] = std::max(calleeScore[edge.line],
                                              space.methodOchiai[edge.method] / (space.methodOchiai[method] + 1e-6F));
            calleeSize[edge.line] = std::max(calleeSize[edge.line], sizes[edge.method] * edge.weight);
        }
    }
    table.signal([&space, &graph](int method, int) {
        for (const CallGraph::Edge& edge : graph.callers(method)) {
            if (space.hasSpectrum && space.methodOchiai[edge.method] >= space.methodOchiai[method])
                return Reason{Tr::tr("It is called by %1, which coverage suspects as much")
                                  .arg(space.methods[edge.method].method->name),
                              {linkTo(space.locationOf(edge.line))}};
        }
        return Reason();
    });
    table.addForMethods("callers", space.perMethod([&](int m) { return distinct(graph.callers(m)); }));
    table.addForMethods("callees", space.perMethod([&](int m) { return distinct(graph.callees(m)); }));
    table.addForMethods("callsNamesake", space.perMethod([&](int m) { return namesakes(m, graph.callees(m)); }));
    table.addForMethods("calledByNamesake", space.perMethod([&](int m) { return namesakes(m, graph.callers(m)); }));
    table.addForMethods("calleeSize",
                        space.perMethod([&](int m) { return bestOver(graph.callees(m), sizes) / sizes[m]; }));
    table.addForMethods("callerSize",
                        space.perMethod([&](int m) { return bestOver(graph.callers(m), sizes) / sizes[m]; }));
    table.addForLines("calleeSize", calleeSize);
    const auto reachedFrom = [&](auto isStart) {
        return graph.reach(space.perMethod([&](int m) { return isStart(space.methods[m].method); }), 0.9F);
    };
    table.addForMethods("fromLooseCode", reachedFrom([](MethodRef method) { return method->isLooseCode; }));
    table.addForMethods("fromDescribing", reachedFrom([](MethodRef method) {
                            return method->name.startsWith("toString") || method->name == "hashCode" ||
                                   method->name == "__repr__";
                        }));
    table.addForMethods("fromConstructor", reachedFrom([](MethodRef method) { return method->isConstructor; }));
    Values decides(space.methods.size());
    Values callSite(space.methods.size());
    Values resultUsed(space.methods.size());
    for (int method = 0; method < space.methodCount(); ++method) {
        for (const CallGraph::Edge& edge : graph.callers(method)) {
            const Statement* statement = space.statementOf(edge.line);
            const bool isCondition = statement && statement->kind == StatementKind::Branch;
            const int next = std::min(edge.line + 1, space.methods[edge.method].end - 1);
            decides[method] = std::max(
                decides[method], isCondition ? edge.weight * (space.hasSpectrum ? space.lineOchiai[next] : 1) : 0);
            callSite[method] = std::max(callSite[method], edge.weight * space.lineOchiai[edge.line]);
            resultUsed[method] =
                std::max(resultUsed[method], statement && statement->kind != StatementKind::Call ? edge.weight : 0);
        }
    }
    table.addForMethods("decides", decides, SignalTable::Compared);
    table.addForMethods("resultUsed", resultUsed);
    if (!space.hasSpectrum)
        return;
    table.addForMethods("callSite", callSite, SignalTable::Compared);
    const float top = std::ranges::max(space.methodOchiai) + 1e-6F;
    const Values relative = space.perMethod([&](int m) { return space.methodOchiai[m] / top; });
    table.addForMethods("bestCaller", space.perMethod([&](int m) { return bestOver(graph.callers(m), relative); }));
    table.addForMethods("bestCallee", space.perMethod([&](int m) { return bestOver(graph.callees(m), relative); }));
    table.addForMethods("overCallers", space.perMethod([&](int m) {
        return bestOver(graph.callers(m), relative) / (relative[m] + 1e-6);
    }));
    table.addForMethods("overCallees", space.most(calleeScore));
    table.addForLines("calleeScore", calleeScore);
}

} // namespace

void measureCalls(SignalTable& table)
{
    const SearchSpace& space = table.space;
    const Values sizes = space.total(space.perLine([&](int line) {
        const auto operators = std::ranges::count_if(space.itemsOf(line, &SourceFile::tokens), &Token::isOperator);
        return 0.5 + 0.5 * double(std::min<ptrdiff_t>(3, operators));
    }));
    measureFromTests(table, sizes);
    measureNeighbourhood(table, sizes);
}

} // namespace faultline
