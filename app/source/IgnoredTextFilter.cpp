#include "source/IgnoredTextFilter.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultline {
namespace {

/// Shorter pieces occur by chance.
constexpr qsizetype shortestPiece = 8;
/// Like the failures that it stands in, it is the same in every language.
constexpr QStringView mark = u"[ignored by git]";

/// A larger file is generated code, whose strings are full of ordinary words.
constexpr qsizetype largestSettings = 32 << 10;

size_t keyAt(QStringView text)
{
    return qHash(text.first(shortestPiece));
}

/// No coverage or stack names these, but tests read them.
bool isNamedLikeSecrets(const QString& path)
{
    static const QRegularExpression name(
        R"((?:\A|/)(?:\.env(?:rc|\.[^/]*)?|[^/]*\.env|\.(?:net|npm|pypi)rc|[^/]*(?:secret|credential|local)[^/]*\.(?:ini|cfg|conf|toml|ya?ml|json|properties))\z)",
        QRegularExpression::CaseInsensitiveOption);
    return path.count('/') <= 2 && name.match(path).hasMatch();
}

} // namespace

IgnoredTextFilter::IgnoredTextFilter(const SourceIndex& sources, QStringList morePaths, const Task& task)
    : IgnoredTextFilter(sources, std::move(morePaths), IgnoreRules(sources.folder()), task)
{
}

IgnoredTextFilter::IgnoredTextFilter(const SourceIndex& sources, QStringList morePaths, const IgnoreRules& rules,
                                     const Task& task)
    : m_others(sources.loadedFiles())
{
    for (const SourceFile* file : m_others)
        morePaths << file->path;
    morePaths.removeIf([&](const QString& path) { return !sources.contains(path); });
    std::ranges::copy_if(sources.paths(), std::back_inserter(morePaths), isNamedLikeSecrets);
    morePaths.removeDuplicates();
    m_paths = rules.ignoredAmong(morePaths, task);
    std::erase_if(m_others, [&](const SourceFile* file) { return covers(file->path); });
    for (const QString& path : std::as_const(m_paths)) {
        task.throwIfCancelled();
        addFile(path, QString::fromUtf8(sources.textOf(path)));
    }
}

void IgnoredTextFilter::addFile(const QString& path, const QString& text)
{
    static const QRegularExpression quoted(R"re((?|"([^"]*)"|'([^']*)'|`([^`]*)`))re");
    static const QRegularExpression setting(R"(\A\s*(?:export\s+)?[\w./:@-]+?\s*[=:]\s*([^"'].*))");
    const bool hasBareValues = isNamedLikeSecrets(path);
    for (const QString& line : text.split('\n')) {
        if (const QString whole = line.trimmed(); whole.size() >= shortestPiece)
            m_pieces.insert(keyAt(whole), {whole});
        QStringList values = {hasBareValues ? setting.match(line).captured(1).trimmed() : QString()};
        for (const QRegularExpressionMatch& match : quoted.globalMatch(line))
            values << match.captured(1);
        // Test tools shorten values, and programs fill strings in, so in settings any part of one counts.
        const bool isPartEnough = text.size() <= largestSettings;
        for (const QString& value : std::as_const(values)) {
            for (qsizetype start = 0; start + shortestPiece <= value.size() && (isPartEnough || start == 0); ++start)
                m_pieces.insert(keyAt(QStringView(value).sliced(start)), {value, start, isPartEnough});
        }
    }
}

qsizetype IgnoredTextFilter::lengthOfPieceAt(QStringView text) const
{
    if (text.size() < shortestPiece)
        return 0;
    qsizetype longest = 0;
    const auto [first, last] = m_pieces.equal_range(keyAt(text));
    for (auto piece = first; piece != last; ++piece) {
        const QStringView own = QStringView(piece->text).sliced(piece->start);
        const qsizetype length = std::ranges::mismatch(own, text).in1 - own.begin();
        if (length >= (piece->isPartEnough ? shortestPiece : own.size()))
            longest = std::max(longest, length);
    }
    return longest;
}

bool IgnoredTextFilter::isElsewhereToo(const QString& piece) const
{
    const std::lock_guard lock(m_mutex);
    if (!m_isElsewhereToo.contains(piece)) {
        m_isElsewhereToo[piece] = std::ranges::any_of(m_others, [&, bytes = piece.toUtf8()](const SourceFile* file) {
            return file->text.contains(bytes) || file->path.contains(piece);
        });
    }
    return m_isElsewhereToo[piece];
}

QString IgnoredTextFilter::removedFrom(const QString& text) const
{
    if (m_pieces.isEmpty())
        return text;
    QString kept;
    for (QStringView rest = text; !rest.isEmpty();) {
        const qsizetype length = lengthOfPieceAt(rest);
        const bool isSecret = length > 0 && !isElsewhereToo(rest.first(length).toString());
        kept += isSecret ? mark : rest.first(1);
        rest = rest.sliced(isSecret ? length : 1);
    }
    return kept;
}

QJsonValue IgnoredTextFilter::cleaned(const QJsonValue& value, bool isProse) const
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

QJsonObject IgnoredTextFilter::removedFrom(QJsonObject json) const
{
    static const QStringList prose = {"text",  "message", "expected", "actual", "title", "reason",    "reasons",
                                      "check", "review",  "warnings", "value",  "texts", "hypothesis"};
    if (m_pieces.isEmpty())
        return json;
    for (auto field = json.begin(); field != json.end(); ++field)
        *field = cleaned(*field, prose.contains(field.key()));
    return json;
}

} // namespace faultline
