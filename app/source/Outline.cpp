#include "source/Outline.h"

#include "support/Text.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int maxDocLines = 200;
constexpr int maxHeadLines = 12;

bool isComment(const QString& line)
{
    const QStringView text = QStringView(line).trimmed();
    return text.startsWith(u"//") || text.startsWith(u"/*") || text.startsWith(u"* ") || text == u"*" ||
           text.startsWith(u"*/") || text.startsWith(u"# ");
}

QString proseOf(const QStringList& lines)
{
    static const QRegularExpression marks(R"(^\s*(/\*+!?|\*+/|\*+|//+!?|#+)|\*+/\s*$|[@\\]brief)");
    static const QRegularExpression inlineTag(R"(\{@\w+\s+#?([^}]*)\})");
    static const QRegularExpression markup(R"(</?[a-zA-Z]{1,8}/?>|[-=]{4,})");
    static const QRegularExpression details(R"(^([@\\]\w|:\w+|>>>|(Args|Parameters|Returns|Raises):?$))");
    QString prose;
    for (const QString& line : lines) {
        const QString text = line.left(1000).remove(marks).trimmed();
        if (text.contains(details))
            break;
        prose += text + ' ';
    }
    return prose.replace(inlineTag, "\\1").remove(markup).simplified();
}

bool isLicence(const QString& prose)
{
    return prose.contains("copyright", Qt::CaseInsensitive) || prose.contains("license", Qt::CaseInsensitive);
}

} // namespace

Outline::Outline(const SourceFile& file) : m_file(file), m_lines(QString::fromUtf8(file.text).split('\n')) {}

int Outline::nameLine(int method) const
{
    const Method& declared = m_file.methods[method];
    for (int number = declared.line; number <= std::min(declared.endLine, declared.line + maxDocLines); ++number) {
        if (const QString text = line(number).trimmed(); text.contains(declared.name) && !text.startsWith('@'))
            return number;
    }
    return declared.line;
}

QString Outline::signature(int method) const
{
    static const QRegularExpression modifiers(R"(^((public|protected|private|static|final|inline|def|async) )+)");
    static const QRegularExpression body(R"( ?(\{.*|:( #.*)?$))");
    QString head;
    for (int first = nameLine(method), number = first; number < first + maxHeadLines; ++number) {
        head += line(number).left(400) + ' ';
        if (head.count('(') <= head.count(')'))
            break;
    }
    return elided(head.simplified().remove(modifiers).remove(body), 140);
}

QString Outline::methodDoc(int method) const
{
    const Method& declared = m_file.methods[method];
    if (declared.isLooseCode)
        return {};
    return m_file.language->hasDocStrings ? docStringAt(declared.bodyLine) : commentAbove(declared.line);
}

QString Outline::classDoc(int index) const
{
    if (index == 0)
        return moduleDoc();
    int number = m_file.classes[index].line;
    if (!m_file.language->hasDocStrings) {
        const bool isTemplate = line(number - 1).trimmed().startsWith("template");
        return commentAbove(isTemplate ? number - 1 : number);
    }
    for (const int last = number + maxHeadLines;
         number < last && !line(number).section('#', 0, 0).trimmed().endsWith(':');)
        ++number;
    const bool isBlankNext = line(number + 1).trimmed().isEmpty();
    return docStringAt(isBlankNext ? number + 2 : number + 1);
}

QString Outline::commentAbove(int number) const
{
    int first = number;
    while (first > std::max(1, number - maxDocLines) && isComment(line(first - 1))) {
        if (line(--first).trimmed().startsWith("/*"))
            break;
    }
    const QString prose = proseOf(m_lines.mid(first - 1, number - first));
    return first == 1 && isLicence(prose) ? QString() : prose;
}

QString Outline::docStringAt(int number) const
{
    static const QRegularExpression docString(R"re(^\s*[rRuU]?("""|'{3}|"|')(.*?)(\1|$))re",
                                              QRegularExpression::DotMatchesEverythingOption);
    return proseOf(docString.match(m_lines.mid(number - 1, maxDocLines).join('\n')).captured(2).split('\n'));
}

QString Outline::moduleDoc() const
{
    const bool hasDocStrings = m_file.language->hasDocStrings;
    int number = 1;
    const auto precedes = [&](const QString& text) {
        return hasDocStrings ? text.trimmed().isEmpty() || text.startsWith('#') : isComment(text);
    };
    while (number < maxDocLines && precedes(line(number)))
        ++number;
    const QString prose = hasDocStrings ? docStringAt(number) : proseOf(m_lines.mid(0, number - 1));
    return isLicence(prose) ? QString() : prose;
}

QString firstSentence(const QString& prose, int maxLength)
{
    const qsizetype end = prose.indexOf(". ");
    return elided(end < 0 ? prose : prose.left(end + 1), maxLength);
}

} // namespace faultline
