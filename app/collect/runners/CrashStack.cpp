#include "collect/runners/CrashStack.h"

#include "platform/System.h"
#include "support/Files.h"

#include <QFileInfo>
#include <QStandardPaths>

namespace faultline {

CrashStack readCrashStack(const Run& run, const QString& path)
{
    if (!QFileInfo::exists(path) || QStandardPaths::findExecutable("addr2line").isEmpty())
        return {};
    QStringList places = readText(path, 1 << 20).split('\n', Qt::SkipEmptyParts);
    const int cause = places.isEmpty() ? 0 : places.takeFirst().toInt();
    QMap<QString, QStringList> offsets;
    for (const QString& place : std::as_const(places))
        offsets[place.section(' ', 1)] << place.section(' ', 0, 0);
    // For each offset, addr2line prints the function and then its place.
    QMap<QString, QStringList> answers;
    for (const auto& [module, own] : offsets.asKeyValueRange()) {
        if (!isSystemLibrary(module))
            answers[module] =
                run.launchQuietly({.command = QStringList{"addr2line", "-f", "-C", "-e", module} + own, .seconds = 60})
                    .output.split('\n');
    }
    QString text;
    int number = 0;
    for (const QString& place : std::as_const(places)) {
        QStringList& answer = answers[place.section(' ', 1)];
        const QString function = answer.isEmpty() ? "??" : answer.takeFirst();
        const QString line = answer.isEmpty() ? "??" : answer.takeFirst().section(" (discriminator", 0, 0);
        text += QString("#%1 0x%2 in %3 %4\n")
                    .arg(QString::number(number++), place.section(' ', 0, 0), function,
                         line.startsWith("??") ? '(' + place.section(' ', 1) + ')' : line);
    }
    return {cause, text};
}

} // namespace faultline
