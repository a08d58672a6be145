#include "store/Database.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSqlError>

#include <atomic>

namespace faultline {
namespace {

void throwIfFailed(const QSqlError& error)
{
    if (error.isValid())
        throw Error(Tr::tr("the database cannot be used (%1).").arg(error.databaseText()));
}

} // namespace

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

Database::Database(const QString& path, const QList<QStringList>& migrations)
    : Database(path, "QSQLITE_BUSY_TIMEOUT=20000")
{
    const auto version = [&] { return valueOf("PRAGMA user_version").toInt(); };
    if (version() > migrations.size())
        throw Error(Tr::tr("it was written by a newer Faultline. Upgrade to open it."));
    run("PRAGMA foreign_keys = ON");
    if (version() == migrations.size())
        return;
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
