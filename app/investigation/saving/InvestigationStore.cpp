#include "investigation/saving/InvestigationStore.h"

#include "evidence/EvidenceCodec.h"
#include "investigation/RecallMemory.h"
#include "investigation/saving/ReceivedFolder.h"
#include "investigation/saving/SavedFile.h"
#include "investigation/saving/StateMerge.h"
#include "source/ParsedCache.h"
#include "support/Application.h"
#include "support/Database.h"
#include "support/Error.h"
#include "support/Tr.h"

#include <QCryptographicHash>

#include <QJsonDocument>
#include <QJsonObject>

namespace faultline {
namespace {

/// Released entries never change; a new version adds one.
// NOLINTBEGIN(bugprone-suspicious-missing-comma)
const QList<QStringList> migrations = {
    {
        "CREATE TABLE investigations (id INTEGER PRIMARY KEY AUTOINCREMENT, project TEXT NOT NULL, first_failure TEXT, "
        "summary TEXT, updated INTEGER NOT NULL, fingerprint BLOB, edited INTEGER NOT NULL DEFAULT 0, state TEXT)",
        "CREATE TABLE evidence_parts (investigation INTEGER NOT NULL REFERENCES investigations ON DELETE CASCADE, "
        "position INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (investigation, position))",
        "CREATE TABLE texts (hash BLOB PRIMARY KEY, data BLOB NOT NULL)",
        "CREATE TABLE source_files (investigation INTEGER NOT NULL REFERENCES investigations ON DELETE CASCADE, "
        "path TEXT NOT NULL, hash BLOB NOT NULL, PRIMARY KEY (investigation, path))",
        "CREATE TABLE opinions (investigation INTEGER NOT NULL REFERENCES investigations ON DELETE CASCADE, "
        "stage TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (investigation, stage))",
    },
    // The keys of opinions name their set of failures, which an earlier release would erase.
    {}};
// NOLINTEND(bugprone-suspicious-missing-comma)

/// Whether it holds anything that the user would miss.
bool holdsWork(const QJsonObject& state, const QJsonObject& findings)
{
    auto [inputs, view] = decodeState(state);
    // Looking at one group is no work.
    inputs.edits.grouping.focus.clear();
    return !findings.isEmpty() || inputs.edits != UserEdits() || view.notes != Notes();
}

void writeFindings(Database& database, const StoredAs& before, const StoredAs& now)
{
    for (const QString& key : before.findings.keys()) {
        if (!now.findings.contains(key))
            database.run("DELETE FROM opinions WHERE investigation = ? AND stage = ?", {now.id, key});
    }
    for (auto each = now.findings.begin(); each != now.findings.end(); ++each) {
        if (*each != before.findings[each.key()])
            database.run("INSERT OR REPLACE INTO opinions VALUES (?, ?, ?)",
                         {now.id, each.key(), qCompress(QJsonDocument(each->toObject()).toJson())});
    }
}

/// False if the investigation is no longer there.
bool writeChanges(Database& database, const StoredAs& before, const StoredAs& now)
{
    const QVariant stored = database.valueOf("SELECT state FROM investigations WHERE id = ?", {now.id});
    if (!stored.isValid())
        return false;
    writeFindings(database, before, now);
    const QJsonObject state =
        mergeStates(before.state, now.state, QJsonDocument::fromJson(stored.toByteArray()).object());
    database.run("UPDATE investigations SET state = ?, updated = ?, edited = ? OR EXISTS "
                 "(SELECT 1 FROM opinions WHERE investigation = id) WHERE id = ?",
                 {QString(QJsonDocument(state).toJson(QJsonDocument::Compact)), QDateTime::currentMSecsSinceEpoch(),
                  holdsWork(state, now.findings), now.id});
    return true;
}

QJsonObject readFindings(Database& database, qint64 id)
{
    QJsonObject findings;
    QSqlQuery row = database.run("SELECT stage, data FROM opinions WHERE investigation = ?", {id});
    while (Database::next(row))
        findings[row.value(0).toString()] = QJsonDocument::fromJson(qUncompress(row.value(1).toByteArray())).object();
    return findings;
}

std::vector<TestCase> readTests(Database& database, const QVariant& id)
{
    return decodeTests(
        database.valueOf("SELECT data FROM evidence_parts WHERE investigation = ? AND position = 0", {id})
            .toByteArray());
}

/// Shows each part of the evidence, and each source file with its hash. Gives the fingerprint that twins share.
QByteArray visitContent(const Bug& bug, const Task& task, const std::function<void(const QByteArray&)>& onEvidence,
                        const std::function<void(const SourceFile&, const QByteArray&)>& onSource)
{
    QCryptographicHash fingerprint(QCryptographicHash::Sha1);
    encodeEvidence(bug.evidence(), [&](const QByteArray& part) {
        task.throwIfCancelled();
        fingerprint.addData(part);
        onEvidence(part);
    });
    for (const SourceFile* file : bug.sources().loadedFiles()) {
        task.throwIfCancelled();
        if (!file->problem.isEmpty())
            continue;
        const QByteArray hash = QCryptographicHash::hash(file->text, QCryptographicHash::Sha1);
        fingerprint.addData(hash);
        onSource(*file, hash);
    }
    return fingerprint.result();
}

/// Texts are kept by content, as most files are the same from one investigation to the next. Gives the fingerprint.
QByteArray writeContent(Database& database, qint64 id, const Bug& bug, const Task& task)
{
    int position = 0;
    const auto writePart = [&](const QByteArray& part) {
        database.run("INSERT INTO evidence_parts VALUES (?, ?, ?)", {id, position++, part});
    };
    return visitContent(bug, task, writePart, [&](const SourceFile& file, const QByteArray& hash) {
        if (!database.valueOf("SELECT 1 FROM texts WHERE hash = ?", {hash}).isValid())
            database.run("INSERT INTO texts VALUES (?, ?)", {hash, qCompress(file.text, 1)});
        database.run("INSERT INTO source_files VALUES (?, ?, ?)", {id, file.path, hash});
    });
}

void removeUnusedTexts(Database& database)
{
    database.run("DELETE FROM texts WHERE hash NOT IN (SELECT hash FROM source_files)");
}

} // namespace

InvestigationStore::InvestigationStore() : m_path(dataFolder() + "/investigations.sqlite") {}

StoredAs InvestigationStore::add(const Investigation& investigation, const Task& task, const ViewState& view,
                                 const QString& remark) const
{
    const Bug& bug = investigation.wholeRun();
    const Evidence& evidence = bug.evidence();
    const QString firstFailure = bug.symptoms().empty() ? QString() : evidence.tests[bug.symptoms()[0].test].name;
    const QString summary = evidence.summary() + (remark.isEmpty() ? QString() : " · " + remark);
    StoredAs stored{0, encodeState(investigation, view), encodeRecords(investigation)};
    qint64& id = stored.id;
    Database::with(m_path, migrations, [&](Database& database) {
        database.inTransaction([&] {
            id = database
                     .run("INSERT INTO investigations (project, first_failure, summary, updated, state) VALUES (?, ?, "
                          "?, 0, '{}')",
                          {bug.sources().folder(), firstFailure, summary})
                     .lastInsertId()
                     .toLongLong();
            writeChanges(database, {}, stored);
            const QByteArray fingerprint = writeContent(database, id, bug, task);
            database.run("DELETE FROM investigations WHERE fingerprint = ? AND project = ? AND NOT edited",
                         {fingerprint, bug.sources().folder()});
            database.run("UPDATE investigations SET fingerprint = ? WHERE id = ?", {fingerprint, id});
        });
    });
    cacheParsed(bug.sources(), task);
    return stored;
}

bool InvestigationStore::raiseTwinOf(const Investigation& investigation, const Task& task) const
{
    const Bug& bug = investigation.wholeRun();
    const auto pass = [](const auto&...) {};
    const QByteArray fingerprint = visitContent(bug, task, pass, pass);
    return Database::with(m_path, migrations, [&](Database& database) {
        const QSqlQuery raised =
            database.run("UPDATE investigations SET updated = ? WHERE id = (SELECT max(id) FROM "
                         "investigations WHERE fingerprint = ? AND project = ?)",
                         {QDateTime::currentMSecsSinceEpoch(), fingerprint, bug.sources().folder()});
        return raised.numRowsAffected() > 0;
    });
}

StoredAs InvestigationStore::update(const StoredAs& before, const Investigation& investigation,
                                    const ViewState& view) const
{
    const StoredAs now{before.id, encodeState(investigation, view), encodeRecords(investigation)};
    bool isKept = false;
    Database::with(m_path, migrations, [&](Database& database) {
        database.inTransaction([&] { isKept = writeChanges(database, before, now); });
    });
    return isKept || !holdsWork(now.state, now.findings) ? now : add(investigation, Task(), view);
}

void InvestigationStore::remove(qint64 id) const
{
    Database::with(m_path, migrations, [&](Database& database) {
        database.inTransaction([&] {
            database.run("DELETE FROM investigations WHERE id = ?", {id});
            removeUnusedTexts(database);
        });
    });
}

QList<StoredInvestigation> InvestigationStore::entries() const
{
    return Database::with(m_path, migrations, [](Database& database) {
        QList<StoredInvestigation> entries;
        QSqlQuery row = database.run(
            "SELECT id, project, first_failure, summary, updated FROM investigations ORDER BY updated DESC, id DESC");
        while (Database::next(row)) {
            entries << StoredInvestigation{row.value(0).toLongLong(), row.value(1).toString(), row.value(2).toString(),
                                           row.value(3).toString(),
                                           QDateTime::fromMSecsSinceEpoch(row.value(4).toLongLong())};
        }
        return entries;
    });
}

std::optional<RunChanges> InvestigationStore::changesIn(qint64 id) const
{
    return Database::with(m_path, migrations, [&](Database& database) -> std::optional<RunChanges> {
        const QVariant before = database.valueOf("SELECT id FROM investigations WHERE id < ? AND project = (SELECT "
                                                 "project FROM investigations WHERE id = ?) ORDER BY id DESC",
                                                 {id, id});
        if (!before.isValid())
            return std::nullopt;
        RunChanges changes = RunChanges::between(readTests(database, before), readTests(database, id));
        QSqlQuery file = database.run("SELECT path FROM source_files a JOIN source_files b USING (path) WHERE "
                                      "a.investigation = ? AND b.investigation = ? AND a.hash != b.hash ORDER BY path",
                                      {before, id});
        while (Database::next(file))
            changes.changedFiles << file.value(0).toString();
        return changes;
    });
}

OpenedInvestigation InvestigationStore::open(qint64 id, const Task& task) const
{
    task.report(Tr::tr("Reading the saved investigation"));
    return Database::with(m_path, migrations, [&](Database& database) {
        QSqlQuery entry = database.run("SELECT project, state FROM investigations WHERE id = ?", {id});
        if (!Database::next(entry))
            throw Error(ErrorCode::NotFound, Tr::tr("this investigation is no longer there."));
        const QString folder = entry.value(0).toString();
        const StoredAs stored{id, QJsonDocument::fromJson(entry.value(1).toByteArray()).object(),
                              readFindings(database, id)};
        auto [inputs, view] = decodeState(stored.state);

        QHash<QString, QByteArray> texts;
        QSqlQuery file =
            database.run("SELECT path, data FROM source_files JOIN texts USING (hash) WHERE investigation = ?", {id});
        while (Database::next(file))
            texts.insert(file.value(0).toString(), qUncompress(file.value(1).toByteArray()));
        const auto tree = SavedTree::overDisk(texts, folder, task);
        const auto sources = std::make_shared<const SourceIndex>(tree, rememberedPaths(folder));
        recallParsed(*sources, texts.keys(), task);

        QSqlQuery part =
            database.run("SELECT data FROM evidence_parts WHERE investigation = ? ORDER BY position", {id});
        Evidence evidence = decodeEvidence([&] {
            task.throwIfCancelled();
            return Database::next(part) ? part.value(0).toByteArray() : QByteArray();
        });
        // An open query would keep writers out during the parsing below.
        entry.finish();

        const auto bug = std::make_shared<const Bug>(std::move(evidence), sources, task);
        inputs.memory = recallMemory(*bug);
        OpenedInvestigation reopened{
            {bug, inputs}, view, isReceived(folder) ? QStringList() : tree->changedSinceSaved()};
        reopened.storedAs = stored;
        restoreRecords(stored.findings, reopened.investigation);
        return reopened;
    });
}

} // namespace faultline
