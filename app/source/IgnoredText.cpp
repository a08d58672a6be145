#include "source/IgnoredText.h"

#include "git/IgnoredFiles.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {
namespace {

/// Shorter pieces occur by chance.
constexpr qsizetype shortestPiece = 8;
/// Like the failures that it stands in, it is the same in every language.
constexpr QStringView mark = u"[ignored by git]";

size_t keyAt(QStringView text)
{
    return qHash(text.first(shortestPiece));
}

} // namespace

IgnoredText::IgnoredText(const SourceIndex& sources, QStringList morePaths, const Task& task)
{
    static const QRegularExpression quoted(R"re((?|"([^"]*)"|'([^']*)'|`([^`]*)`))re");
    m_others = sources.loadedFiles();
    for (const SourceFile* file : m_others)
        morePaths << file->path;
    morePaths.removeIf([&](const QString& path) { return !sources.contains(path); });
    morePaths.removeDuplicates();
    m_paths = ignoredAmong(sources.folder(), morePaths, task);
    std::erase_if(m_others, [&](const SourceFile* file) { return covers(file->path); });
    for (const QString& path : std::as_const(m_paths)) {
        task.throwIfCancelled();
        for (const QString& line : QString::fromUtf8(sources.textOf(path)).split('\n')) {
            add(line.trimmed());
            for (const QRegularExpressionMatch& match : quoted.globalMatch(line))
                add(match.captured(1));
        }
    }
}

void IgnoredText::add(const QString& piece)
{
    if (piece.size() >= shortestPiece)
        m_pieces.insert(keyAt(piece), piece);
}

bool IgnoredText::isElsewhereToo(const QString& piece) const
{
    const std::lock_guard lock(m_mutex);
    if (!m_isElsewhereToo.contains(piece)) {
        m_isElsewhereToo[piece] = std::ranges::any_of(m_others, [&, bytes = piece.toUtf8()](const SourceFile* file) {
            return file->text.contains(bytes) || file->path.contains(piece);
        });
    }
    return m_isElsewhereToo[piece];
}

QString IgnoredText::removedFrom(const QString& text) const
{
    if (m_pieces.isEmpty())
        return text;
    QString kept;
    for (QStringView rest = text; !rest.isEmpty();) {
        qsizetype length = 0;
        const auto [first, last] = m_pieces.equal_range(rest.size() < shortestPiece ? 0 : keyAt(rest));
        for (auto piece = first; piece != last; ++piece) {
            if (piece->size() > length && rest.startsWith(*piece) && !isElsewhereToo(*piece))
                length = piece->size();
        }
        kept += length ? mark : rest.first(1);
        rest = rest.sliced(std::max<qsizetype>(length, 1));
    }
    return kept;
}

QJsonValue IgnoredText::cleaned(const QJsonValue& value, bool isProse) const
{
    if (value.isObject())
        return removedFrom(value.toObject());
    if (!value.isArray())
        return isProse && value.isString() ? removedFrom(value.toString()) : value;
    QJsonArray items;
    for (const QJsonValue item : value.toArray())
        items << cleaned(item, isProse);
    return items;
}

QJsonObject IgnoredText::removedFrom(QJsonObject json) const
{
    static const QStringList prose = {"text",   "message", "expected", "actual", "title",
                                      "reason", "reasons", "check",    "review", "warnings"};
    if (m_pieces.isEmpty())
        return json;
    for (auto field = json.begin(); field != json.end(); ++field)
        *field = cleaned(*field, prose.contains(field.key()));
    return json;
}

} // namespace faultline
