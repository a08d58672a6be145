#include "common/LinkedText.h"

#include "common/Backticks.h"
#include "support/Diff.h"
#include "theme/Colours.h"

#include <QApplication>
#include <QFontDatabase>
#include <QRegularExpression>

namespace faultline {

namespace {

QString marked(const char* style, const QString& text)
{
    return text.isEmpty() ? QString() : QString("<span class='%1'>%2</span>").arg(style, text.toHtmlEscaped());
}

constexpr int maxCodeLength = 4000;

QString shortened(const QString& text)
{
    return text.size() > maxCodeLength ? text.left(maxCodeLength) + u'…' : text;
}

QString codeBlock(const QString& html)
{
    return "<table width='100%' cellpadding='5' cellspacing='0'><tr><td class='code'>" + html + "</td></tr></table>";
}

} // namespace

void RichText::title(const QString& text)
{
    m_html += "<p class='title'>" + text.toHtmlEscaped() + "</p>";
}

void RichText::heading(const QString& text)
{
    m_html += "<p class='heading'>" + text.toHtmlEscaped() + "</p>";
}

void RichText::paragraph(const QString& text, const QList<Link>& links)
{
    QStringList anchors;
    for (const Link& link : links)
        anchors << anchor(link);
    m_html += "<p>" + htmlWithCode(text) + (links.isEmpty() ? "" : "<br>") + anchors.join(", ") + "</p>";
}

void RichText::note(const QString& text)
{
    m_html += "<p class='dim'>" + htmlWithCode(text) + "</p>";
}

void RichText::code(const QString& text)
{
    m_html += codeBlock(shortened(text).toHtmlEscaped());
}

void RichText::warning(const QString& text)
{
    m_html += "<p>" + marked("warning", "⚠ " + withQuotedCode(text)) + "</p>";
}

void RichText::changes(const QString& before, const QString& after)
{
    static const QRegularExpression wordStart(R"((?<=\s)(?=\S)|(?=\n))");
    const QStringList old = before.split(wordStart);
    const QStringList now = after.split(wordStart);
    QString html;
    int next = 0;
    for (const Hunk& hunk : diff(old, now)) {
        html += now.mid(next, hunk.after - next).join("").toHtmlEscaped() +
                marked("gone", old.mid(hunk.before, hunk.removed).join("")) +
                marked("new", now.mid(hunk.after, hunk.added).join(""));
        next = hunk.after + hunk.added;
    }
    html += now.mid(next).join("").toHtmlEscaped();
    m_html += "<p>" + html.replace('\n', "<br>") + "</p>";
}

void RichText::comparison(const QString& firstHeading, const QString& first, const QString& secondHeading,
                          const QString& second)
{
    static const QRegularExpression boundary(R"((?<=\W)|(?=\W))", QRegularExpression::UseUnicodePropertiesOption);
    // unittest shortens long values so, and the counts would be marked as a difference.
    static const QRegularExpression omission(R"(\[\d+ chars\])");
    // Of long values, the part where they start to differ.
    const qsizetype same = std::ranges::mismatch(first, second).in1 - first.begin();
    const qsizetype start = same > 400 ? same - 100 : 0;
    const auto piecesOf = [&](const QString& text) {
        return shortened((start ? "…" : "") + text.mid(start))
            .replace(omission, "…")
            .split(boundary, Qt::SkipEmptyParts);
    };
    const QStringList pieces[] = {piecesOf(first), piecesOf(second)};
    const QList<Hunk> hunks = diff(pieces[0], pieces[1]);
    for (const int side : {0, 1}) {
        QString html;
        int next = 0;
        for (const Hunk& hunk : hunks) {
            const int at = side ? hunk.after : hunk.before;
            const int count = side ? hunk.added : hunk.removed;
            html += pieces[side].mid(next, at - next).join("").toHtmlEscaped() +
                    marked(side ? "wrong" : "new", pieces[side].mid(at, count).join("").replace('\n', "↵\n"));
            next = at + count;
        }
        heading(side ? secondHeading : firstHeading);
        m_html += codeBlock(html + pieces[side].mid(next).join("").toHtmlEscaped());
    }
}

void RichText::patch(const QString& text)
{
    QStringList lines = text.split('\n');
    for (QString& line : lines)
        line = marked(line.startsWith("+++") || line.startsWith("---") || line.startsWith('@') ? "dim"
                      : line.startsWith('+')                                                   ? "added"
                      : line.startsWith('-')                                                   ? "removed"
                                                                                               : "",
                      line);
    m_html += codeBlock(lines.join('\n'));
}

void RichText::changedLines(const QString& diff)
{
    QStringList lines = diff.split('\n').filter(QRegularExpression("^[-+](?!-- |\\+\\+ )"));
    for (QString& line : lines)
        line = line[0] + (' ' + line.mid(1).trimmed());
    patch(lines.join('\n'));
}

void RichText::link(const Link& link, const QString& detail)
{
    m_html += "<p class='item'>" + anchor(link) + " <span class='dim'>" + detail.toHtmlEscaped() + "</span></p>";
}

void RichText::step(const Link& link, int depth, bool isDeadEnd)
{
    m_html += QString("<p class='item' style='margin-left: %1px'>").arg(12 * depth) +
              marked(isDeadEnd ? "warning" : "dim", isDeadEnd ? "↩ " : "› ") +
              (link.location.isValid() ? anchor(link) : link.text.toHtmlEscaped()) + "</p>";
}

QString RichText::anchor(const Link& link)
{
    m_links << link;
    return QString("<a href='link:%1'>%2</a>").arg(QString::number(m_links.size() - 1), link.text.toHtmlEscaped());
}

LinkedText::LinkedText(const char* objectName)
{
    setObjectName(objectName);
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& url) { Q_EMIT followed(m_page.m_links.value(url.path().toInt())); });
}

void LinkedText::setPage(RichText page)
{
    // Showing the same text again would only lose the reader's place in it.
    if (std::exchange(m_page, std::move(page)).m_html != m_page.m_html)
        render();
}

void LinkedText::render()
{
    m_renderedFor = QApplication::palette().color(QPalette::Window);
    document()->setDefaultStyleSheet(
        QString("p { margin-top: 4px; margin-bottom: 6px } .item { margin-top: 2px; margin-bottom: 2px }"
                ".title { font-size: large; font-weight: 600; margin-bottom: 2px } .dim { color: %1 }"
                ".heading { font-weight: 600; margin-top: 12px; margin-bottom: 4px }"
                "a { color: %2; text-decoration: none } .warning { color: %5 }"
                ".removed, .gone, .wrong { background-color: %6 } .gone { text-decoration: line-through }"
                ".added, .new { background-color: %7 } .new, .wrong { text-decoration: underline }"
                "code { font-family: '%3', monospace; background-color: %4 }"
                ".code { white-space: pre-wrap; font-family: '%3', monospace; background-color: %4 }")
            .arg(colours::dimText().name(), colours::accent().name(),
                 QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), m_renderedFor.name(),
                 colours::warning().name(), colours::mix(m_renderedFor, colours::failing(), 0.2).name(),
                 colours::mix(m_renderedFor, colours::passing(), 0.2).name()));
    setHtml(m_page.m_html);
}

void LinkedText::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_renderedFor != QApplication::palette().color(QPalette::Window))
        render();
}

} // namespace faultline
