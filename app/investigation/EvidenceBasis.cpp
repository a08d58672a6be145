#include "investigation/EvidenceBasis.h"

#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QString howToRecordCoverage(const Bug& bug)
{
    for (const Symptom& symptom : bug.symptoms()) {
        const MethodRef code = symptom.frames.isEmpty() ? symptom.testMethod : symptom.frames.first().method;
        if (code && !code.file->language->coverageCommand.isEmpty())
            return Tr::tr(
                       "For a sharper answer, record per-test coverage with Run Tests or locate --run, or by hand: %1")
                .arg(code.file->language->coverageCommand);
    }
    return Tr::tr("For a sharper answer, record per-test coverage with Run Tests or locate --run.");
}

/// Nothing measured justifies "0%" or "100%".
QString roughly(double chance)
{
    return percent(std::clamp(chance, 0.01, 0.99));
}

} // namespace

EvidenceBasis basisOf(const Bug& bug)
{
    const Evidence& evidence = bug.evidence();
    if (evidence.hasSpectrum() || (evidence.hasPerTestCoverage() && evidence.failingTests().empty())) {
        const bool hasPassing = evidence.totals().passed() > 0;
        return {"per-test-coverage", Tr::tr("Based on the test results and per-test coverage."),
                hasPassing
                    ? QString()
                    : Tr::tr("For a sharper answer, include passing tests, which clear the code that they run.")};
    }
    if (evidence.hasPerTestCoverage())
        return {"test-report", Tr::tr("Based on the test results alone, as no failing test has coverage."),
                Tr::tr("For a sharper answer, check that the code which the failing tests run is measured.")};
    if (evidence.hasCoverage)
        return {"whole-run-coverage", Tr::tr("Based on the failures and the coverage of the whole run."),
                howToRecordCoverage(bug)};
    if (evidence.hasTestReport)
        return {"test-report", Tr::tr("Based on the test results alone."), howToRecordCoverage(bug)};
    return {"stack-trace", Tr::tr("Based on the stack trace or log alone."), howToRecordCoverage(bug)};
}

QString describe(const Confidence& confidence, bool isBesideModel)
{
    QString chances =
        (confidence.ofLines ? Tr::tr("The first line holds the bug about %1 of the time, and the first five %2.")
                            : Tr::tr("The first method holds the bug about %1 of the time, and the first five %2."))
            .arg(roughly(confidence.first), roughly(confidence.firstFive));
    if (roughly(confidence.first) == roughly(confidence.firstFive))
        chances = (confidence.ofLines ? Tr::tr("The first line holds the bug about %1 of the time.")
                                      : Tr::tr("The first method holds the bug about %1 of the time."))
                      .arg(roughly(confidence.first));
    if (confidence.countsModel)
        return chances + ' ' + Tr::tr("That rests on how sure the model says it is.");
    if (isBesideModel)
        return chances + ' ' + Tr::tr("That counts the built-in evidence only.");
    return confidence.isWeak() ? Tr::tr("The evidence is too weak to tell.") + ' ' + chances : chances;
}

} // namespace faultline
