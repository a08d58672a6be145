#include "cli/Command.h"

#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonDocument>

namespace faultline {

int Invocation::choice(const QString& option, const QStringList& allowed) const
{
    const qsizetype index = allowed.indexOf(value(option).toLower());
    if (index < 0)
        throw UsageError(Tr::tr("--%1 takes one of %2, not \"%3\".").arg(option, allowed.join(", "), value(option)));
    return int(index);
}

int Invocation::number(const QString& option, int least) const
{
    bool isNumber = false;
    const int number = value(option).toInt(&isNumber);
    if (!isNumber || number < least)
        throw UsageError(Tr::tr("--%1 takes a whole number from %2 up, not \"%3\".")
                             .arg(option, QString::number(least), value(option)));
    return number;
}

void Invocation::print(const QString& text) const
{
    m_out << withoutControlCodes(text) << Qt::flush;
}

void Invocation::print(const QJsonObject& json) const
{
    m_out << QString::fromUtf8(QJsonDocument(json).toJson()) << Qt::flush;
}

void Invocation::tell(const QString& message) const
{
    m_err << withoutControlCodes(message) << Qt::endl;
}

void Invocation::warn(const QList<Warning>& warnings) const
{
    for (const Warning& warning : warnings)
        tell(Tr::tr("Warning: %1").arg(warning.toString()));
}

QCommandLineOption formatOption()
{
    return {"format", Tr::tr("text (the default) or json."), Tr::tr("format"), "text"};
}

} // namespace faultline
