#include "reports/Import.h"

#include "reports/Join.h"
#include "reports/Reader.h"
#include "reports/ReportNames.h"
#include "reports/Xml.h"
#include "support/Archive.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Logging.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace faultline {
namespace {

using Readers = std::vector<std::shared_ptr<Reader>>;

Readers makeCoverageReaders()
{
    return {makeJaCoCoReader(),         makeCoberturaReader(), makeCloverReader(), makeCoveragePyDatabaseReader(),
            makeCoveragePyJsonReader(), makeIstanbulReader(),  makeGcovReader(),   makeLlvmCovReader(),
            makeLcovReader(),           makeGoProfileReader(), makeGZoltarReader()};
}

/// Every format that can be told by its start. Logs cannot, so their reader is not among these.
Readers makeReaders()
{
    Readers readers = makeCoverageReaders();
    readers.insert(readers.begin(),
                   {makeJUnitReader(), makeTestNgReader(), makeTrxReader(), makeNUnitReader(), makeXUnitReader()});
    readers.insert(readers.end(), {makeGoTestReader(), makeTapReader()});
    return readers;
}

Reader* readerFor(const Readers& readers, const QString& head)
{
    for (const auto& reader : readers) {
        if (reader->recognises(head))
            return reader.get();
    }
    return nullptr;
}

class Importer {
public:
    explicit Importer(const Task& task, ImportHooks hooks = {}) : m_task(task), m_hooks(std::move(hooks)) {}

    void add(const QString& path)
    {
        const qsizetype recognisedBefore = m_recognised;
        const QFileInfo info(path);
        if (path != "-" && !info.exists())
            throw Error(ErrorCode::NotFound, Tr::tr("%1: there is no such file or folder.").arg(path));
        if (info.isDir()) {
            for (const QString& file : filesBelow(path, m_task))
                addFile(QDir::cleanPath(path + '/' + file), false);
        } else {
            addFile(path, true);
        }
        if (m_recognised == recognisedBefore)
            throw Error(ErrorCode::BadInput,
                        Tr::tr("%1: it holds no test or coverage report that Faultline reads.").arg(path));
    }

    void wantBranches() { m_findings.wantsBranches = true; }

    Findings finish()
    {
        for (const auto& reader : m_readers)
            reader->finish(m_findings);
        // Last, as it must know whether there is a test report, and GZoltar's outcomes count as one.
        m_logReader->finish(m_findings);
        return std::move(m_findings);
    }

private:
    void addFile(const QString& path, bool askedFor)
    {
        const QString identity = QFileInfo(path).canonicalFilePath();
        if (const auto earlier = m_wasReport.constFind(identity); earlier != m_wasReport.cend()) {
            if (*earlier)
                ++m_recognised;
            return;
        }
        // Libraries and build products are archives too, but no place for reports.
        static const QRegularExpression product(R"(\.(?:jar|war|whl|egg|apk)\z)");
        if (!askedFor && product.match(path).hasMatch())
            return;
        const qsizetype recognisedBefore = m_recognised;
        forEachPackedFile(path, m_task, [&](Input& input, bool inArchive) { read(input, askedFor && !inArchive); });
        m_wasReport.insert(identity, m_recognised > recognisedBefore);
    }

    void read(Input& input, bool askedFor)
    {
        const QString head = headOf(input);
        const bool mayBeReport =
            askedFor || (hasNameOfReport(input.name()) && !fileNameOf(input.name()).startsWith("._"));
        if (head.isEmpty()) {
            if (mayBeReport)
                throw Error(ErrorCode::BadInput, Tr::tr("it is empty. Did the test run finish?"));
            return;
        }
        Reader* reader = readerFor(m_readers, head);
        if (!reader && mayBeReport && head.startsWith('<') && input.head().size() < 4096 && xmlRootOf(head).isEmpty())
            throw Error(ErrorCode::BadInput, Tr::tr("the XML is cut off or broken before its first element."));
        // Any text may be a log, so only a file that was asked for by name is taken for one.
        if (!reader && askedFor && xmlRootOf(head).isEmpty() && m_logReader->recognises(head))
            reader = m_logReader.get();
        if (!reader) {
            if (askedFor)
                throw Error(ErrorCode::BadInput, unknownFormatCause());
            if (mayBeReport)
                m_findings.warn(Tr::tr("Some files were passed over, as their format is not known."), input.name());
            return;
        }
        m_task.report(Tr::tr("Reading %1").arg(fileNameOf(input.name())));
        qCDebug(logReports).noquote() << "reading" << input.name() << "as" << reader->format();
        const qsizetype filesBefore = m_findings.lines.files().size();
        const size_t testsBefore = m_findings.tests.size();
        m_findings.startFile(
            [&](const QString& path) { return m_hooks.place ? m_hooks.place(path, input.name()) : path; });
        reader->read(input, m_findings);
        const QString package = m_hooks.packageOf ? m_hooks.packageOf(input.name()) : QString();
        for (size_t test = testsBefore; test < m_findings.tests.size(); ++test)
            m_findings.tests[test].package = package;
        if (m_hooks.onFiles)
            m_hooks.onFiles(m_findings.lines.files().mid(filesBefore));
        m_findings.endFile(input.name());
        m_findings.reports << ReportRead{input.name(), reader->format()};
        ++m_recognised;
    }

    const Task& m_task;
    const ImportHooks m_hooks;
    const Readers m_readers = makeReaders();
    const std::unique_ptr<Reader> m_logReader = makeConsoleLogReader(m_task);
    Findings m_findings;

    QHash<QString, bool> m_wasReport;
    qsizetype m_recognised = 0;
};

} // namespace

Findings readReports(const QStringList& paths, const Task& task, const ImportHooks& hooks)
{
    Importer importer(task, hooks);
    for (const QString& path : paths)
        importer.add(path);
    return importer.finish();
}

Evidence importBranches(const QStringList& paths, const Task& task)
{
    Importer importer(task);
    importer.wantBranches();
    for (const QString& path : paths)
        importer.add(path);
    return joinFindings(importer.finish());
}

Evidence importReports(const QStringList& paths, const Task& task, const ImportHooks& hooks)
{
    Findings findings = readReports(paths, task, hooks);
    task.report(Tr::tr("Joining tests and coverage"));
    return joinFindings(std::move(findings));
}

QList<ReportRead> findReports(const QString& projectFolder, const Task& task)
{
    // Reports in these folders are a project's test data, not the results of its tests.
    static const QSet<QString> dataFolders = {"fixtures", "testdata",  "test_data",   "test-data",
                                              "samples",  "resources", "test-classes"};
    const Readers readers = makeReaders();
    const QString root = QDir(projectFolder).absolutePath();
    const auto isData = [](const QString& folder) { return dataFolders.contains(fileNameOf(folder)); };
    QList<ReportRead> reports;
    for (const QString& path : filesBelow(root, task, isData)) {
        QFile file(root + '/' + path);
        if (!hasNameWorthChecking(path) || !file.open(QIODevice::ReadOnly))
            continue;
        task.throwIfCancelled();
        const QString head = decodeText(file.read(65536)).trimmed();
        // An empty result file is what a crashed run leaves; it must not pass unnoticed.
        if (head.isEmpty() && (fileNameOf(path).startsWith("TEST-") || fileNameOf(path).startsWith("junit")))
            reports << ReportRead{file.fileName(), Tr::tr("empty")};
        else if (path.endsWith(".info.gz") || path.endsWith(".gcov.json.gz"))
            reports << ReportRead{file.fileName(),
                                  (path.endsWith(".info.gz") ? makeLcovReader() : makeGcovReader())->format()};
        else if (const Reader* reader = readerFor(readers, head))
            reports << ReportRead{file.fileName(), reader->format()};
    }
    return reports;
}

bool isCoverageFormat(const QString& format)
{
    return std::ranges::count(makeCoverageReaders(), format, &Reader::format) > 0;
}

} // namespace faultline
