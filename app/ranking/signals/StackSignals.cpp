// Where the code stands to the frames of the failures' stacks.
#include "ranking/signals/SignalTable.h"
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

    float weight() const { return 1.0F / float(1 + depth); }
};

std::vector<Hit> hitsOf(const SearchSpace& space)
{
    std::vector<Hit> hits;
    for (const Symptom* symptom : space.symptoms) {
        const size_t first = hits.size();
        for (const ProjectFrame& frame : symptom->frames) {
            if (const int method = space.indexOf(frame.method); method >= 0)
                hits.push_back({symptom, method, space.lineIndex(method, frame.line), int(hits.size() - first)});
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
        if (hit == hits.end())
            return Reason();
        const QString type = hit->symptom->rootCause().type.section('.', -1);
        const QString text = hit->depth > 0 ? Tr::tr("It is on the failure's stack, %n call(s) out from where it arose",
                                                     nullptr, hit->depth)
                             : type.isEmpty() ? Tr::tr("The failure arises here")
                                              : Tr::tr("The %1 comes out of here").arg(type);
        return Reason{text, {linkTo(space.locationOf(hit->line)), space.linkToTest(*hit->symptom)}};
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
    table.signal([throws, missing](int method, int) {
        return Reason{missing * throws[method] > 0
                          ? Tr::tr("The test waited for an exception, and this is code that can throw one")
                          : QString()};
    });
    table.addForMethods("couldThrow", throws);
    table.addForMethods("shouldThrow", space.perMethod([&](int m) { return missing * throws[m]; }));
    table.addForMethods("shouldCheck",
                        space.perMethod([&](int m) { return missing * space.methods[m].method->isConstructor; }));
    table.addForLines("shouldCheck", space.perLine([&](int line) {
        return missing / float(1 + line - space.methods[space.lines[line].method].begin);
    }));
}

/// The lines and calls that prepared what a frame's line was working with.
void measureLeadUp(SignalTable& table, const std::vector<Hit>& hits)
{
    const SearchSpace& space = table.space;
    Values before(space.lines.size());
    Values feeds(space.lines.size());
    Values guards(space.lines.size());
    Values writesField(space.lines.size());
    std::vector<int> frameOf(space.methods.size(), -1);
    for (const Hit& hit : std::span(hits).first(std::min<size_t>(hits.size(), 60))) {
        std::set<std::string_view> used;
        const auto use = [&](int line) {
            for (const Token& token : space.itemsOf(line, &SourceFile::tokens))
                used.insert(token.text);
        };
        use(hit.line);
        const Statement* statement = space.statementOf(hit.line);
        const int guard = statement && statement->parent >= 0
                              ? space.lineIndex(hit.method, space.fileOf(hit.line).statements[statement->parent].line)
                              : -1;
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
            if (caller.weight * before[caller.line] > calledBefore[method])
                frameOf[method] = caller.line;
            raise(calledBefore[method], caller.weight * before[caller.line]);
            raise(calledToFeed[method], caller.weight * std::max(feeds[caller.line], guards[caller.line]));
        }
    }
    table.signal([&space, frameOf, feeds, guards, before](int method, int line) {
        if (line >= 0 && guards[line] > 0)
            return Reason{Tr::tr("It decides whether the line on the stack runs")};
        if (line >= 0 && feeds[line] > 0)
            return Reason{Tr::tr("It sets a value that the line on the stack uses")};
        if (frameOf[method] >= 0)
            return Reason{Tr::tr("It is called on the way to the failure"),
                          {linkTo(space.locationOf(frameOf[method]))}};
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
