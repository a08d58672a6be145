#include "session/MemoryDocument.h"

#include "memory/ProvenBugs.h"
#include "memory/SolvedStore.h"

namespace faultline {

MemoryDocument::MemoryDocument(QObject* parent) : QObject(parent)
{
    // A file watcher would miss a folder that does not exist yet, one that git replaces, and any on a network.
    m_poll.setInterval(1000);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (m_queue.isIdle())
            reload();
    });
    connect(&m_queue, &WriteQueue::failed, this, &MemoryDocument::failed);
}

void MemoryDocument::open(const QString& projectFolder, const std::function<void()>& then)
{
    if (projectFolder != m_folder) {
        m_folder = projectFolder;
        m_contents = {};
        m_isLoaded = false;
        m_done.clear();
        m_undone.clear();
        Q_EMIT opened();
        Q_EMIT historyChanged();
    }
    reload(then);
    m_poll.start();
}

void MemoryDocument::Contents::update(const QString& folder)
{
    if (const QByteArray now = Entries::stamp(folder); now != entriesStamp) {
        entriesStamp = now;
        entries = Entries::read(folder, entries.list);
    }
    const SolvedStore store(folder);
    if (const QByteArray now = store.stamp() + ProvenBugs(folder).stamp(); now != solvedStamp) {
        solvedStamp = now;
        solvedProblems.clear();
        solved = store.list(solvedProblems);
        proven = ProvenBugs(folder).list(solved);
    }
}

void MemoryDocument::reload(const std::function<void()>& then)
{
    write([] {}, then);
}

void MemoryDocument::write(const std::function<void()>& work, const std::function<void()>& done)
{
    m_queue.add(
        [work, folder = m_folder, known = m_contents] {
            work();
            Contents contents = known;
            contents.update(folder);
            return contents;
        },
        [this, done, folder = m_folder](Contents read) {
            if (folder != m_folder)
                return;
            const Contents old = std::exchange(m_contents, std::move(read));
            m_isLoaded = true;
            if (old.solvedStamp != m_contents.solvedStamp)
                Q_EMIT solvedChanged();
            if (old.entriesStamp != m_contents.entriesStamp)
                Q_EMIT entriesChanged();
            if (done)
                done();
        });
}

const Entry* MemoryDocument::entry(const QString& id) const
{
    const auto found = std::ranges::find(entries(), id, &Entry::id);
    return found == entries().end() ? nullptr : &*found;
}

QString MemoryDocument::titleOf(const QString& bugId) const
{
    const auto found = std::ranges::find(solved(), bugId, &SolvedRecord::id);
    return found == solved().end() ? bugId : found->title;
}

void MemoryDocument::revise(const QString& title, const QList<Entry>& entries, const EntryRevision& revise,
                            const std::function<void()>& saved)
{
    const auto edit = std::make_shared<Edit>(Edit{title});
    write(
        [request = ReviseRequest{m_folder, entries, revise}, edit] { edit->changes = reviseEntries(request).written; },
        [this, edit, saved] {
            if (!edit->changes.isEmpty()) {
                m_done << *edit;
                m_undone.clear();
                Q_EMIT historyChanged();
            }
            if (saved)
                saved();
        });
}

void MemoryDocument::takeBack(QList<Edit>& from, QList<Edit>& to)
{
    // The step is the last only once the writes before it are done.
    if (!m_queue.isIdle())
        return QTimer::singleShot(10, this, [this, &from, &to] { takeBack(from, to); });
    if (from.isEmpty())
        return;
    Edit inverse{from.last().title};
    for (const EntryFileChange& change : std::as_const(from.last().changes)) {
        inverse.changes << change.inverse();
        if (const Entry* now = entry(change.id); (now ? now->source : QString()) != change.after) {
            from.removeLast();
            Q_EMIT historyChanged();
            return Q_EMIT failed(
                tr("The entry %1 has changed on disk since, so this step is left as it is.").arg(change.id));
        }
    }
    write([folder = m_folder, inverse] { writeEntryFiles(folder, inverse.changes); },
          [this, &from, &to, inverse] {
              from.removeLast();
              to << inverse;
              Q_EMIT historyChanged();
          });
}

void MemoryDocument::share(const SolvedRecord& record)
{
    write([store = SolvedStore(m_folder), record] { store.share(record, Task()); }, {});
}

void MemoryDocument::forget(const SolvedRecord& record)
{
    write([store = SolvedStore(m_folder), record] { store.remove(record); }, {});
}

void MemoryDocument::acceptProven(const SolvedRecord& record)
{
    write([proven = ProvenBugs(m_folder), record] { proven.accept(record); }, {});
}

void MemoryDocument::forgetProven(const SolvedRecord& record)
{
    write([proven = ProvenBugs(m_folder), record] { proven.remove(record); }, {});
}

} // namespace faultline
