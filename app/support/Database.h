#pragma once

#include "support/Error.h"

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace faultline {

/// An SQLite connection, which belongs to the thread that made it. Every failure is an Error.
class Database {
public:
    /// Opens somebody else's file without changing it.
    static Database readOnly(const QString& path) { return Database(path, "QSQLITE_OPEN_READONLY"); }

    /// Opens or creates a store of ours. `migrations[n]` holds the statements that turn version n into n + 1.
    /// A store from a newer release is refused and left as it is.
    Database(const QString& path, const QList<QStringList>& migrations);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Opens a store of ours for one piece of work, and puts its path in front of any Error. A store that turns out
    /// to be damaged is renamed, so that the next piece of work starts a new one.
    template <typename Work>
    static auto with(const QString& path, const QList<QStringList>& migrations, Work work)
    {
        try {
            Database database(path, migrations);
            return work(database);
        } catch (const Damaged& error) {
            throw Error(error.code(), setAside(path, error)).about(path);
        } catch (const Error& error) {
            throw error.about(path);
        }
    }

    /// The rows can be walked forwards once.
    QSqlQuery run(const QString& sql, const QVariantList& values = {});
    /// The first column of the first row; invalid if there is none.
    QVariant valueOf(const QString& sql, const QVariantList& values = {});
    /// Like QSqlQuery::next, but a read error is not mistaken for the end.
    static bool next(QSqlQuery& query);

    void inTransaction(const std::function<void()>& work);

private:
    struct Damaged : Error {
        explicit Damaged(const QString& message) : Error(ErrorCode::BadInput, message) {}
    };

    Database(const QString& path, const char* options);
    static void throwIfFailed(const QSqlError& error);
    /// Gives what to tell the user.
    static QString setAside(const QString& path, const Damaged& cause);

    QSqlDatabase m_connection;
};

} // namespace faultline
