#include "reports/RanFileCodec.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr auto formatVersion = "1";

} // namespace

QString encodeRanFile(const RanFile& file)
{
    return QByteArrayList{formatVersion, file.blob, file.lineHashes.toBase64(),
                          file.path.toUtf8().toPercentEncoding("/")}
        .join(' ');
}

std::optional<RanFile> decodeRanFile(const QString& value)
{
    // The name is given to git, and is a file's name in the cache.
    static const QRegularExpression blobName(R"(\A(?:[0-9a-f]{40})?\z)");
    const QByteArrayList fields = value.toLatin1().split(' ');
    if (fields.size() != 4 || fields[0] != formatVersion || !blobName.match(fields[1]).hasMatch())
        return std::nullopt;
    const auto hashes = QByteArray::fromBase64Encoding(fields[2], QByteArray::AbortOnBase64DecodingErrors);
    if (!hashes)
        return std::nullopt;
    return RanFile{QString::fromUtf8(QByteArray::fromPercentEncoding(fields[3])), fields[1], *hashes};
}

} // namespace faultline
