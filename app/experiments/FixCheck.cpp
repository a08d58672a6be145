#include "experiments/FixCheck.h"

#include "support/Tr.h"

namespace faultline {
namespace {

/// Those that run any line of the methods around the places. Missing if the coverage cannot tell, as for code that runs
/// on import, for data, and for a file that is brought back.
std::optional<QSet<int>> testsReaching(const Bug& bug, const QList<LineRange>& places)
{
    QSet<int> tests;
    for (const LineRange& place : places) {
        const SourceFile& file = bug.sources().file(place.file);
        const int method = file.methodAt(place.line);
        if (!bug.evidence().hasSpectrum() || !file.isParsed || file.methods[method].isLooseCode ||
            file.methodAt(place.endLine) != method)
            return std::nullopt;
        bool isMeasured = false;
        for (int line = file.methods[method].line; line <= file.methods[method].endLine; ++line) {
            const std::optional<LineId> id = bug.lines().find(place.file, line);
            for (const int test : id ? bug.testsRunning(*id) : std::vector<int>()) {
                tests << test;
                isMeasured = true;
            }
        }
        if (!isMeasured)
            return std::nullopt;
    }
    return tests;
}

} // namespace

FixCheck checkFix(FailureProbe& probe, const ChangeSet& changes, const QList<LineRange>& places)
{
    const Evidence& evidence = probe.bug().evidence();
    const std::optional<QSet<int>> reaching = testsReaching(probe.bug(), places);
    Trial trial{.changes = changes, .usesToolsOrder = true};
    QSet<QString> passing;
    for (int test = 0; test < int(evidence.cases().size()); ++test) {
        // A run may have had no time to measure some tests.
        const bool mayReach = !reaching || reaching->contains(test) || evidence.spectrum.rows[test].isEmpty();
        if (evidence.tests[test].outcome == Outcome::Passed && mayReach)
            passing << probe.nameOf(test);
        if (evidence.tests[test].fails() || passing.contains(probe.nameOf(test)))
            trial.tests << probe.nameOf(test);
    }
    trial.tests.removeDuplicates();
    probe.task().report(Tr::tr("Trying the fix with %n test(s)", nullptr, int(trial.tests.size())));
    const TrialResult result = probe.run(trial);

    FixCheck check;
    for (const QString& test : std::as_const(trial.tests)) {
        const bool passed = result.tests.value(test).passed;
        if (!passing.contains(test) && passed)
            check.mended << test;
        else if (passing.contains(test) && passed)
            ++check.passingRun;
        else if (passing.contains(test))
            check.broken << test;
    }
    if (!check.broken.isEmpty()) {
        const TrialResult unchanged = probe.run({.tests = trial.tests, .usesToolsOrder = true});
        check.broken.removeIf([&](const QString& test) { return !unchanged.tests.value(test).passed; });
    }
    return check;
}

} // namespace faultline
