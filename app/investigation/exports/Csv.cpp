#include "investigation/exports/Export.h"

#include "support/Csv.h"

namespace faultline {

namespace {

QString rowsOf(const Export& exported, const Investigation& investigation, const std::vector<Suspect>& suspects,
               const QString& kind, const QString& group)
{
    QString rows;
    for (const Suspect& suspect : suspects)
        rows += QStringList{kind,
                            group,
                            QString::number(suspect.rank),
                            QString::number(suspect.score),
                            csvCell(suspect.name()),
                            csvCell(suspect.file()),
                            QString::number(suspect.focusLine),
                            csvCell(exported.publicReasons(suspect, reasonsFor(investigation, suspect)).join('\n'))}
                    .join(',') +
                '\n';
    return rows;
}

} // namespace

QString asCsv(const Export& exported, const Task&)
{
    QString text = "kind,group,rank,score,name,file,line,details\n" +
                   rowsOf(exported, exported.investigation, exported.suspects, "suspect", {});
    QHash<int, QString> groupOf;
    for (int number = 0; const RankedGroup& group : exported.groups) {
        ++number;
        for (const int test : group.tests)
            groupOf[test] = QString::number(number);
        if (exported.groups.size() > 1)
            text += rowsOf(exported, group.investigation, group.suspects, "group-suspect", QString::number(number));
    }
    for (const Symptom& symptom : exported.run().symptoms()) {
        const MethodRef test = symptom.testMethod;
        text += QStringList{"failure",
                            groupOf.value(symptom.test),
                            {},
                            {},
                            csvCell(exported.run().evidence().tests[symptom.test].fullName()),
                            test ? csvCell(test.file->path) : QString(),
                            symptom.failingLine ? QString::number(symptom.failingLine) : QString(),
                            csvCell(exported.publicMessageOf(symptom))}
                    .join(',') +
                '\n';
    }
    for (const ApprovedEntry& entry : exported.investigation.applyingEntries())
        text += "memory,,,," + csvCell(entry.id) + ",,," + csvCell(exported.lineOf(entry)) + '\n';
    for (const SimilarBug& similar : exported.investigation.memory().similarBugs)
        text += "similar,,,," + csvCell(similar.id) + ",,," + csvCell(similar.describe()) + '\n';
    if (!exported.notes.text.isEmpty())
        text += "note,,,,,,," + csvCell(exported.notes.text) + '\n';
    for (const auto& [place, note] : exported.notes.atLines.asKeyValueRange())
        text += "note,,,,," + csvCell(place.file) + ',' + QString::number(place.line) + ',' + csvCell(note) + '\n';
    return text;
}

} // namespace faultline
