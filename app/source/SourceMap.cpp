#include "source/SourceMap.h"

#include "source/CoveragePaths.h"
#include "source/Encoding.h"
#include "support/Folders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

#include <array>

namespace faultline {
namespace {

/// What a file's closing comment gives as its map; empty if nothing.
QByteArray urlOfMap(const QByteArray& code)
{
    const QByteArray key = "sourceMappingURL=";
    const qsizetype start = code.lastIndexOf(key);
    if (start < 4 || (code.sliced(start - 4, 4) != "//# " && code.sliced(start - 4, 4) != "//@ "))
        return {};
    const QByteArray url = code.sliced(start + key.size()).trimmed();
    return url.contains('\n') ? QByteArray() : url;
}

QString joined(const QString& folder, const QString& path)
{
    return QDir::cleanPath(folder.isEmpty() || path.startsWith('/') ? path : folder + '/' + path);
}

/// The project's file for one of a map's sources. Bundlers also give URLs, and paths on the machine that ran them.
QString projectFile(const QString& folder, const QString& source, const SourceIndex& sources)
{
    static const QRegularExpression scheme(R"(^(?:file://|[\w-]+://[^/]*/))");
    const QString bare = QString(source).replace('\\', '/').remove(scheme);
    for (const QString& path : {joined(folder, bare), joined(folder, QUrl::fromPercentEncoding(bare.toUtf8()))}) {
        if (sources.contains(path))
            return path;
    }
    if (bare.startsWith('/'))
        return projectFileOf({bare}, sources);
    // webpack's paths start from the package, which is some way above its output.
    for (QString above = folder; bare != source && !above.isEmpty();) {
        above = folderOf(above);
        if (sources.contains(joined(above, bare)))
            return joined(above, bare);
    }
    return {};
}

bool hasSameLines(const QByteArray& one, const QByteArray& other)
{
    // Blank lines at the end move nothing, but those at the start do.
    return ('.' + one).trimmed() == ('.' + other).trimmed();
}

} // namespace

std::optional<SourceMap> SourceMap::of(const QString& path, const SourceIndex& sources)
{
    const QByteArray url = urlOfMap(sources.textOf(path));
    QString mapPath = path;
    QByteArray text;
    if (url.startsWith("data:")) {
        const QByteArray data = url.sliced(url.indexOf(',') + 1);
        text = url.contains(";base64,") ? QByteArray::fromBase64(data) : QByteArray::fromPercentEncoding(data);
    } else {
        mapPath = joined(folderOf(path), QUrl::fromPercentEncoding(url.split('?').first()));
        if (!sources.contains(mapPath))
            mapPath = path + ".map";
        text = sources.textOf(mapPath);
    }
    const QJsonObject json = QJsonDocument::fromJson(text).object();
    const QJsonArray names = json["sources"].toArray();
    const QJsonArray contents = json["sourcesContent"].toArray();
    SourceMap map;
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString root = json["sourceRoot"].toString();
        const QString name = (root.isEmpty() || root.endsWith('/') ? root : root + '/') + names[index].toString();
        Source source{projectFile(folderOf(mapPath), name, sources)};
        source.isStale = !source.path.isEmpty() && contents.at(index).isString() &&
                         !hasSameLines(sourceTextOf(contents[index].toString().toUtf8()), sources.textOf(source.path));
        map.m_sources << source;
    }
    if (!map.decode(json["mappings"].toString().toLatin1()) || map.m_pieces.empty())
        return std::nullopt;
    return map;
}

/// Each piece is up to five differences from the one before, in digits of five bits with the sign in the lowest.
bool SourceMap::decode(const QByteArray& mappings)
{
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    constexpr qint64 limit = 1 << 30;
    std::array<qint64, 5> fields{};
    size_t field = 0;
    qint64 value = 0;
    int shift = 0;
    m_starts = {0};
    for (const char letter : mappings + ';') {
        if (letter == ',' || letter == ';') {
            if (shift || (field >= 4 && fields[1] >= m_sources.size()))
                return false;
            if (field)
                m_pieces.push_back(
                    {int(fields[0]) + 1, field >= 4 ? int(fields[1]) : -1, int(fields[2]) + 1, int(fields[3]) + 1});
            field = 0;
            if (letter == ';') {
                std::stable_sort(m_pieces.begin() + qsizetype(m_starts.back()), m_pieces.end(),
                                 [](const Piece& a, const Piece& b) { return a.column < b.column; });
                m_starts.push_back(m_pieces.size());
                fields[0] = 0;
            }
            continue;
        }
        const size_t digit = digits.find(letter);
        if (digit == std::string_view::npos || field == fields.size() || shift > 30)
            return false;
        value |= qint64(digit & 31) << shift;
        shift += 5;
        if (digit & 32)
            continue;
        fields[field] += value & 1 ? -(value >> 1) : value >> 1;
        if (fields[field] < 0 || fields[field] > limit)
            return false;
        ++field;
        value = shift = 0;
    }
    return true;
}

std::span<const SourceMap::Piece> SourceMap::piecesOn(int line) const
{
    if (line < 1 || size_t(line) >= m_starts.size())
        return {};
    return std::span(m_pieces).subspan(m_starts[line - 1], m_starts[line] - m_starts[line - 1]);
}

const SourceMap::Piece* SourceMap::pieceAt(int line, int column) const
{
    const std::span<const Piece> pieces = piecesOn(line);
    const auto after = std::ranges::upper_bound(pieces, column, {}, &Piece::column);
    return after == pieces.begin() || std::prev(after)->source < 0 ? nullptr : &*std::prev(after);
}

} // namespace faultline
