#include "experiments/Narrowing.h"

#include "experiments/SmallestSubset.h"
#include "support/Tr.h"

namespace faultline {
namespace {

constexpr int maxTriesOfHunks = 30;
constexpr int maxTriesOfLines = 14;

void putSuspectFirst(QList<UndoStep>& steps, const Suspicion& suspicion)
{
    QList<std::pair<std::pair<bool, double>, UndoStep>> weighed;
    for (const UndoStep& step : std::as_const(steps)) {
        const QMap<int, double> chances = suspicion.value(step.path);
        const LineRange place = step.place();
        double chance = chances.isEmpty() ? 0 : 1e-9;
        for (auto line = chances.lowerBound(place.line); line != chances.upperBound(place.endLine); ++line)
            chance += *line;
        weighed.emplaceBack(std::pair(!step.changesTests, chance), step);
    }
    std::ranges::stable_sort(weighed, std::greater(), [](const auto& each) { return each.first; });
    std::ranges::transform(weighed, steps.begin(), [](const auto& each) { return each.second; });
}

} // namespace

Trial trialUndoing(const QList<UndoStep>& steps, const ChangeSet& base, const FailureProbe& probe)
{
    Trial trial{base, probe.failing()};
    trial.changes.files.insert(changesOf(steps).files);
    return trial;
}

QList<QList<UndoStep>> narrowDown(FailureProbe& probe, const ChangeSet& base, QList<UndoStep> steps, QStringList tests,
                                  const Suspicion& suspicion)
{
    const QStringList asked = tests;
    QList<std::pair<FileContents, QStringList>> known;
    const auto mendedBy = [&](const QList<UndoStep>& some) {
        Trial trial = trialUndoing(some, base, probe);
        trial.tests << asked;
        trial.tests.removeDuplicates();
        for (const auto& [files, mended] : std::as_const(known)) {
            if (files == trial.changes.files)
                return mended;
        }
        probe.task().report(Tr::tr("Undoing %n piece(s) of the change that broke the test", nullptr, int(some.size())));
        const TrialResult result = probe.run(trial);
        QStringList mended = tests;
        mended.removeIf([&](const QString& test) { return !result.tests.value(test).passed; });
        known.emplaceBack(trial.changes.files, mended);
        return mended;
    };
    const auto mends = [&](const QList<UndoStep>& some) {
        const QStringList mended = mendedBy(some);
        return std::ranges::all_of(tests, [&](const QString& test) { return mended.contains(test); });
    };

    putSuspectFirst(steps, suspicion);
    QList<UndoStep> ofProduct = steps;
    ofProduct.removeIf([](const UndoStep& step) { return step.changesTests; });
    QList<UndoStep> whole;
    QList<UndoStep> hunks;
    if (!ofProduct.isEmpty() && mends(ofProduct.first(1))) {
        hunks = ofProduct.first(1);
        whole = ofProduct;
    }
    for (const QList<UndoStep>& some : {ofProduct, steps}) {
        if (!hunks.isEmpty() || some.isEmpty() || !mendedBy(some).contains(probe.leadName()))
            continue;
        // Some of the tests may have been broken a second time since.
        tests = mendedBy(some);
        whole = some;
        hunks = fewestOf(some, mends, maxTriesOfHunks);
    }
    if (hunks.isEmpty())
        return {};
    QList<UndoStep> lines = splitIntoLines(hunks);
    putSuspectFirst(lines, suspicion);
    lines = mends(lines.first(1)) ? lines.first(1) : fewestOf(lines, mends, maxTriesOfLines);

    QList<QList<UndoStep>> sets = {lines};
    for (const QList<UndoStep>& larger : {hunks, whole}) {
        if (changesOf(larger).files != changesOf(sets.last()).files)
            sets << larger;
    }
    return sets;
}

} // namespace faultline
