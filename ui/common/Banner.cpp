#include "common/Banner.h"

#include "common/Widgets.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QStyle>
#include <QToolButton>

namespace faultline {

Banner::Banner(QWidget* parent) : QFrame(parent), m_icon(new QLabel), m_text(wrappedLabel()), m_button(new QPushButton)
{
    setObjectName("banner");
    setFrameShape(StyledPanel);
    m_text->setObjectName("bannerText");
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
    const QIcon icon =
        kind == Failure ? themedIcon("failed", colours::failing) : themedIcon("warning", colours::warning);
    m_icon->setPixmap(icon.pixmap(18));
    m_text->setText(text);
    m_button->setText(actionText);
    m_button->setVisible(bool(action));
    m_action = std::move(action);
    setProperty("error", kind == Failure);
    style()->polish(this);
    show();
}

void Banner::withdraw(const QString& text)
{
    if (m_text->text() == text)
        hide();
}

} // namespace faultline
