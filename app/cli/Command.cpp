#include "cli/Command.h"

#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QSaveFile>

#include <mutex>

namespace faultline {

namespace {

int indexOf(const QString& value, const QString& option, const QStringList& allowed)
{
    const qsizetype index = allowed.indexOf(value.toLower());
    if (index < 0)
        throw UsageError(Tr::tr("--%1 takes one of %2, not \"%3\".").arg(option, allowed.join(", "), value));
    return int(index);
}

} // namespace

int Invocation::countOf(const QStringList& options) const
{
    return int(std::ranges::count_if(options, [this](const QString& option) { return has(option); }));
}

int Invocation::choice(const QString& option, const QStringList& allowed) const
{
    return indexOf(value(option), option, allowed);
}

QStringList Invocation::list(const QString& option) const
{
    QStringList items;
    for (const QString& item : m_parser.values(option).join(',').split(',', Qt::SkipEmptyParts))
        items << item.trimmed();
    items.removeDuplicates();
    return items;
}

QList<int> Invocation::choices(const QString& option, const QStringList& allowed) const
{
    QList<int> indexes;
    for (const QString& item : list(option))
        indexes << indexOf(item, option, allowed);
    return indexes;
}

QString Invocation::projectFolder() const
{
    return existingProjectFolder(value("project"));
}

QString Invocation::outputFile(const QString& option) const
{
    if (value(option).isEmpty())
        throw UsageError(Tr::tr("--%1 needs the name of a file.").arg(option));
    if (QSaveFile trial(value(option)); !trial.open(QIODevice::WriteOnly))
        throw cannotWrite(value(option), trial.errorString());
    return value(option);
}

Task Invocation::progress() const
{
    struct Pace {
        std::mutex mutex;
        QDeadlineTimer next{std::chrono::seconds(2)};
    };
    return Task([this, pace = std::make_shared<Pace>()](const QString& activity) {
        const std::lock_guard lock(pace->mutex);
        if (pace->next.hasExpired()) {
            pace->next.setRemainingTime(std::chrono::seconds(5));
            tell(activity);
        }
    });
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

double Invocation::amount(const QString& option, int most) const
{
    bool isNumber = false;
    const double amount = value(option).toDouble(&isNumber);
    if (!isNumber || !(amount >= 0 && amount <= most))
        throw UsageError(
            Tr::tr("--%1 takes a number from 0 to %2, not \"%3\".").arg(option, QString::number(most), value(option)));
    return amount;
}

void Invocation::print(const QString& text) const
{
    m_out << withoutControlCodes(text) << Qt::flush;
}

void Invocation::print(const QJsonObject& json) const
{
    m_out << QString::fromUtf8(QJsonDocument(json).toJson()) << Qt::flush;
}

void Invocation::print(const QJsonObject& json, const QString& text) const
{
    if (wantsJson())
        print(json);
    else
        print(text);
}

void Invocation::tell(const QString& message) const
{
    m_err << withoutControlCodes(message) << Qt::endl;
}

void Invocation::relay(const QString& output) const
{
    m_err << withoutControlCodes(output) << Qt::flush;
}

void Invocation::warn(const QList<Warning>& warnings) const
{
    for (const Warning& warning : warnings)
        tell(Tr::tr("Warning: %1").arg(warning.toString()));
}

void Invocation::warnOf(const QStringList& warnings) const
{
    for (const QString& warning : warnings)
        warn({Warning{warning}});
}

QCommandLineOption projectOption()
{
    return {"project", Tr::tr("The project's folder; by default the current one."), Tr::tr("folder"), "."};
}

QCommandLineOption formatOption()
{
    return {"format", Tr::tr("text (the default) or json."), Tr::tr("format"), "text"};
}

} // namespace faultline
