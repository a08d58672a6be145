#include "common/LinkedText.h"

#include "theme/Colours.h"

#include <QApplication>
#include <QFontDatabase>

namespace faultline {

void Page::title(const QString& text)
{
    m_html += "<p class='title'>" + text.toHtmlEscaped() + "</p>";
}

void Page::heading(const QString& text)
{
    m_html += "<p class='heading'>" + text.toHtmlEscaped() + "</p>";
}

void Page::paragraph(const QString& text, const QList<Link>& links)
{
    QStringList anchors;
    for (const Link& link : links)
        anchors << anchor(link);
    m_html += "<p>" + text.toHtmlEscaped() + (links.isEmpty() ? "" : "<br>") + anchors.join(", ") + "</p>";
}

void Page::note(const QString& text)
{
    m_html += "<p class='dim'>" + text.toHtmlEscaped() + "</p>";
}

void Page::code(const QString& text)
{
    constexpr int maxLength = 4000;
    const QString shown = text.size() > maxLength ? text.left(maxLength) + u'…' : text;
    m_html += "<table width='100%' cellpadding='5' cellspacing='0'><tr><td class='code'>" + shown.toHtmlEscaped() +
              "</td></tr></table>";
}

void Page::link(const Link& link, const QString& detail)
{
    m_html += "<p class='item'>" + anchor(link) + " <span class='dim'>" + detail.toHtmlEscaped() + "</span></p>";
}

QString Page::anchor(const Link& link)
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

void LinkedText::setPage(Page page)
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
                "a { color: %2; text-decoration: none }"
                ".code { white-space: pre-wrap; font-family: '%3', monospace; background-color: %4 }")
            .arg(colours::dimText().name(), colours::accent().name(),
                 QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), m_renderedFor.name()));
    setHtml(m_page.m_html);
}

void LinkedText::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_renderedFor != QApplication::palette().color(QPalette::Window))
        render();
}

} // namespace faultline
