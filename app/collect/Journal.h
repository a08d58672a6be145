#pragma once

#include "collect/RunResults.h"

#include <QElapsedTimer>
#include <QJsonObject>
#include <QSet>

namespace faultline {

/// Follows what our helpers write while the tests run: a file of JSON lines for each process.
class Journal {
public:
    struct Unfinished {
        TestCase test;
        QElapsedTimer running;
        /// Where it was when it was stopped, if its helper could tell.
        QString stack;
    };

    Journal(QString folder, RunResults& results) : m_folder(std::move(folder)), m_results(results) {}

    /// Records what is new in the results.
    void catchUp();
    QList<Unfinished> unfinished() const;

    /// Seconds since a helper last wrote, if one has started and not yet ended.
    std::optional<double> silence() const;
    /// Every helper has saved its last result. A process may still linger, for a thread that a test left.
    bool isFinished() const;

    /// How many tests this run is to make, where the helper knows.
    int planned = 0;
    /// The helper was loaded and saw the tests, even if none was for this run.
    bool sawTests = false;
    /// Where a process was when it was stopped outside any test, if its helper could tell.
    QString stackOutsideTests;
    /// What a helper lacks; empty if nothing.
    QJsonObject need;
    /// For each test that started or ended, the contexts of the set-up that it shares with others.
    QHash<QString, QStringList> sharedContexts;

private:
    struct Process {
        qint64 position = 0;
        std::optional<Unfinished> current;
        bool isFinished = false;
        bool hasExited = false;
    };

    void take(const QJsonObject& event, Process& process);

    QString m_folder;
    RunResults& m_results;
    QMap<QString, Process> m_processes;
    QElapsedTimer m_lastEvent;
    /// These have a final result, perhaps from another process than the one that started them.
    QSet<QString> m_settled;
    bool m_hasOverlapped = false;
};

} // namespace faultline
