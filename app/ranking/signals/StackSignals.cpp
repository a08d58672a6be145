// Where the code stands to the frames of the failures' stacks.
#include "ranking/signals/SignalTable.h"
#include "support/Folders.h"
#include "support/Spans.h"
#include "support/Tr.h"

#include <set>

namespace faultline {
namespace {

/// A frame in the search space. Depth 0 is the innermost such frame.
struct Hit {
    const Symptom* symptom = nullptr;
    int method = 0;
    int line = 0;
    int depth = 0;
    int count = 0;
    /// It is a frame of an exception that the test only logged.
    bool isLogged = false;
    ProjectFrame frame;

    float weight() const { return 1.0F / float(1 + depth); }
};

std::vector<Hit> hitsOf(const SearchSpace& space)
{
    std::vector<Hit> hits;
    for (const Symptom* symptom : space.symptoms) {
        const size_t first = hits.size();
        for (const ProjectFrame& frame : symptom->frames + symptom->loggedFrames) {
            if (const int method = space.indexOf(frame.method); method >= 0)
                hits.push_back({symptom, method, space.lineIndex(method, frame.line), int(hits.size() - first), 0,
                                !symptom->frames.contains(frame), frame});
        }
        for (Hit& hit : std::span(hits).subspan(first))
            hit.count = int(hits.size() - first);
    }
    std::ranges::stable_sort(hits, {}, &Hit::depth);
    return hits;
}

void raise(float& value, float to)
{
    value = std::max(value, to);
}

QString describeFrame(const Hit& hit)
{
    if (hit.isLogged)
        return Tr::tr("It is on the stack of an exception that a failing test logged");
    const Thrown& cause = hit.symptom->rootCause();
    const bool isOfCause = std::ranges::any_of(cause.frames, [&](const Frame& frame) {
        return frame.line == hit.frame.line && frame.path.endsWith(fileNameOf(hit.frame.method.file->path));
    });
    return isOfCause && !cause.type.isEmpty() && hit.frame == hit.symptom->frames.first()
               ? Tr::tr("The %1 comes out of here").arg(cause.type.section('.', -1))
               : Tr::tr("It is on a failure's stack");
}

void measureFrames(SignalTable& table, const std::vector<Hit>& hits)
{
    const SearchSpace& space = table.space;
    Values innermost(space.lines.size());
    Values outermost(space.methods.size());
    std::vector<std::set<const Symptom*>> stacks(space.methods.size());
    for (const Hit& hit : hits) {
        raise(innermost[hit.line], hit.weight());
        raise(outermost[hit.method], 1.0F / float(hit.count - hit.depth));
        stacks[hit.method].insert(hit.symptom);
    }
    table.signal([&space, hits](int method, int line) {
        const auto hit = std::ranges::find_if(
            hits, [&](const Hit& each) { return line < 0 ? each.method == method : each.line == line; });
        return hit == hits.end()
                   ? Reason()
                   : Reason{describeFrame(*hit), {linkTo(hit->frame.location()), space.linkToTest(*hit->symptom)}};
    });
    const Values depth = space.most(innermost);
    const auto symptoms = float(space.symptoms.size());
    table.addForLines("innermost", innermost);
    table.addForMethods("innermost", depth);
    table.addForMethods("outermost", outermost);
    table.addForMethods("share", space.perMethod([&](int m) { return float(stacks[m].size()) / symptoms; }));
    table.addForMethods("inFile", space.mostInFile(depth));
    // A method that throws on purpose is more often the messenger than the culprit.
    const auto throwsOnPurpose = [&](const Hit& hit) {
        const Statement* statement = space.statementOf(hit.line);
        return hit.depth == 0 && statement && statement->kind == StatementKind::Throw;
    };
    const auto deliberate = float(std::ranges::any_of(hits, throwsOnPurpose));
    table.addForMethods("deliberate", space.perMethod([&](int m) { return deliberate * float(depth[m] == 1); }));
    table.addForMethods("accidental", space.perMethod([&](int m) { return (1 - deliberate) * float(depth[m] == 1); }));
    table.addForMethods("onDeliberate", space.perMethod([&](int m) { return deliberate * float(depth[m] > 0); }));
    table.addForMethods("ofStack", space.perMethod([&](int m) { return depth[m] > 0 ? 1.0 / hits.front().count : 0; }));
    table.addForLines("deliberate", space.perLine([&](int line) { return deliberate * float(innermost[line] == 1); }));
    table.addForMethods("crashOchiai",
                        space.perMethod([&](int m) { return hits.empty() ? 0 : space.methodOchiai[m]; }));
    Values afterThrow(space.methods.size());
    for (const Hit& hit : hits) {
        for (const CallGraph::Edge& edge : table.graph.callees(hit.method))
            raise(afterThrow[edge.method], throwsOnPurpose(hit) && std::abs(edge.line - hit.line) < 2 &&
                                                   space.statementOf(edge.line) == space.statementOf(hit.line)
                                               ? edge.weight
                                               : 0);
    }
    table.addForMethods("buildsException", table.graph.reach(afterThrow, 0.9F));

    const auto missing = float(std::ranges::count(table.flows, true, &TestFlow::missesException)) / symptoms;
    const Values throws = space.perMethod([&](int m) {
        const MethodRef method = space.methods[m].method;
        return !method->isLooseCode &&
               std::ranges::count(onLines(method.file->statements, method->line, method->endLine), StatementKind::Throw,
                                  &Statement::kind) > 0;
    });
    const auto waiting = size_t(std::ranges::find(table.flows, true, &TestFlow::missesException) - table.flows.begin());
    table.signal([&space, waiting](int method, int) {
        const MethodRef code = space.methods[method].method;
        const std::span<const Statement> statements = onLines(code.file->statements, code->line, code->endLine);
        const auto thrown = std::ranges::find(statements, StatementKind::Throw, &Statement::kind);
        if (waiting == space.symptoms.size() || thrown == statements.end() || code->isLooseCode ||
            !space.isRunBy(method, *space.symptoms[waiting]))
            return Reason();
        return Reason{Tr::tr("A failing test waits for an exception, and this method can throw one"),
                      {linkTo({code.file->path, thrown->line}), space.linkToTest(*space.symptoms[waiting])}};
    });
    table.addForMethods("couldThrow", throws);
    table.addForMethods("shouldThrow", space.perMethod([&](int m) { return missing * throws[m]; }));
    table.addForMethods("shouldCheck",
                        space.perMethod([&](int m) { return missing * space.methods[m].method->isConstructor; }));
    table.addForLines("shouldCheck", space.perLine([&](int line) {
        return missing / float(1 + line - space.methods[space.lines[line].method].begin);
    }));
}

Reason describeLeadUp(const SearchSpace& space, const Hit& hit, int line)
{
    if (space.lines[line].method != hit.method || line >= hit.line)
        return {};
    const QString number = QString::number(hit.frame.line);
    const Statement* own = space.statementOf(line);
    if (own && own->kind == StatementKind::Branch && hit.frame.line <= own->endLine)
        return {Tr::tr("It decides whether line %1 runs, which is on a failure's stack").arg(number),
                {linkTo(hit.frame.location())}};
    for (const Write& write : space.itemsOf(line, &SourceFile::writes)) {
        if (std::ranges::count(space.itemsOf(hit.line, &SourceFile::tokens), write.name, &Token::text) >
            std::ranges::count(space.itemsOf(hit.line, &SourceFile::writes), write.name, &Write::name))
            return {Tr::tr("It sets %1 for line %2, which is on a failure's stack").arg(toString(write.name), number),
                    {linkTo(hit.frame.location())}};
    }
    return {};
}

Reason describeCallBefore(const SearchSpace& space, const CallGraph& graph, const Hit& hit, int method)
{
    for (const CallGraph::Edge& edge : graph.callers(method)) {
        if (edge.isCertain && edge.method == hit.method && edge.line < hit.line && space.isRunBy(method, *hit.symptom))
            return {Tr::tr("%1 calls it before line %2, which is on a failure's stack")
                        .arg(hit.frame.method->name, QString::number(hit.frame.line)),
                    {linkTo({hit.frame.method.file->path, edge.number}), linkTo(hit.frame.location())}};
    }
    return {};
}

/// The lines and calls that prepared what a frame's line was working with.
void measureLeadUp(SignalTable& table, const std::vector<Hit>& hits)
{
    const SearchSpace& space = table.space;
    Values before(space.lines.size());
    Values feeds(space.lines.size());
    Values guards(space.lines.size());
    Values writesField(space.lines.size());
    for (const Hit& hit : atMost(60, hits)) {
        std::set<std::string_view> used;
        const auto use = [&](int line) {
            for (const Token& token : space.itemsOf(line, &SourceFile::tokens))
                used.insert(token.text);
        };
        use(hit.line);
        const int guard = space.guardOf(hit.line);
        if (guard >= 0) {
            raise(guards[guard], hit.weight());
            use(guard);
        }
        const auto writesUsed = [&](int line, bool mayDeclare) {
            return std::ranges::any_of(space.itemsOf(line, &SourceFile::writes), [&](const Write& write) {
                return used.contains(write.name) && (mayDeclare || !write.isDeclaration);
            });
        };
        for (int line = space.methods[hit.method].begin; line <= hit.line; ++line) {
            raise(before[line], hit.weight() / float(1 + hit.line - line));
            if (writesUsed(line, true))
                raise(feeds[line], hit.weight());
        }
        for (int line = 0; hit.depth < 3 && line < int(space.lines.size()); ++line) {
            if (&space.fileOf(line) == &space.fileOf(hit.line) && space.lines[line].method != hit.method &&
                writesUsed(line, false))
                raise(writesField[line], hit.weight());
        }
    }
    Values calledBefore(space.methods.size());
    Values calledToFeed(space.methods.size());
    for (int method = 0; method < space.methodCount(); ++method) {
        for (const CallGraph::Edge& caller : table.graph.callers(method)) {
            raise(calledBefore[method], caller.weight * before[caller.line]);
            raise(calledToFeed[method], caller.weight * std::max(feeds[caller.line], guards[caller.line]));
        }
    }
    table.signal([&space, &graph = table.graph, hits](int method, int line) {
        for (const Hit& hit : atMost(60, hits)) {
            if (const Reason reason = hit.isLogged ? Reason()
                                      : line >= 0  ? describeLeadUp(space, hit, line)
                                                   : describeCallBefore(space, graph, hit, method);
                !reason.text.isEmpty())
                return reason;
        }
        return Reason();
    });
    table.addForLines("before", before, SignalTable::Compared);
    table.addForLines("feeds", feeds);
    table.addForLines("guards", guards);
    table.addForLines("writesField", writesField);
    table.addForMethods("calledBefore", calledBefore);
    table.addForMethods("calledToFeed", calledToFeed);
    table.addForMethods("reachedBefore", table.graph.reach(calledBefore, 0.7F));
    table.addForMethods("writesField", space.most(writesField));
}

} // namespace

void measureStack(SignalTable& table)
{
    const std::vector<Hit> hits = hitsOf(table.space);
    measureFrames(table, hits);
    measureLeadUp(table, hits);
}

} // namespace faultline
