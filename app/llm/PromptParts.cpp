#include "llm/PromptParts.h"

#include <QFile>
#include <QRegularExpression>

namespace faultline {

QString slotOf(const Exchange& exchange, const QString& slot)
{
    // The step's name may come from anyone's file.
    static const QRegularExpression plainName(R"(\A[a-z-]+\z)");
    QFile file(":/prompts/" + exchange.step + ".md");
    if (!exchange.step.contains(plainName) || !file.open(QIODevice::ReadOnly))
        return {};
    const QStringList pattern = QString::fromUtf8(file.readAll()).split('\n');
    const QString heading = pattern.value(pattern.indexOf("{{" + slot + "}}") - 1);
    const QStringList lines = exchange.prompt.split('\n');
    qsizetype first = heading.isEmpty() ? 0 : lines.indexOf(heading) + 1;
    if (first == 0)
        return {};
    const QString last = lines.value(first).startsWith("```") ? lines[first++] : QString();
    return lines.mid(first, std::max<qsizetype>(0, lines.indexOf(last, first) - first)).join('\n');
}

} // namespace faultline
