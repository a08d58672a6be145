#include "collect/Diagnosis.h"

#include "collect/Runner.h"
#include "platform/Shell.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// Matches what this pattern of any runner does.
QString patternOfAnyRunner(QString ToolAdvice::*pattern)
{
    QStringList patterns;
    for (const Runner& runner : runners())
        patterns << runner.advice.*pattern;
    patterns.removeAll({});
    patterns.removeDuplicates();
    return "(?:" + patterns.join('|') + ')';
}

/// A compiler's complaints, or else the tool's account of its failure, or else the end of the output.
QString mostUsefulLines(const QString& output)
{
    static const QRegularExpression complaint(patternOfAnyRunner(&ToolAdvice::complaintPattern));
    static const QRegularExpression heading(patternOfAnyRunner(&ToolAdvice::errorHeadingPattern) + ".*");
    QStringList lines = withoutControlCodes(output).split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines)
        line.truncate(300);
    QStringList complaints = lines.filter(complaint);
    complaints.removeDuplicates();
    if (!complaints.isEmpty())
        return complaints.mid(0, 5).join('\n');
    const qsizetype start = lines.indexOf(heading);
    return (start >= 0 ? lines.mid(start, 6) : lines.mid(std::max<qsizetype>(0, lines.size() - 12))).join('\n');
}

} // namespace

QString withCure(const QString& cause, const QString& cure)
{
    return cause + '\n' + Tr::tr("To cure it: %1").arg(cure);
}

QString missingProgram(const QString& program)
{
    const QString cause = Tr::tr("%1 was not found, or cannot be started.").arg(program);
    for (const Runner& runner : runners()) {
        for (const auto& [pattern, command] : runner.advice.installCommands) {
            if (program.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern))))
                return withCure(cause, command);
        }
    }
    return cause + '\n' + Tr::tr("Install it, or give another command.");
}

QString knownCause(const QStringList& command, const QString& output)
{
    for (const Runner& runner : runners()) {
        for (const KnownCause& cause : runner.advice.causes) {
            if (const auto match = QRegularExpression(cause.pattern).match(output); match.hasMatch())
                return cause.explain(match.captured(1), command);
        }
    }
    return {};
}

QString diagnose(const QStringList& command, const QString& output)
{
    if (const QString known = knownCause(command, output); !known.isEmpty())
        return known;
    return mostUsefulLines(output) + '\n' + Tr::tr("Mend that, and check with: %1").arg(joinCommand(command));
}

} // namespace faultline
