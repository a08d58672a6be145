#include "bug/Pack.h"

#include "evidence/EvidenceCodec.h"
#include "source/IgnoredTextFilter.h"
#include "support/Cbor.h"
#include "support/Compression.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QCborArray>
#include <QDir>

namespace faultline {

namespace {

void checkSize(const QCborMap& map)
{
    qint64 total = inflatedSize(map[QLatin1String("sources")].toByteArray());
    for (const QCborValue part : map[QLatin1String("evidence")].toArray())
        total += inflatedSize(part.toByteArray());
    if (total > Pack::maxBytes)
        throw Error(ErrorCode::TooLarge,
                    Tr::tr("unpacked, it is larger than the limit of %1 MB.").arg(Pack::maxBytes >> 20));
}

} // namespace

QString withoutLocalPaths(QString text, const Evidence& evidence, const QString& projectFolder)
{
    text.remove(projectFolder + '/');
    for (const ReportRead& report : evidence.reports) {
        if (const QString folder = folderOf(report.name); folder.size() > 1 && QDir::isAbsolutePath(folder))
            text.remove(folder + '/');
    }
    return QDir::homePath().size() > 1 ? text.replace(QDir::homePath() + '/', "~/") : text;
}

QCborMap Pack::write(Evidence evidence, const SourceIndex& sources, const QStringList& paths, const IgnoreRules& rules,
                     const Task& task)
{
    const IgnoredTextFilter ignored(sources, paths + evidence.spectrum.lines.files(), rules, task);
    const auto clean = [&](QString& text) {
        text = withoutLocalPaths(ignored.removedFrom(text), evidence, sources.folder());
    };
    for (Warning& warning : evidence.warnings) {
        clean(warning.text);
        std::ranges::for_each(warning.items, clean);
    }
    for (TestCase& test : evidence.tests) {
        for (Failure& failure : test.failures)
            failure = {failure.type, ignored.removedFrom(failure.message), ignored.removedFrom(failure.text)};
    }
    for (ReportRead& report : evidence.reports)
        report.name = fileNameOf(report.name);
    QCborArray parts;
    encodeEvidence(evidence, [&](const QByteArray& part) { parts << part; });
    QCborMap texts;
    for (const QString& path : paths) {
        task.throwIfCancelled();
        if (sources.contains(path) && !ignored.covers(path))
            texts[path] = sources.textOf(path);
    }
    QCborMap map = {{"evidence", parts}, {"sources", qCompress(texts.toCborValue().toCbor())}};
    checkSize(map);
    return map;
}

Pack Pack::read(const QCborMap& map)
{
    Pack pack{.texts = textsIn(map)};
    QCborArray parts = map[QLatin1String("evidence")].toArray();
    pack.evidence = decodeEvidence([&] { return parts.isEmpty() ? QByteArray() : parts.takeFirst().toByteArray(); });
    // A report's name must not lead to a file on this machine.
    for (ReportRead& report : pack.evidence.reports)
        report.name = '(' + fileNameOf(report.name) + ')';
    return pack;
}

QHash<QString, QByteArray> Pack::textsIn(const QCborMap& map)
{
    checkSize(map);
    const QCborValue files = parseCbor(inflated(map[QLatin1String("sources")].toByteArray()));
    if (!files.isMap())
        throw cutOffOrDamaged();
    QHash<QString, QByteArray> texts;
    for (const auto& [path, text] : files.toMap()) {
        if (const QStringList parts = path.toString().split('/'); parts.contains("..") || parts.contains(""))
            throw Error(ErrorCode::BadInput,
                        Tr::tr("it holds a file that lies outside its project: %1").arg(elided(path.toString(), 80)));
        texts.insert(path.toString(), text.toByteArray());
    }
    return texts;
}

} // namespace faultline
