#include "investigation/exports/Report.h"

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

QString rowsOf(const Report& report, const Investigation& investigation, const std::vector<Suspect>& suspects,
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
                            cell(report.publicReasons(suspect, reasonsFor(investigation, suspect)).join('\n'))}
                    .join(',') +
                '\n';
    return rows;
}

} // namespace

QString asCsv(const Report& report, const Task&)
{
    QString text = "kind,group,rank,score,name,file,line,details\n" +
                   rowsOf(report, report.investigation, report.suspects, "suspect", {});
    QHash<int, QString> groupOf;
    for (int number = 0; const RankedGroup& group : report.groups) {
        ++number;
        for (const int test : group.tests)
            groupOf[test] = QString::number(number);
        if (report.groups.size() > 1)
            text += rowsOf(report, group.investigation, group.suspects, "group-suspect", QString::number(number));
    }
    for (const Symptom& symptom : report.run().symptoms()) {
        const MethodRef test = symptom.testMethod;
        text += QStringList{"failure",
                            groupOf.value(symptom.test),
                            {},
                            {},
                            cell(report.run().evidence().tests[symptom.test].fullName()),
                            test ? cell(test.file->path) : QString(),
                            symptom.failingLine ? QString::number(symptom.failingLine) : QString(),
                            cell(report.publicMessageOf(symptom))}
                    .join(',') +
                '\n';
    }
    if (!report.notes.text.isEmpty())
        text += "note,,,,,,," + cell(report.notes.text) + '\n';
    for (const auto& [place, note] : report.notes.atLines.asKeyValueRange())
        text += "note,,,,," + cell(place.file) + ',' + QString::number(place.line) + ',' + cell(note) + '\n';
    return text;
}

} // namespace faultline
