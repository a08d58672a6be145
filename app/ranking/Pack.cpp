#include "ranking/Pack.h"

#include "evidence/EvidenceCodec.h"
#include "source/Indexer.h"
#include "support/Cbor.h"
#include "support/Compression.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QCborArray>

namespace faultline {

namespace {

void checkSize(const QCborMap& map)
{
    qint64 total = inflatedSize(map[QLatin1String("sources")].toByteArray());
    for (const QCborValue part : map[QLatin1String("evidence")].toArray())
        total += inflatedSize(part.toByteArray());
    if (total > Pack::maxBytes)
        throw Error(Tr::tr("unpacked, it is larger than the limit of %1 MB.").arg(Pack::maxBytes >> 20));
}

} // namespace

QCborMap Pack::write(Evidence evidence, const SourceIndex& sources)
{
    for (ReportRead& report : evidence.reports)
        report.name = fileNameOf(report.name);
    evidence.warnings.clear();
    QCborArray parts;
    encodeEvidence(evidence, [&](const QByteArray& part) { parts << part; });
    QCborMap texts;
    for (const SourceFile* file : sources.loadedFiles()) {
        // Any file can be looked at, and one of settings may hold keys.
        if (file->problem.isEmpty() &&
            (isIndexable(file->path) || !evidence.spectrum.lines.linesOf(file->path).isEmpty()))
            texts[file->path] = file->text;
    }
    QCborMap map = {{"evidence", parts}, {"sources", qCompress(texts.toCborValue().toCbor())}};
    checkSize(map);
    return map;
}

Pack Pack::read(const QCborMap& map)
{
    checkSize(map);
    const QCborValue files = parseCbor(inflated(map[QLatin1String("sources")].toByteArray()));
    if (!files.isMap())
        throw Error(Tr::tr("it is cut off or damaged."));
    QCborArray parts = map[QLatin1String("evidence")].toArray();
    Pack pack{decodeEvidence([&] { return parts.isEmpty() ? QByteArray() : parts.takeFirst().toByteArray(); })};
    // A report's name must not lead to a file on this machine.
    for (ReportRead& report : pack.evidence.reports)
        report.name = '(' + fileNameOf(report.name) + ')';
    for (const auto& [path, text] : files.toMap()) {
        if (const QStringList parts = path.toString().split('/'); parts.contains("..") || parts.contains(""))
            throw Error(Tr::tr("it holds a file that lies outside its project: %1").arg(elided(path.toString(), 80)));
        pack.texts.insert(path.toString(), text.toByteArray());
    }
    return pack;
}

} // namespace faultline
