#include "collect/runners/Gcov.h"

#include "collect/Diagnosis.h"
#include "reports/Import.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Text.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace faultline {
namespace {

/// A counter file starts with a summary of the whole program, which differs from test to test.
constexpr int summaryBytes = 32;

/// It must be of the compiler's own version.
QString gcovFor(const QString& compilerPath, const QString& version)
{
    const QString compiler = QFileInfo(compilerPath).canonicalFilePath();
    const QString beside =
        folderOf(compiler) + '/' + fileNameOf(compiler).replace(QRegularExpression(R"(g\+\+|gcc|c\+\+|cc)"), "gcov");
    if (beside != compiler && QFileInfo(beside).isExecutable())
        return beside;
    return QStandardPaths::findExecutable("gcov-" + version).isEmpty() ? "gcov" : "gcov-" + version;
}

} // namespace

Gcov::Gcov(Run& run, const QString& compiler, const QString& version)
    : Counters(run), m_program(gcovFor(compiler, version))
{
    if (QStandardPaths::findExecutable(m_program).isEmpty())
        throw Error(ErrorCode::ToolMissing, missingProgram(m_program));
}

/// Counters that were saved in the middle of a write cannot be read; the other files still count.
Findings Gcov::read(const QString& counters) const
{
    const QString report = counters + ".json";
    const ProcessResult ended = m_run.launchQuietly(
        {.command = {m_program, "--json-format", "--stdout", counters}, .folder = m_folder, .outputFile = report});
    if (!ended.succeeded() || QFileInfo(report).size() == 0)
        return {};
    return readReports({report}, m_run.task().silenced());
}

std::optional<LineSet> Gcov::lines(const QString&)
{
    QStringList keys;
    QList<std::pair<QString, QString>> unread;
    for (QDirIterator files(m_folder, {"*.gcda"}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        keys << path + fingerprintOf(readBytes(path, 1 << 30).mid(summaryBytes));
        if (!m_known.contains(keys.last()))
            unread << std::pair(path, keys.last());
    }
    std::vector<Findings> findings(unread.size());
    forEachInParallel(
        int(unread.size()), m_run.task(),
        [&](int index) {
            const QString counters = unread.at(index).first;
            const QString notes = counters.chopped(4) + "gcno";
            QFile::link(notes.mid(m_folder.size()), notes);
            findings[index] = read(counters);
        },
        m_run.launchesAtOnce());
    for (qsizetype index = 0; index < unread.size(); ++index)
        m_known[unread[index].second] = m_run.results().adopt(findings[index]).value({});
    std::vector<quint32> bitmap;
    for (const QString& key : std::as_const(keys))
        m_known[key].addTo(bitmap);
    return keys.isEmpty() ? std::nullopt : std::optional(LineSet::fromBitmap(std::move(bitmap)));
}

} // namespace faultline
