#pragma once

#include "memory/SolvedRecord.h"
#include "session/WriteQueue.h"
#include "workflows/ReviseEntries.h"

#include <QTimer>

namespace faultline {

/// One project's dynamic memory as it is on disk, kept up to date, and the user's changes to it.
class MemoryDocument : public QObject {
    Q_OBJECT

public:
    explicit MemoryDocument(QObject* parent = nullptr);

    /// `then` is called once it has been read.
    void open(const QString& projectFolder, const std::function<void()>& then = {});
    /// Looks at the disk now, instead of within a second.
    void reload(const std::function<void()>& then = {});

    /// Empty until one is open.
    const QString& folder() const { return m_folder; }
    bool isLoaded() const { return m_isLoaded; }
    const QList<Entry>& entries() const { return m_contents.entries.list; }
    /// Null if there is none.
    const Entry* entry(const QString& id) const;
    const QList<SolvedRecord>& solved() const { return m_contents.solved; }
    /// What Pinpoint has proven, and nobody has recorded yet.
    const QList<SolvedRecord>& proven() const { return m_contents.proven; }
    /// A solved bug's title, or else the id itself.
    QString titleOf(const QString& bugId) const;
    QStringList problems() const { return m_contents.entries.problems + m_contents.solvedProblems; }

    /// Changes the entries as one step that can be undone. If a file is no longer as its entry was read, it fails.
    void revise(const QString& title, const QList<Entry>& entries, const EntryRevision& revise,
                const std::function<void()>& saved = {});
    /// The title of the step that each would take back or repeat; empty if there is none.
    QString undoTitle() const { return m_done.isEmpty() ? QString() : m_done.last().title; }
    QString redoTitle() const { return m_undone.isEmpty() ? QString() : m_undone.last().title; }
    void undo() { takeBack(m_done, m_undone); }
    void redo() { takeBack(m_undone, m_done); }

    void share(const SolvedRecord& record);
    void forget(const SolvedRecord& record);
    void acceptProven(const SolvedRecord& record);
    void forgetProven(const SolvedRecord& record);

Q_SIGNALS:
    /// Another project is open, and not loaded yet.
    void opened();
    void entriesChanged();
    void solvedChanged();
    void historyChanged();
    void failed(const QString& message);

private:
    struct Contents {
        Entries entries;
        QByteArray entriesStamp = "unread";
        QList<SolvedRecord> solved;
        QList<SolvedRecord> proven;
        QStringList solvedProblems;
        QByteArray solvedStamp = "unread";

        void update(const QString& folder);
    };

    struct Edit {
        QString title;
        QList<EntryFileChange> changes;
    };

    /// Runs `work` off the GUI thread and reads what has changed. `done` is called unless it fails.
    void write(const std::function<void()>& work, const std::function<void()>& done);
    void takeBack(QList<Edit>& from, QList<Edit>& to);

    QString m_folder;
    Contents m_contents;
    bool m_isLoaded = false;
    QList<Edit> m_done;
    QList<Edit> m_undone;
    QTimer m_poll;
    WriteQueue m_queue;
};

} // namespace faultline
