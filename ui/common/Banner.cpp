#include "common/Banner.h"

#include "common/Widgets.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QStyle>
#include <QToolButton>

namespace faultline {

Banner::Banner(const QString& objectName) : m_icon(new QLabel), m_text(wrappedLabel()), m_button(new QPushButton)
{
    setObjectName(objectName);
    setFrameShape(StyledPanel);
    m_text->setObjectName(objectName + "Text");
    m_button->setObjectName(objectName + "Action");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(200);
    auto* close = new QToolButton;
    close->setIcon(themedIcon("close"));
    close->setToolTip(tr("Dismiss"));
    close->setAccessibleName(close->toolTip());
    setLayout(row({m_icon, {m_text, 1}, m_button, close}, {12, 5, 6, 5}, 10));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, [this] { m_action(); });
    hide();
}

void Banner::tell(Kind kind, const QString& text, const QString& actionText, std::function<void()> action)
{
    const std::array icons = {themedIcon("warning", colours::warning), themedIcon("failed", colours::failing),
                              themedIcon("done", colours::passing)};
    m_icon->setPixmap(icons[kind].pixmap(18));
    m_text->setText(text);
    m_button->setText(actionText);
    m_button->setVisible(bool(action));
    m_action = std::move(action);
    setProperty("kind", int(kind));
    style()->polish(this);
    show();
}

void Banner::withdraw(const QString& text)
{
    if (m_text->text() == text)
        hide();
}

} // namespace faultline
