#include "investigation/exports/Export.h"

#include "support/Text.h"

namespace faultline {

namespace {

/// A spreadsheet would take text that starts with one of these signs for a formula.
QString cell(const QString& raw)
{
    QString text = withoutControlCodes(raw);
    if (const QString start = text.trimmed().left(1); !start.isEmpty() && QString("=+-@").contains(start))
        text.prepend('\'');
    return text.isEmpty() ? text : '"' + text.replace('"', "\"\"") + '"';
}

QString rowsOf(const Export& exported, const Investigation& investigation, const std::vector<Suspect>& suspects,
               const QString& kind, const QString& group)
{
    QString rows;
    for (const Suspect& suspect : suspects)
        rows += QStringList{kind,
                            group,
                            QString::number(suspect.rank),
                            QString::number(suspect.score),
                            cell(suspect.name()),
                            cell(suspect.file()),
                            QString::number(suspect.focusLine),
                            cell(exported.publicReasons(suspect, reasonsFor(investigation, suspect)).join('\n'))}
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
                            cell(exported.run().evidence().tests[symptom.test].fullName()),
                            test ? cell(test.file->path) : QString(),
                            symptom.failingLine ? QString::number(symptom.failingLine) : QString(),
                            cell(exported.publicMessageOf(symptom))}
                    .join(',') +
                '\n';
    }
    for (const ApprovedEntry& entry : exported.investigation.applyingEntries())
        text += "memory,,,," + cell(entry.id) + ",,," + cell(exported.lineOf(entry)) + '\n';
    for (const SimilarBug& similar : exported.investigation.memory().similarBugs)
        text += "similar,,,," + cell(similar.id) + ",,," + cell(similar.describe()) + '\n';
    if (!exported.notes.text.isEmpty())
        text += "note,,,,,,," + cell(exported.notes.text) + '\n';
    for (const auto& [place, note] : exported.notes.atLines.asKeyValueRange())
        text += "note,,,,," + cell(place.file) + ',' + QString::number(place.line) + ',' + cell(note) + '\n';
    return text;
}

} // namespace faultline
