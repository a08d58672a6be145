#include "theme/Theme.h"

#include "theme/Colours.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPointer>
#include <QSvgRenderer>
#include <QToolTip>
#include <QWidget>

namespace faultline {
namespace {

QPalette paletteFor(bool dark)
{
    const QColor window = dark ? 0x242830 : 0xf3f4f7;
    const QColor base = dark ? 0x1a1d23 : 0xffffff;
    const QColor text = dark ? 0xe1e5ec : 0x1c2129;
    QPalette palette(dark ? QColor(0x313641) : QColor(0xfbfbfc), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, colours::mix(text, window, 0.55));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, colours::mix(base, window, 0.6));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, colours::mix(text, base, 0.45));
    palette.setColor(QPalette::Highlight, dark ? 0x2c4569 : 0xcfe0f8);
    palette.setColor(QPalette::Link, dark ? 0x74aefb : 0x1f62c4);
    return palette;
}

QString styleSheet()
{
    QFile file(":/window.qss");
    QString table = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const QColor base = QApplication::palette().color(QPalette::Base);
    const QList<std::pair<QString, QColor>> names = {{"@border", colours::border()},
                                                     {"@dim", colours::dimText()},
                                                     {"@accent", colours::accent()},
                                                     {"@onAccent", colours::textOn(colours::accent())},
                                                     {"@hover", colours::mix(base, colours::dimText(), 0.18)},
                                                     {"@noticeTint", colours::mix(base, colours::warning(), 0.16)},
                                                     {"@successTint", colours::mix(base, colours::passing(), 0.16)},
                                                     {"@errorTint", colours::mix(base, colours::failing(), 0.16)}};
    for (const auto& [name, colour] : names)
        table.replace(name, colour.name());
    return table;
}

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, QColor (*colour)()) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor colour = m_colour ? m_colour() : QApplication::palette().color(group, QPalette::Text);
        QFile file(":/icons/" + m_name + ".svg");
        if (file.open(QIODevice::ReadOnly))
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QString m_name;
    QColor (*m_colour)();
};

} // namespace

void applyTheme(Theme theme)
{
    // Asked once, before the palette is ours.
    static const bool systemIsDark = [] {
        const bool dark = colours::isDark();
        QApplication::setStyle("Fusion");
        return dark;
    }();
    const QPalette palette = paletteFor(theme == Theme::System ? systemIsDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void applyStyleSheet()
{
    // Not on the application, which restyles each widget once for every ancestor that it has.
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->inherits("QMainWindow"))
            window->setStyleSheet(styleSheet());
    }
}

void setPresenting(bool isPresenting)
{
    static const QFont usual = QApplication::font();
    QFont font = usual;
    font.setPointSizeF(isPresenting ? std::round(1.5 * usual.pointSizeF()) : usual.pointSizeF());
    QApplication::setFont(font);
    // A window does not pass the font on to widgets under a style sheet, and to set that again is slow.
    QEvent change(QEvent::ApplicationFontChange);
    const QWidgetList all = QApplication::allWidgets();
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(all.begin(), all.end())) {
        if (widget)
            QCoreApplication::sendEvent(widget, &change);
    }
}

QIcon themedIcon(const QString& name, QColor (*colour)())
{
    return QIcon(new TintedIconEngine(name, colour));
}

} // namespace faultline
