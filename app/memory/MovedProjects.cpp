#include "memory/MovedProjects.h"

#include "git/Repository.h"
#include "memory/SolvedRecord.h"
#include "platform/System.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace faultline {
namespace {

/// It survives a rename. A folder's number is soon used again, so it needs the time of birth.
QString identityOf(const QString& folder)
{
    const std::optional<quint64> number = fileNumberOf(folder);
    const QDateTime birth = QFileInfo(folder).birthTime();
    if (!birth.isValid() || !number)
        return {};
    return QString("%1 %2").arg(*number).arg(birth.toMSecsSinceEpoch());
}

/// Whether the folder has the commit and the faulty file of the newest record that names a commit.
bool hasHistoryOf(Database& store, const QString& oldFolder, const QString& folder)
{
    static const QRegularExpression hash(R"(\A[0-9a-f]{40,64}\z)");
    QSqlQuery row = store.run("SELECT id, record FROM solved WHERE project = ? ORDER BY rowid DESC", {oldFolder});
    for (int tried = 0; tried < 5 && Database::next(row);) {
        const SolvedRecord record = SolvedRecord::parse(row.value(0).toString(), row.value(1).toString(), oldFolder);
        if (!hash.match(record.commit).hasMatch() || !QFileInfo::exists(folder + '/' + record.faults.first().file))
            continue;
        if (!emptyIfGitFails([&] { return Repository(folder).findCommit(record.commit, Task()); }).isEmpty())
            return true;
        ++tried;
    }
    return false;
}

/// Whether bugs were confirmed at this path, and the folder there now has none of their faulty files.
bool isStranger(Database& store, const QString& folder)
{
    bool hasConfirmed = false;
    for (QSqlQuery row = store.run("SELECT id, record FROM solved WHERE project = ?", {folder}); Database::next(row);) {
        const SolvedRecord record = SolvedRecord::parse(row.value(0).toString(), row.value(1).toString(), folder);
        if (QFileInfo::exists(folder + '/' + record.faults.first().file))
            return false;
        if (!record.date.isEmpty())
            hasConfirmed = true;
    }
    return hasConfirmed;
}

/// If another project has taken over the path, its records wait for their own under a path that does not exist.
void setAsideIfReplaced(Database& store, const QString& folder, const QString& identity)
{
    const QString known = store.valueOf("SELECT identity FROM folders WHERE project = ?", {folder}).toString();
    if (known.isEmpty() || identity.isEmpty() || known == identity || !isStranger(store, folder))
        return;
    store.inTransaction([&] {
        for (const QString table : {"solved", "folders"})
            store.run("UPDATE OR IGNORE " + table + " SET project = ? WHERE project = ?",
                      {folder + '\n' + known, folder});
    });
}

} // namespace

void followMovedProject(Database& solvedStore, const QString& projectFolder)
{
    const QString identity = identityOf(projectFolder);
    setAsideIfReplaced(solvedStore, projectFolder, identity);
    QMap<QString, QString> identities;
    for (QSqlQuery row =
             solvedStore.run("SELECT DISTINCT project, identity FROM solved LEFT JOIN folders USING (project)");
         Database::next(row);)
        identities[row.value(0).toString()] = row.value(1).toString();
    bool hasOwn = identities.contains(projectFolder);
    for (const auto& [folder, its] : identities.asKeyValueRange()) {
        const bool isRenamed = !identity.isEmpty() && its == identity;
        if (folder == projectFolder ||
            !(isRenamed ? identityOf(folder) != identity
                        : !QFileInfo::exists(folder) && hasHistoryOf(solvedStore, folder, projectFolder)))
            continue;
        // One whose id is taken stays where it is, rather than replace the other.
        solvedStore.run("UPDATE OR IGNORE solved SET project = ? WHERE project = ?", {projectFolder, folder});
        hasOwn = true;
    }
    if (hasOwn && !identity.isEmpty() && identities.value(projectFolder) != identity)
        solvedStore.run("INSERT OR REPLACE INTO folders VALUES (?, ?)", {projectFolder, identity});
}

} // namespace faultline
