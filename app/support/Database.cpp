#include "support/Database.h"

#include "support/Error.h"
#include "support/Folders.h"
#include "support/Logging.h"
#include "support/Tr.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QSqlError>

#include <atomic>

namespace faultline {
namespace {

constexpr const char* waitingForOthers = "QSQLITE_BUSY_TIMEOUT=20000";

} // namespace

void Database::throwIfFailed(const QSqlError& error)
{
    if (!error.isValid())
        return;
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const QString message = Tr::tr("the database cannot be used (%1).").arg(error.databaseText());
    if (const int code = error.nativeErrorCode().toInt() & 0xff; code == corrupt || code == notADatabase)
        throw Damaged(message);
    throw Error(ErrorCode::CannotRead, message);
}

QString Database::setAside(const QString& path, const Damaged& cause)
{
    // Another Faultline may have met the same damage, and started a sound store already.
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(20000))
        return cause.message();
    try {
        if (Database(path, waitingForOthers).valueOf("PRAGMA integrity_check(1)") == "ok")
            return cause.message();
    } catch (const Damaged&) {
    } catch (const Error&) {
        return cause.message();
    }
    const QString aside = path + QDateTime::currentDateTime().toString("'.damaged-'yyyyMMdd-HHmmss-zzz");
    QFile::rename(path + "-journal", aside + "-journal");
    if (!QFile::rename(path, aside))
        return cause.message();
    return Tr::tr("it is damaged, and has been set aside as %1. A new one takes its place.").arg(fileNameOf(aside));
}

Database::Database(const QString& path, const char* options)
{
    static std::atomic_int connections = 0;
    m_connection = QSqlDatabase::addDatabase("QSQLITE", QString::number(++connections));
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(options);
    QDir().mkpath(QFileInfo(path).path());
    m_connection.open();
    throwIfFailed(m_connection.lastError());
}

Database::Database(const QString& path, const QList<QStringList>& migrations) : Database(path, waitingForOthers)
{
    const auto version = [&] {
        const int found = valueOf("PRAGMA user_version").toInt();
        if (found > migrations.size())
            throw newerFormat();
        return found;
    };
    run("PRAGMA foreign_keys = ON");
    if (version() == migrations.size())
        return;
    qCDebug(logStore) << "Migrating" << path << "to version" << migrations.size();
    inTransaction([&] {
        // Read again: another process may have migrated while this one waited for the lock.
        for (const QStringList& migration : migrations.mid(version())) {
            for (const QString& statement : migration)
                run(statement);
        }
        run(QString("PRAGMA user_version = %1").arg(migrations.size()));
    });
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(sql)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        query.exec();
    }
    throwIfFailed(query.lastError());
    return query;
}

QVariant Database::valueOf(const QString& sql, const QVariantList& values)
{
    QSqlQuery query = run(sql, values);
    return next(query) ? query.value(0) : QVariant();
}

bool Database::next(QSqlQuery& query)
{
    if (query.next())
        return true;
    throwIfFailed(query.lastError());
    return false;
}

void Database::inTransaction(const std::function<void()>& work)
{
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        QSqlQuery(m_connection).exec("ROLLBACK");
        throw;
    }
}

} // namespace faultline
