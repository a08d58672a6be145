#include "memory/SolvedRecord.h"

#include "evidence/EvidenceCodec.h"
#include "llm/Prompt.h"
#include "support/Tr.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

namespace faultline {
namespace {

constexpr int packVersion = 1;
constexpr quint32 maxUnpackedBytes = 512 << 20;
constexpr int maxPatchLength = 200000;
constexpr int factsKept = 20;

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
    for (LineSet& row : evidence.spectrum.rows) {
        std::vector<LineId> ids;
        row.forEach([&](LineId id) {
            if (newIds[id])
                ids.push_back(*newIds[id]);
        });
        row = LineSet::fromIds(std::move(ids));
    }
    return evidence;
}

/// A pack may come from anyone's repository, and qUncompress believes the size at its start.
QByteArray bounded(const QCborValue& value, qint64& total)
{
    const QByteArray bytes = value.toByteArray();
    if (bytes.size() < 4 || (total += qFromBigEndian<quint32>(bytes.constData())) > maxUnpackedBytes)
        throw Error(Tr::tr("it is cut off or damaged."));
    return bytes;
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
    const Document document = Document::parse(text, name);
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
    Document document{{}, fenced(patch.left(maxPatchLength))};
    setFields(document.fields,
              {{"title", title}, {"date", date}, {"commit", commit}, {"failure", failure}, {"faults", list}});
    return document.toBytes();
}

QByteArray packBug(const Bug& bug)
{
    QCborArray parts;
    encodeEvidence(compacted(bug), [&](const QByteArray& part) { parts << part; });
    QCborMap texts;
    for (const SourceFile* file : bug.sources().loadedFiles()) {
        if (file->problem.isEmpty())
            texts[file->path] = file->text;
    }
    return QCborMap{{"format", "faultline-solved"},
                    {"version", packVersion},
                    {"evidence", parts},
                    {"sources", qCompress(texts.toCborValue().toCbor())}}
        .toCborValue()
        .toCbor();
}

std::shared_ptr<const Bug> unpackBug(const QByteArray& pack, const QString& projectFolder, const Task& task)
{
    const QCborMap whole = QCborValue::fromCbor(pack).toMap();
    if (whole.value(QLatin1String("version")).toInteger() > packVersion)
        throw Error(Tr::tr("it was written by a newer Faultline. Upgrade to open it."));
    qint64 total = 0;
    const QCborValue files = QCborValue::fromCbor(qUncompress(bounded(whole.value(QLatin1String("sources")), total)));
    if (!files.isMap())
        throw Error(Tr::tr("it is cut off or damaged."));
    QHash<QString, QByteArray> texts;
    for (const auto& [path, text] : files.toMap())
        texts.insert(path.toString(), text.toByteArray());
    QCborArray parts = whole.value(QLatin1String("evidence")).toArray();
    Evidence evidence =
        decodeEvidence([&] { return parts.isEmpty() ? QByteArray() : bounded(parts.takeFirst(), total); });
    return std::make_shared<const Bug>(std::move(evidence),
                                       std::make_shared<const SourceIndex>(projectFolder, task, texts), task);
}

} // namespace faultline
