#include "stages/pinpoint/Features.h"

#include "bug/TestLines.h"
#include "collect/RecordedNames.h"
#include "reports/Findings.h"
#include "reports/Import.h"
#include "source/CoveragePaths.h"
#include "support/Error.h"
#include "support/Spans.h"
#include "support/Tr.h"

#include <QFileInfo>
#include <QJsonArray>

#include <map>

namespace faultline {
namespace {

constexpr size_t maxFailing = 20;
constexpr size_t maxPassing = 200;

/// The tests that reach the methods: failing ones, then passing ones by how like the first of those they are.
std::vector<int> testsFor(const Bug& bug, const QList<MethodRef>& methods)
{
    std::vector<LineId> ids;
    for (const MethodRef method : methods) {
        for (int line = method->bodyLine; line <= method->endLine; ++line) {
            if (const auto id = bug.lines().find(method.file->path, line))
                ids.push_back(*id);
        }
    }
    const LineSet watched = LineSet::fromIds(std::move(ids));
    const Evidence& evidence = bug.evidence();
    std::vector<int> tests;
    for (const Symptom& symptom : bug.symptoms()) {
        if (tests.size() < maxFailing && evidence.spectrum.rows[symptom.test].countShared(watched))
            tests.push_back(symptom.test);
    }
    if (tests.empty())
        return {};
    const LineSet& failing = evidence.spectrum.rows[tests.front()];
    std::vector<std::tuple<double, QString, int>> passing;
    for (int test = 0; test < int(evidence.tests.size()); ++test) {
        const LineSet& row = evidence.spectrum.rows[test];
        if (evidence.tests[test].passes() && row.countShared(watched)) {
            passing.emplace_back(-likenessOf(row, failing), evidence.tests[test].fullName(), test);
        }
    }
    std::ranges::sort(passing);
    for (const auto& entry : atMost(maxPassing, passing))
        tests.push_back(std::get<2>(entry));
    return tests;
}

QList<int> lineNumbersIn(const QJsonValue& list)
{
    QList<int> lines;
    for (const QJsonValue line : list.toArray())
        lines << line.toInt();
    return lines;
}

void addSite(const QJsonObject& site, const QList<QJsonObject>& marksByTest, Observations& observations)
{
    const QString id = QString::number(site["id"].toInt());
    const QString kind = site["kind"].toString();
    std::vector<int> marks;
    for (const QJsonObject& ofTest : marksByTest)
        marks.push_back(ofTest[id].toInt(-1));
    for (int bit = 0; const QJsonValue answer : site["answers"].toArray()) {
        // That a line did not run is an observation too.
        const char absent = answer == "ran" && kind != "use" ? Observations::NeverHeld : Observations::Unobserved;
        QByteArray states;
        for (const int mark : marks)
            states += mark < 0 ? absent : char(mark >> bit & 1 ? Observations::Held : Observations::NeverHeld);
        ++bit;
        if (!states.contains(Observations::Held))
            continue;
        observations.features << Feature{{site["file"].toString(), site["line"].toInt()},
                                         kind,
                                         answer.toString(),
                                         site["subject"].toString(),
                                         site["other"].toString(),
                                         lineNumbersIn(site["lines"]) + lineNumbersIn(site["arms"][answer.toString()])};
        observations.states << states;
    }
}

/// Empty if the reports have no branches, are no longer there, or number the lines of an earlier source.
Evidence reportedBranches(const Bug& bug, const Task& task)
{
    QStringList paths;
    bool hasBranches = false;
    for (const ReportRead& report : bug.evidence().reports) {
        paths << report.name;
        if (QStringList{"LCOV", "gcov JSON", "Istanbul", "JaCoCo"}.contains(report.format))
            hasBranches = true;
    }
    if (!hasBranches || !bug.evidence().moved.isEmpty() ||
        !std::ranges::all_of(paths, [](const QString& path) { return QFileInfo(path).isFile(); }))
        return {};
    Evidence branches = importBranches(paths, task.silenced());
    matchCoveragePaths(branches, bug.sources());
    const bool isSameRun =
        std::ranges::equal(branches.tests, bug.evidence().tests, {}, &TestCase::name, &TestCase::name);
    return isSameRun && branches.hasSpectrum() ? branches : Evidence();
}

} // namespace

Observations recordFeatures(const Bug& bug, const QList<MethodRef>& methods, Workspace& workspace,
                            QDeadlineTimer deadline, const Task& task)
{
    task.report(Tr::tr("Recording execution features"));
    Trial trial{.secondsPerTest = std::clamp<double>(double(deadline.remainingTime()) / 4000, 2, 60)};
    QHash<QString, bool> fails;
    for (const int test : testsFor(bug, methods)) {
        trial.tests << recordedName(bug.evidence().tests[test]);
        fails[trial.tests.last()] = bug.evidence().tests[test].fails();
    }
    Observations observations;
    QList<QJsonObject> sites;
    QSet<int> siteIds;
    QList<QJsonObject> marksByTest;
    for (const QJsonObject& record : workspace.record(methods, trial, deadline, task)) {
        if (record["event"] == "site") {
            // A fork that takes over from a lost one tells of them again.
            if (!siteIds.contains(record["id"].toInt()))
                sites << record;
            siteIds << record["id"].toInt();
        } else if (record["event"] == "test" && record["passed"].toBool() != fails.value(record["name"].toString()) &&
                   !record["marks"].toObject().isEmpty()) {
            observations.fails.push_back(!record["passed"].toBool());
            marksByTest << record["marks"].toObject();
        }
    }
    if (std::ranges::count(observations.fails, true) == 0)
        throw Error(
            ErrorCode::ToolFailed,
            Tr::tr("No failing test could be recorded. It may pass by itself, or load an installed copy of the code."));
    for (const QJsonObject& site : std::as_const(sites))
        addSite(site, marksByTest, observations);
    return observations;
}

Observations featuresFromCoverage(const Bug& bug, const QList<MethodRef>& methods, const Task& task)
{
    const std::vector<int> tests = testsFor(bug, methods);
    Observations observations;
    for (const int test : tests)
        observations.fails.push_back(bug.evidence().tests[test].fails());
    const auto add = [&](const Feature& feature, const Spectrum& spectrum, LineId held, std::optional<LineId> reached) {
        QByteArray states;
        for (const int test : tests) {
            states += spectrum.rows[test].contains(held)                                  ? Observations::Held
                      : !reached || bug.evidence().spectrum.rows[test].contains(*reached) ? Observations::NeverHeld
                                                                                          : Observations::Unobserved;
        }
        observations.features << feature;
        observations.states << states;
    };
    const Evidence branches = reportedBranches(bug, task);
    for (const MethodRef method : methods) {
        const SourceFile& file = *method.file;

        for (int line = method->line; line <= method->endLine; ++line) {
            const std::optional<LineId> id = bug.lines().find(file.path, line);
            if (!id)
                continue;
            add({{file.path, line}, "line", "ran"}, bug.evidence().spectrum, *id, std::nullopt);
            for (int index = 0; const auto branch = branches.spectrum.lines.find(file.path, branchNumber(line, index));
                 ++index)
                add({{file.path, line}, "reported", "ran", {}, QString::number(index + 1)}, branches.spectrum, *branch,
                    id);
            const Statement* statement = file.statementAt(line);
            if (!statement || statement->line != line || statement->parent < 0 || branches.hasSpectrum())
                continue;
            const Statement& parent = file.statements[statement->parent];
            const auto head = bug.lines().find(file.path, parent.line);
            if (head && (parent.kind == StatementKind::Branch || parent.kind == StatementKind::Loop))
                add({{file.path, parent.line}, "arm", "ran", {}, QString::number(line), {line}},
                    bug.evidence().spectrum, *id, head);
        }
    }
    return observations;
}

} // namespace faultline
