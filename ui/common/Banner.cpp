#include "common/Banner.h"

#include "common/Widgets.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QPlainTextEdit>
#include <QStyle>
#include <QToolButton>

namespace faultline {

Banner::Banner(const QString& objectName)
    : m_icon(new QLabel), m_text(wrappedLabel()), m_button(new QPushButton),
      m_more(button(tr("Show All"), "showWholeMessage")), m_whole(textViewer("wholeMessage", tr("The whole message")))
{
    setObjectName(objectName);
    setFrameShape(StyledPanel);
    m_text->setObjectName(objectName + "Text");
    m_button->setObjectName(objectName + "Action");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(200);
    QToolButton* close = iconButton("close", tr("Dismiss"), "");
    m_more->setCheckable(true);
    m_whole->setFixedHeight(10 * fontMetrics().lineSpacing());
    m_whole->hide();
    setLayout(column({row({m_icon, {m_text, 1}, m_more, m_button, close}, {}, 10), m_whole}, {12, 5, 6, 5}));
    connect(m_more, &QPushButton::toggled, m_whole, &QWidget::setVisible);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] { m_action(); });
    hide();
}

void Banner::tell(Kind kind, const QString& text, const QString& actionText, std::function<void()> action)
{
    const std::array icons = {themedIcon("warning", colours::warning), themedIcon("failed", colours::failing),
                              themedIcon("done", colours::passing)};
    m_icon->setPixmap(icons[kind].pixmap(18));
    constexpr int longestShown = 420;
    const QString start = text.section('\n', 0, 2).left(longestShown);
    const bool isCut = start.size() < text.trimmed().size();
    m_told = text;
    m_text->setText(isCut ? start.trimmed() + u'…' : text);
    m_whole->setPlainText(isCut ? text : QString());
    m_more->setChecked(false);
    m_more->setVisible(isCut);
    m_button->setText(actionText);
    m_button->setVisible(bool(action));
    m_action = std::move(action);
    setProperty("kind", int(kind));
    style()->polish(this);
    show();
}

void Banner::withdraw(const QString& text)
{
    if (m_told == text)
        hide();
}

} // namespace faultline
