#pragma once

#include "bug/LatestRun.h"
#include "investigation/Notes.h"
#include "investigation/RankedGroups.h"
#include "source/IgnoredTextFilter.h"
#include "source/LineHistory.h"
#include "stages/pinpoint/Clues.h"

namespace faultline {

/// What an export tells. The investigation must outlive it, and all its stages must have run.
struct Export {
    /// For each group, beside the overall list.
    static constexpr int groupSuspects = 5;

    /// With the best `count` suspects, or all for 0.
    Export(const Investigation& investigation, Level level, int count, Notes notes, const Task& task);

    const Bug& run() const { return investigation.wholeRun(); }
    /// The project's name.
    QString title() const;
    /// What is proven, or that there is a fix; empty if neither.
    QString headline() const;
    /// Of the first suspect's best line. Missing if git cannot tell at once.
    std::optional<LineHistory> historyOfFirst(const Task& task) const;
    /// Sentences on the run, the evidence, the confidence and the failures that were left out.
    QStringList remarks() const;
    /// An entry's text, what its rule does, and its id.
    QString lineOf(const ApprovedEntry& entry) const;
    /// The groups that are worth showing beside the overall list: none if there is only one.
    std::span<const RankedGroup> separateGroups() const
    {
        return std::span(groups).first(groups.size() > 1 ? groups.size() : 0);
    }
    /// A failing test's name, and what its reruns showed: "Cart.adds · passes alone".
    static QString labelOf(const TestCase& test);
    QString headingOf(const RankedGroup& group) const;

    // For the formats that are handed on, which is all but plain text: without the text of files that git ignores.
    /// The type and the message of what was thrown, and of its root cause. Cut if it is very long.
    QString publicMessageOf(const Symptom& symptom) const;
    QStringList publicReasons(const Suspect& suspect, const QStringList& reasons) const;
    Clues publicClues() const;

    const Investigation& investigation;
    std::vector<Suspect> suspects;
    std::vector<RankedGroup> groups;
    /// Without the exercise.
    Notes notes;
    QStringList warnings;
    /// Present if the reports were looked for, and not named.
    std::optional<LatestRun> found;
    const IgnoredTextFilter ignored;
};

/// What a model said of a suspect, then the reasons.
QStringList reasonsFor(const Investigation& investigation, const Suspect& suspect);
/// "src/Invoice.java:41".
QString placeOf(const Suspect& suspect);

struct ExportFormat {
    const char* id;
    const char* extension;
    const char* name;
    QString (*write)(const Export& exported, const Task& task);
};

/// The first is plain text.
std::span<const ExportFormat> exportFormats();

QString asText(const Export& exported, const Task& task);
QString asJson(const Export& exported, const Task& task);
QString asMarkdown(const Export& exported, const Task& task);
QString asHtml(const Export& exported, const Task& task);
QString asSarif(const Export& exported, const Task& task);
QString asCsv(const Export& exported, const Task& task);
/// The best fix. Throws an Error if there is none.
QString asPatch(const Export& exported, const Task& task);

} // namespace faultline
