#include "memory/StaticMemory.h"

#include "memory/MarkdownFile.h"
#include "support/Application.h"
#include "support/Database.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QFile>
#include <QRegularExpression>

namespace faultline {
namespace {

QString summaryStorePath()
{
    return dataFolder() + "/summaries.sqlite";
}

void withSummaryStore(const std::function<void(Database&)>& work)
{
    Database::with(summaryStorePath(),
                   {{"CREATE TABLE summaries (subject TEXT PRIMARY KEY, source TEXT NOT NULL, brief TEXT NOT NULL, "
                     "detail TEXT NOT NULL, model TEXT)"}},
                   work);
}

/// The same as a ClassRef's key, and "#" for the project.
QString keyOf(ClassRef subject)
{
    return subject.file ? subject.key() : "#";
}

QString fileNameFor(ClassRef subject)
{
    static const QRegularExpression unsafe(R"([^A-Za-z0-9_.-]+|^\.)");
    if (!subject.file)
        return "project.md";
    return subject->name.right(80).replace(unsafe, "_") + '-' + fingerprintOf(subject.key().toUtf8()).left(8) + ".md";
}

} // namespace

StaticMemory::StaticMemory(const SourceIndex& sources) : m_sources(sources)
{
    forEachMarkdownFile(sources.folder(), "summaries", m_problems,
                        [this](const QString&, const QString& text, const QString& path) {
                            static const QRegularExpression gap(R"(\n\s*\n)");
                            const MarkdownFile document = MarkdownFile::parse(text, path);
                            const auto field = [&](const char* key) { return document.fields.value(key).toString(); };
                            const Summary summary{document.body.section(gap, 0, 0).simplified(),
                                                  document.body.section(gap, 1).trimmed(),
                                                  Summary::Edited,
                                                  {},
                                                  field("source")};
                            m_edited[field("file").replace('\\', '/') + '#' + field("class")] = {path, summary};
                        });
}

std::vector<Summary> StaticMemory::summariesOf(const std::vector<ClassRef>& subjects, const Task& task) const
{
    std::vector<Summary> summaries(subjects.size());
    forEachInParallel(int(subjects.size()), task, [&](int index) {
        Summary& summary = summaries[index];
        summary = subjects[index].file ? builtInSummary(subjects[index]) : builtInSummary(m_sources);
        if (const auto edited = m_edited.find(keyOf(subjects[index])); edited != m_edited.end()) {
            const QString now = summary.sourceHash;
            summary = edited->summary;
            summary.isStale = summary.sourceHash != now;
            summary.sourceHash = now;
        }
    });
    if (!QFile::exists(summaryStorePath()))
        return summaries;
    withSummaryStore([&](Database& store) {
        for (size_t index = 0; index < subjects.size(); ++index) {
            Summary& summary = summaries[index];
            QSqlQuery row = store.run("SELECT brief, detail, model, source FROM summaries WHERE subject = ?",
                                      {storeKey(subjects[index], summary.sourceHash)});
            if (summary.origin == Summary::BuiltIn && Database::next(row)) {
                summary = {row.value(0).toString(), row.value(1).toString(), Summary::Model,
                           row.value(2).toString(), summary.sourceHash,      row.value(3) != summary.sourceHash};
            }
        }
    });
    return summaries;
}

/// A project's summary stays in use when files come and go.
QString StaticMemory::storeKey(ClassRef subject, const QString& sourceHash) const
{
    return subject.file ? sourceHash : m_sources.folder();
}

void StaticMemory::keepModels(ClassRef subject, const Summary& summary) const
{
    withSummaryStore([&](Database& store) {
        store.run(
            "INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?, ?)",
            {storeKey(subject, summary.sourceHash), summary.sourceHash, summary.brief, summary.detail, summary.model});
    });
}

void StaticMemory::saveEdited(ClassRef subject, const Summary& summary)
{
    const QString path = m_edited.contains(keyOf(subject))
                             ? m_edited[keyOf(subject)].path
                             : memoryPath(m_sources.folder(), "summaries/" + fileNameFor(subject));
    // A file that cannot be read stops the save, so that what it holds is not lost.
    MarkdownFile document = QFile::exists(path) ? MarkdownFile::read(path) : MarkdownFile();
    if (subject.file)
        document.fields.insert({{"file", subject.file->path}, {"class", subject->name}});
    document.fields["source"] = summary.sourceHash;
    const QString brief = summary.brief.simplified();
    if (brief.isEmpty())
        throw Error(ErrorCode::BadRequest, Tr::tr("A summary needs its one-line form."));
    document.body = brief + "\n\n" + summary.detail.trimmed();
    writeAtomically(path, document.toBytes());
    m_edited[keyOf(subject)] = {path, {brief, summary.detail.trimmed(), Summary::Edited, {}, summary.sourceHash}};
}

void StaticMemory::removeEdited(ClassRef subject)
{
    removeFile(m_edited.value(keyOf(subject)).path);
    m_edited.remove(keyOf(subject));
}

} // namespace faultline
