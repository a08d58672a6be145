#include "investigation/exports/Export.h"

#include "investigation/EvidenceBasis.h"
#include "investigation/ModelUsage.h"
#include "stages/pinpoint/ClueText.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>

namespace faultline {

namespace {

constexpr int maxMessageLength = 4000;
constexpr qint64 millisecondsForHistory = 1000;

QStringList rankComparisonAsText(const RankComparison& opinions)
{
    QStringList lines = {describe(opinions)};
    if (const Hypothesis* said = opinions.hypothesis) {
        QStringList numbers;
        for (const int line : said->lines)
            numbers << QString::number(line);
        if (!said->text.isEmpty())
            lines << Tr::tr("The model's hypothesis: %1").arg(said->text);
        if (!numbers.isEmpty())
            lines << Tr::tr("The lines to change: %1").arg(numbers.join(", "));
        if (!said->check.isEmpty())
            lines << Tr::tr("The model's way to check: %1").arg(said->check);
    }
    return lines;
}

} // namespace

Export::Export(const Investigation& investigation, Level level, int count, Notes notes, const Task& task)
    : investigation(investigation), suspects(investigation.confirmation()->suspects(level, count, task)),
      groups(rankGroups(investigation, level, count ? std::min(count, groupSuspects) : groupSuspects, task)),
      notes(std::move(notes)), ignored(run().sources(), run().lines().files(), task)
{
    this->notes.exercise = {};
}

QString Export::title() const
{
    return Tr::tr("Faultline report: %1").arg(fileNameOf(QDir::cleanPath(run().sources().folder())));
}

QString Export::headline() const
{
    return ignored.removedFrom(headlineOf(publicClues()));
}

std::optional<LineHistory> Export::historyOfFirst(const Task& task) const
{
    if (suspects.empty() || ignored.covers(suspects.front().file()))
        return std::nullopt;
    try {
        const SourceFile& file = *suspects.front().method.file;
        return historyOfLines(run().sources().folder(), file.path, file.statementSpan(suspects.front().focusLine),
                              file.text, task.until(QDeadlineTimer(millisecondsForHistory)));
    } catch (const Cancelled&) {
        task.throwIfCancelled();
        return std::nullopt;
    }
}

QStringList Export::remarks() const
{
    if (suspects.empty())
        return {investigation.whyNoSuspects()};
    const EvidenceBasis basis = basisOf(investigation.bug());
    QStringList remarks = {(basis.description + ' ' + basis.advice).trimmed()};
    if (const auto confidence = investigation.confirmation()->confidence(suspects.front().level))
        remarks << describe(*confidence, investigation.confirmation()->isAdjusted());
    if (!run().evidence().moved.isEmpty())
        remarks << Tr::tr("The source has changed since the tests ran, so run them again to be sure.");
    if (const Bug& bug = investigation.bug(); &bug != &run())
        remarks << Tr::tr("This ranking is for %1 of the %2 failures: %3.")
                       .arg(grouped(qint64(bug.symptoms().size())), grouped(qint64(run().symptoms().size())),
                            firstFew(namesOf(bug, bug.evidence().failingTests())));
    return remarks;
}

QString Export::lineOf(const ApprovedEntry& entry) const
{
    return ignored.removedFrom(entry.advice.withEffect()).simplified() + " (" + entry.id + ')';
}

QString Export::labelOf(const TestCase& test)
{
    const QString reruns = test.reruns.description();
    return test.distinctName() + (reruns.isEmpty() ? QString() : " · " + reruns);
}

QString Export::headingOf(const RankedGroup& group) const
{
    return Tr::tr("Group %1: %n failing test(s)", nullptr, int(group.tests.size())).arg(&group - groups.data() + 1);
}

QStringList Export::publicReasons(const Suspect& suspect, const QStringList& reasons) const
{
    if (ignored.covers(suspect.file()))
        return {Tr::tr("Git ignores this file, so its code and the reasons, which may quote it, are left out.")};
    QStringList cleaned;
    for (const QString& reason : reasons)
        cleaned << ignored.removedFrom(reason);
    return cleaned;
}

Clues Export::publicClues() const
{
    const Clues* clues = investigation.clues();
    return clues ? clues->without([&](const QString& path) { return ignored.covers(path); }) : Clues();
}

QString Export::publicMessageOf(const Symptom& symptom) const
{
    const auto said = [&](const Thrown& thrown) {
        return withoutControlCodes(
            cutTo(typeAndMessage(thrown.type, ignored.removedFrom(thrown.message)), maxMessageLength));
    };
    return said(symptom.trace.first()) +
           (symptom.trace.size() > 1 ? '\n' + Tr::tr("Caused by %1").arg(said(symptom.rootCause())) : QString());
}

QStringList reasonsFor(const Investigation& investigation, const Suspect& suspect)
{
    const auto opinions = investigation.confirmation()->rankComparisonOf(suspect.method);
    QStringList reasons = opinions ? rankComparisonAsText(*opinions) : QStringList();
    for (const Reason& reason : investigation.confirmation()->reasons(suspect))
        reasons << reason.text;
    return reasons;
}

QString placeOf(const Suspect& suspect)
{
    return suspect.place().toString();
}

std::span<const ExportFormat> exportFormats()
{
    static const ExportFormat all[] = {
        {"text", "txt", QT_TRANSLATE_NOOP("faultline::Tr", "Plain text"), asText},
        {"markdown", "md", QT_TRANSLATE_NOOP("faultline::Tr", "Markdown, for a ticket"), asMarkdown},
        {"html", "html", QT_TRANSLATE_NOOP("faultline::Tr", "Web page, with the heatmap"), asHtml},
        {"sarif", "sarif", QT_TRANSLATE_NOOP("faultline::Tr", "SARIF 2.1.0, for code scanning"), asSarif},
        {"json", "json", QT_TRANSLATE_NOOP("faultline::Tr", "JSON, for scripts"), asJson},
        {"csv", "csv", QT_TRANSLATE_NOOP("faultline::Tr", "CSV, for a spreadsheet"), asCsv},
        {"patch", "patch", QT_TRANSLATE_NOOP("faultline::Tr", "The best fix, for git apply"), asPatch},
    };
    return all;
}

} // namespace faultline
