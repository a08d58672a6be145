#include "memory/SolvedRecord.h"

#include "bug/Pack.h"
#include "llm/Prompt.h"
#include "support/Cbor.h"
#include "support/Tr.h"

#include <QCborMap>

namespace faultline {
namespace {

constexpr int packVersion = 1;

constexpr int maxPatchLength = 200000;

Evidence compacted(const Bug& bug)
{
    Evidence evidence = bug.evidence();
    evidence.reports.clear();
    evidence.warnings.clear();
    if (!evidence.hasSpectrum())
        return evidence;
    LineTable& kept = evidence.spectrum.lines = {};
    std::vector<std::optional<LineId>> newIds(bug.lines().size());
    for (int id = 0; id < bug.lines().size(); ++id) {
        if (const LineTable::Line& line = bug.lines()[id]; bug.counts(id).failingRuns > 0)
            newIds[id] = kept.addLine(kept.addFile(bug.lines().files()[line.file]), line.number, true);
    }
    for (LineSet& row : evidence.spectrum.rows)
        row = row.translated(newIds);
    return evidence;
}

QCborMap mapOf(const QByteArray& pack)
{
    const QCborMap map = parseCbor(pack).toMap();
    if (map.value(QLatin1String("version")).toDouble() > packVersion)
        throw newerFormat();
    return map;
}

} // namespace

QStringList SolvedRecord::culprits() const
{
    QStringList names;
    for (const Fault& fault : faults)
        names << (fault.method.isEmpty() ? fault.file : fault.method);
    names.removeDuplicates();
    return names;
}

SolvedRecord SolvedRecord::parse(const QString& id, const QString& text, const QString& name)
try {
    const MarkdownFile document = MarkdownFile::parse(text, name);
    const QVariantMap& fields = document.fields;
    const QVariantMap failure = mapIn(fields, "failure");
    SolvedRecord record{id,
                        fields.value("title", id).toString(),
                        fields["date"].toString(),
                        fields["commit"].toString(),
                        {listIn(failure, "tests"),
                         listIn(failure, "exceptions"),
                         listIn(failure, "messages"),
                         {},
                         listIn(failure, "frames")}};
    record.run = fields["run"].toString();
    record.message = fields["message"].toString();
    record.patch = document.body.section('\n', 1, -2);
    for (const QVariant& item : fields["faults"].toList()) {
        const QVariantMap each = item.toMap();
        record.faults << Fault{
            each["file"].toString(), each["start"].toInt(), each["end"].toInt(), {}, each["method"].toString()};
        for (const QString& line : listIn(each, "lines"))
            record.faults.last().lines << line.toInt();
    }
    if (record.faults.isEmpty())
        throw FieldError("faults", Tr::tr("%1 must be a list.").arg("faults"));
    return record;
} catch (const FieldError& error) {
    throw error.in(text, name);
}

QByteArray SolvedRecord::toBytes() const
{
    QVariantMap failure;
    setFields(failure, {{"tests", facts.tests.mid(0, factsKept)},
                        {"exceptions", facts.exceptions.mid(0, factsKept)},
                        {"messages", facts.messages.mid(0, 3)},
                        {"frames", facts.productFrames.mid(0, factsKept)}});
    QVariantList list;
    for (const Fault& fault : faults) {
        list << QVariantMap{
            {"file", fault.file},
            {"method", fault.method},
            {"start", fault.start},
            {"end", fault.end},
            {"lines",
             QVariantList(fault.lines.begin(), fault.lines.begin() + std::min<qsizetype>(fault.lines.size(), 200))}};
    }
    MarkdownFile document{{}, fenced(patch.left(maxPatchLength))};
    setFields(document.fields, {{"title", title},
                                {"date", date},
                                {"commit", commit},
                                {"run", run},
                                {"message", message},
                                {"failure", failure},
                                {"faults", list}});
    return document.toBytes();
}

QByteArray packBug(const Bug& bug, const QStringList& paths, const IgnoreRules& rules, const Task& task)
{
    QCborMap pack = Pack::write(compacted(bug), bug.sources(), paths, rules, task);
    pack[QLatin1String("format")] = "faultline-solved";
    pack[QLatin1String("version")] = packVersion;
    return pack.toCborValue().toCbor();
}

std::shared_ptr<const Bug> unpackBug(const QByteArray& pack, const QString& projectFolder, const Task& task)
{
    Pack read = Pack::read(mapOf(pack));
    const auto sources = std::make_shared<const SourceIndex>(SavedTree::overDisk(read.texts, projectFolder, task));
    return std::make_shared<const Bug>(std::move(read.evidence), sources, task);
}

QHash<QString, QByteArray> unpackSource(const QByteArray& pack)
{
    return Pack::textsIn(mapOf(pack));
}

} // namespace faultline
