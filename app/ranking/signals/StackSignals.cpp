// Where the code stands to the frames of the failures' stacks.
#include "ranking/signals/Sheet.h"
#include "support/Tr.h"

#include <set>

namespace faultline {
namespace {

/// A frame in the scene. Depth 0 is the innermost such frame.
struct Hit {
    const Symptom* symptom = nullptr;
    int method = 0;
    int line = 0;
    int depth = 0;
    int count = 0;

    float weight() const { return 1.0F / float(1 + depth); }
};

std::vector<Hit> hitsOf(const Scene& scene)
{
    std::vector<Hit> hits;
    for (const Symptom* symptom : scene.symptoms) {
        const size_t first = hits.size();
        for (const ProjectFrame& frame : symptom->frames) {
            if (const int method = scene.indexOf(frame.method); method >= 0)
                hits.push_back({symptom, method, scene.lineIndex(method, frame.line), int(hits.size() - first)});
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

void measureFrames(Sheet& sheet, const std::vector<Hit>& hits)
{
    const Scene& scene = sheet.scene;
    Values innermost(scene.lines.size());
    Values outermost(scene.methods.size());
    std::vector<std::set<const Symptom*>> stacks(scene.methods.size());
    for (const Hit& hit : hits) {
        raise(innermost[hit.line], hit.weight());
        raise(outermost[hit.method], 1.0F / float(hit.count - hit.depth));
        stacks[hit.method].insert(hit.symptom);
    }
    sheet.signal([&scene, hits](int method, int line) {
        const auto hit = std::ranges::find_if(
            hits, [&](const Hit& each) { return line < 0 ? each.method == method : each.line == line; });
        if (hit == hits.end())
            return Reason();
        const QString type = hit->symptom->rootCause().type.section('.', -1);
        const QString text = hit->depth > 0 ? Tr::tr("It is on the failure's stack, %n call(s) out from where it arose",
                                                     nullptr, hit->depth)
                             : type.isEmpty() ? Tr::tr("The failure arises here")
                                              : Tr::tr("The %1 comes out of here").arg(type);
        return Reason{text, {linkTo(scene.locationOf(hit->line)), scene.linkToTest(*hit->symptom)}};
    });
    const Values depth = scene.most(innermost);
    const auto symptoms = float(scene.symptoms.size());
    sheet.addForLines("innermost", innermost);
    sheet.addForMethods("innermost", depth);
    sheet.addForMethods("outermost", outermost);
    sheet.addForMethods("share", scene.perMethod([&](int m) { return float(stacks[m].size()) / symptoms; }));
    sheet.addForMethods("inFile", scene.mostInFile(depth));
    // A method that throws on purpose is more often the messenger than the culprit.
    const auto throwsOnPurpose = [&](const Hit& hit) {
        const Statement* statement = scene.statementOf(hit.line);
        return hit.depth == 0 && statement && statement->kind == StatementKind::Throw;
    };
    const auto deliberate = float(std::ranges::any_of(hits, throwsOnPurpose));
    sheet.addForMethods("deliberate", scene.perMethod([&](int m) { return deliberate * float(depth[m] == 1); }));
    sheet.addForMethods("accidental", scene.perMethod([&](int m) { return (1 - deliberate) * float(depth[m] == 1); }));
    sheet.addForMethods("onDeliberate", scene.perMethod([&](int m) { return deliberate * float(depth[m] > 0); }));
    sheet.addForMethods("ofStack", scene.perMethod([&](int m) { return depth[m] > 0 ? 1.0 / hits.front().count : 0; }));
    sheet.addForLines("deliberate", scene.perLine([&](int line) { return deliberate * float(innermost[line] == 1); }));
    sheet.addForMethods("crashOchiai",
                        scene.perMethod([&](int m) { return hits.empty() ? 0 : scene.methodOchiai[m]; }));
    Values afterThrow(scene.methods.size());
    for (const Hit& hit : hits) {
        for (const CallGraph::Edge& edge : sheet.graph.callees(hit.method))
            raise(afterThrow[edge.method], throwsOnPurpose(hit) && std::abs(edge.line - hit.line) < 2 &&
                                                   scene.statementOf(edge.line) == scene.statementOf(hit.line)
                                               ? edge.weight
                                               : 0);
    }
    sheet.addForMethods("buildsException", sheet.graph.reach(afterThrow, 0.9F));

    const auto missing = float(std::ranges::count(sheet.flows, true, &TestFlow::missesException)) / symptoms;
    const Values throws = scene.perMethod([&](int m) {
        const MethodRef method = scene.methods[m].method;
        return !method->isLooseCode &&
               std::ranges::count(onLines(method.file->statements, method->line, method->endLine), StatementKind::Throw,
                                  &Statement::kind) > 0;
    });
    sheet.signal([throws, missing](int method, int) {
        return Reason{missing * throws[method] > 0
                          ? Tr::tr("The test waited for an exception, and this is code that can throw one")
                          : QString()};
    });
    sheet.addForMethods("couldThrow", throws);
    sheet.addForMethods("shouldThrow", scene.perMethod([&](int m) { return missing * throws[m]; }));
    sheet.addForMethods("shouldCheck",
                        scene.perMethod([&](int m) { return missing * scene.methods[m].method->isConstructor; }));
    sheet.addForLines("shouldCheck", scene.perLine([&](int line) {
        return missing / float(1 + line - scene.methods[scene.lines[line].method].begin);
    }));
}

/// The lines and calls that prepared what a frame's line was working with.
void measureLeadUp(Sheet& sheet, const std::vector<Hit>& hits)
{
    const Scene& scene = sheet.scene;
    Values before(scene.lines.size());
    Values feeds(scene.lines.size());
    Values guards(scene.lines.size());
    Values writesField(scene.lines.size());
    std::vector<int> frameOf(scene.methods.size(), -1);
    for (const Hit& hit : std::span(hits).first(std::min<size_t>(hits.size(), 60))) {
        std::set<std::string_view> used;
        const auto use = [&](int line) {
            for (const Token& token : scene.itemsOf(line, &SourceFile::tokens))
                used.insert(token.text);
        };
        use(hit.line);
        const Statement* statement = scene.statementOf(hit.line);
        const int guard = statement && statement->parent >= 0
                              ? scene.lineIndex(hit.method, scene.fileOf(hit.line).statements[statement->parent].line)
                              : -1;
        if (guard >= 0) {
            raise(guards[guard], hit.weight());
            use(guard);
        }
        const auto writesUsed = [&](int line, bool mayDeclare) {
            return std::ranges::any_of(scene.itemsOf(line, &SourceFile::writes), [&](const Write& write) {
                return used.contains(write.name) && (mayDeclare || !write.isDeclaration);
            });
        };
        for (int line = scene.methods[hit.method].begin; line <= hit.line; ++line) {
            raise(before[line], hit.weight() / float(1 + hit.line - line));
            if (writesUsed(line, true))
                raise(feeds[line], hit.weight());
        }
        for (int line = 0; hit.depth < 3 && line < int(scene.lines.size()); ++line) {
            if (&scene.fileOf(line) == &scene.fileOf(hit.line) && scene.lines[line].method != hit.method &&
                writesUsed(line, false))
                raise(writesField[line], hit.weight());
        }
    }
    Values calledBefore(scene.methods.size());
    Values calledToFeed(scene.methods.size());
    for (int method = 0; method < scene.methodCount(); ++method) {
        for (const CallGraph::Edge& caller : sheet.graph.callers(method)) {
            if (caller.weight * before[caller.line] > calledBefore[method])
                frameOf[method] = caller.line;
            raise(calledBefore[method], caller.weight * before[caller.line]);
            raise(calledToFeed[method], caller.weight * std::max(feeds[caller.line], guards[caller.line]));
        }
    }
    sheet.signal([&scene, frameOf, feeds, guards, before](int method, int line) {
        if (line >= 0 && guards[line] > 0)
            return Reason{Tr::tr("It decides whether the line on the stack runs")};
        if (line >= 0 && feeds[line] > 0)
            return Reason{Tr::tr("It sets a value that the line on the stack uses")};
        if (frameOf[method] >= 0)
            return Reason{Tr::tr("It is called on the way to the failure"),
                          {linkTo(scene.locationOf(frameOf[method]))}};
        return Reason();
    });
    sheet.addForLines("before", before, Sheet::Compared);
    sheet.addForLines("feeds", feeds);
    sheet.addForLines("guards", guards);
    sheet.addForLines("writesField", writesField);
    sheet.addForMethods("calledBefore", calledBefore);
    sheet.addForMethods("calledToFeed", calledToFeed);
    sheet.addForMethods("reachedBefore", sheet.graph.reach(calledBefore, 0.7F));
    sheet.addForMethods("writesField", scene.most(writesField));
}

} // namespace

void measureStack(Sheet& sheet)
{
    const std::vector<Hit> hits = hitsOf(sheet.scene);
    measureFrames(sheet, hits);
    measureLeadUp(sheet, hits);
}

} // namespace faultline
