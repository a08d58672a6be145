#include "stages/pinpoint/ClueText.h"

#include "ranking/views/FaultKind.h"
#include "stages/pinpoint/CauseLead.h"
#include "stages/pinpoint/ClueWeights.h"
#include "support/Text.h"
#include "support/Tr.h"
#include <cmath>

namespace faultline {
namespace {

constexpr double leastImportance = 0.2;
constexpr double leastContrast = 0.5;
constexpr int featuresPerLine = 2;
constexpr int featuresInMargin = 5;

QString code(const QString& text)
{
    // A backtick in the code would end its own quotation.
    return text.contains('`') ? Tr::tr("“%1”").arg(elided(text, 60)) : '`' + elided(text, 60) + '`';
}

QString valueInWords(const QString& subject, const QString& answer)
{
    const QHash<QString, QString> patterns = {{"none", Tr::tr("%1 is None")},
                                              {"not-none", Tr::tr("%1 is not None")},
                                              {"true", Tr::tr("%1 is true")},
                                              {"false", Tr::tr("%1 is false")},
                                              {"negative", Tr::tr("%1 is negative")},
                                              {"zero", Tr::tr("%1 is 0")},
                                              {"positive", Tr::tr("%1 is positive")},
                                              {"empty", Tr::tr("%1 is empty")},
                                              {"one", Tr::tr("%1 has length 1")},
                                              {"several", Tr::tr("%1 is longer than 1")},
                                              {"non-ascii", Tr::tr("%1 holds characters outside ASCII")},
                                              {"digits", Tr::tr("%1 holds digits")},
                                              {"spaces", Tr::tr("%1 holds white space")},
                                              {"symbols", Tr::tr("%1 holds symbols")},
                                              {"capitals", Tr::tr("%1 holds capitals")}};
    return patterns.value(answer, "%1").arg(subject);
}

QString inWords(const Feature& feature)
{
    const QString subject = code(feature.subject);
    if (feature.kind == "line")
        return Tr::tr("This line runs");
    if (feature.kind == "function")
        return (feature.answer == "raised" ? Tr::tr("%1 ends in an exception") : Tr::tr("%1 is called")).arg(subject);
    if (feature.kind == "use")
        return Tr::tr("%1 comes from line %2").arg(subject, feature.other);
    if (feature.kind == "arm")
        return Tr::tr("The branch to line %1 is taken").arg(feature.other);
    if (feature.kind == "reported")
        return Tr::tr("Branch %1 of this line is taken").arg(feature.other);
    if (feature.kind == "pair")
        return code(feature.subject +
                    (feature.answer == "less"    ? " < "
                     : feature.answer == "equal" ? " == "
                                                 : " > ") +
                    feature.other);
    if (feature.kind == "loop") {
        return feature.answer == "empty" ? Tr::tr("The loop is skipped")
               : feature.answer == "one" ? Tr::tr("The loop runs once")
                                         : Tr::tr("The loop runs more than once");
    }
    return valueInWords(feature.kind == "return" ? Tr::tr("The result") : subject, feature.answer);
}

QString failingShare(int some, int all)
{
    if (some == 0)
        return Tr::tr("no failing test");
    if (some < all)
        return Tr::tr("%1 of %2 failing tests").arg(grouped(some), grouped(all));
    return all == 1   ? Tr::tr("the failing test")
           : all == 2 ? Tr::tr("both failing tests")
                      : Tr::tr("all %1 failing tests").arg(grouped(all));
}

QString passingShare(int some, int all)
{
    return some == 0 ? Tr::tr("none of %1 passing").arg(grouped(all))
                     : Tr::tr("%1 of %2 passing").arg(grouped(some), grouped(all));
}

double contrastOf(const Feature& feature)
{
    return feature.failing && feature.passing
               ? double(feature.failingHeld) / feature.failing - double(feature.passingHeld) / feature.passing
               : 0;
}

/// Null if the line has no mutant that ran.
const MutantOutcome* bestMutantAt(const Clues& clues, const Location& line)
{
    const auto merit = [](const MutantOutcome& mutant) {
        return std::tuple(!mutant.repair.isEmpty(), mutant.fixed, mutant.changed, -mutant.broken);
    };
    const MutantOutcome* best = nullptr;
    for (const MutantOutcome& mutant : clues.mutants) {
        if (mutant.location == line && mutant.state != MutantOutcome::Unbuilt &&
            (!best || merit(mutant) > merit(*best)))
            best = &mutant;
    }
    return best;
}

/// Empty if there is nothing worth saying. The built-in network's scores would tell a reader nothing.
QString describe(const ViewScores& viewed)
{
    if (viewed.isLearned) {
        const auto* kind =
            std::ranges::find_if(faultKindNames, [&](const char* name) { return viewed.faultKind == name; });
        return kind == faultKindNames.end() ? QString()
                                            : Tr::tr("If the fault is here, past fixes in other projects suggest %1")
                                                  .arg(phraseFor(FaultKind(kind - faultKindNames.begin())));
    }
    const QStringList names = {Tr::tr("semantics"), Tr::tr("fault type"), Tr::tr("root cause"), Tr::tr("repair")};
    QStringList parts;
    for (qsizetype view = 0; view < viewIds.size(); ++view) {
        if (viewed.scores.contains(viewIds[view]))
            parts << names[view] + ' ' + QString::number(qRound(10 * viewed.scores[viewIds[view]]));
    }
    return Tr::tr("The model's scores out of 10: %1").arg(parts.join(", "));
}

Reason describe(const PairComparison& comparison, const Location& line)
{
    const Link rival = linkTo(comparison.first == line ? comparison.second : comparison.first);
    if (!comparison.winner.isValid())
        return {Tr::tr("The model could not decide between this line and %1").arg(rival.text), {rival}};
    const QString verdict = (comparison.winner == line ? Tr::tr("The model suspects this line more than %1")
                                                       : Tr::tr("The model suspects %1 more than this line"))
                                .arg(rival.text);
    return {comparison.reason.isEmpty() ? verdict : verdict + ": " + comparison.reason, {rival}};
}

} // namespace

QString headlineOf(const Clues& clues)
{
    if (clues.cause)
        return Tr::tr("Proven: %1").arg(clues.cause.summary);
    return clues.fixes.isEmpty() ? QString() : describe(clues.fixes.first());
}

QString describe(const TestedFix& fix)
{
    const QString mends =
        QStringList{Tr::tr("Undoing an earlier change mends %n failing test(s).", nullptr, fix.mends),
                    Tr::tr("A small change mends %n failing test(s).", nullptr, fix.mends),
                    Tr::tr("Your edit mends %n failing test(s).", nullptr, fix.mends),
                    Tr::tr("The model's patch mends %n failing test(s).", nullptr, fix.mends)}[fix.origin];
    if (fix.passingRun == 0)
        return mends + ' ' + Tr::tr("No passing test reaches it.");
    return mends + ' ' + Tr::tr("The %n passing test(s) that may reach it still pass.", nullptr, fix.passingRun);
}

QString describeChange(const MutantOutcome& mutant)
{
    return mutant.isDeletion ? Tr::tr("Deleting %1").arg(code(mutant.before))
                             : Tr::tr("Changing %1 to %2").arg(code(mutant.before), code(mutant.after));
}

QString describe(const MutantOutcome& mutant)
{
    if (!mutant.repair.isEmpty() && mutant.passingLeftOut > 0)
        return Tr::tr("%1 makes every failing test pass, but %n passing test(s) could not be tried with it", nullptr,
                      mutant.passingLeftOut)
            .arg(describeChange(mutant));
    if (!mutant.repair.isEmpty())
        return Tr::tr("%1 makes every failing test pass and breaks none that is known to run the line")
            .arg(describeChange(mutant));
    const QString effect =
        (mutant.fixed ? Tr::tr("%1 mends %2") : Tr::tr("%1 alters the failure of %2"))
            .arg(describeChange(mutant), mutant.failingRun == 1 ? Tr::tr("a failing test")
                                                                : Tr::tr("%1 of the %2 failing tests that were tried")
                                                                      .arg(mutant.fixed ? mutant.fixed : mutant.changed)
                                                                      .arg(mutant.failingRun));
    return mutant.passingRun ? Tr::tr("%1, and breaks %2").arg(effect, passingShare(mutant.broken, mutant.passingRun))
                             : effect;
}

QString describe(const Feature& feature)
{
    return Tr::tr("%1 in %2 and in %3")
        .arg(inWords(feature), failingShare(feature.failingHeld, feature.failing),
             passingShare(feature.passingHeld, feature.passing));
}

QList<Feature> notableFeatures(const Clues& clues)
{
    QList<Feature> features = clues.features;
    // Coverage says already which lines ran.
    features.removeIf([](const Feature& feature) {
        return feature.importance < leastImportance || std::abs(contrastOf(feature)) < leastContrast ||
               feature.kind == "line" || (feature.kind == "function" && feature.answer == "ran");
    });
    std::ranges::stable_sort(features, std::greater(), [](const Feature& feature) {
        return std::pair(contrastOf(feature) > 0, feature.importance);
    });
    QHash<Location, QStringList> told;
    QList<Feature> telling;
    for (const Feature& feature : std::as_const(features)) {
        // The other answers to one question add nothing.
        QStringList& questions = told[feature.location];
        if (const QString question = feature.kind + feature.subject;
            questions.size() < featuresPerLine && !questions.contains(question)) {
            questions << question;
            telling << feature;
        }
    }
    return telling;
}

QList<Reason> cluesAt(const Bug& bug, const Clues& clues, const LineRange& statement)
{
    const Location line{statement.file, statement.line};
    const auto touches = [&](const QList<LineRange>& ranges) {
        return std::ranges::any_of(ranges, [&](const LineRange& range) {
            return range.file == statement.file && range.line <= statement.endLine && statement.line <= range.endLine;
        });
    };
    QList<Reason> reasons;
    if (touches(clues.cause.lines))
        reasons << Reason{headlineOf(clues)};
    for (const TestedFix& fix : clues.fixes) {
        if (touches(fix.lines))
            reasons << Reason{Tr::tr("%1 The model's hypothesis: %2").arg(describe(fix), fix.hypothesis)};
    }
    if (const MutantOutcome* best = bestMutantAt(clues, line)) {
        const MutationScore score = mutationScores(bug, clues.mutants).value(line);
        reasons << Reason{
            best->changed == 0
                ? Tr::tr("The failing tests take no notice of %n mutant(s) of this line", nullptr, score.mutants)
                : Tr::tr("%1 (Metallaxis %2, MUSE %3)")
                      .arg(describe(*best), QString::number(score.metallaxis, 'f', 2),
                           QString::number(std::round(100 * score.muse) / 100 + 0.0, 'f', 2))};
    }
    for (const Feature& feature : notableFeatures(clues)) {
        if (isAmong({statement}, feature.location))
            reasons << Reason{describe(feature)};
    }
    for (const ViewScores& viewed : clues.views) {
        if (const QString text = viewed.location == line ? describe(viewed) : QString(); !text.isEmpty())
            reasons << Reason{text};
    }
    for (const PairComparison& comparison : clues.comparisons) {
        if (comparison.first == line || comparison.second == line)
            reasons << describe(comparison, line);
    }
    return reasons;
}

QMap<int, QStringList> marginNotes(const Clues& clues, const QString& file)
{
    QMap<int, QStringList> notes;
    for (const MutantOutcome& mutant : clues.mutants) {
        if (mutant.location.file == file && mutant.fixed > 0 && mutant.broken == 0 &&
            bestMutantAt(clues, mutant.location) == &mutant)
            notes[mutant.location.line] << describe(mutant);
    }
    QSet<Location> told;
    for (const Feature& feature : notableFeatures(clues)) {
        if (feature.location.file == file && told.size() < featuresInMargin && !told.contains(feature.location)) {
            told << feature.location;
            notes[feature.location.line] << describe(feature);
        }
    }
    return notes;
}

} // namespace faultline
