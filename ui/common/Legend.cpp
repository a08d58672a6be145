#include "common/Legend.h"

#include "theme/Colours.h"

#include <QGuiApplication>
#include <QPainter>

namespace faultline {

Legend::Legend()
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Legend::setKey(Key key)
{
    m_key = std::move(key);
    update();
}

void Legend::paintNoData(QPainter& painter, const QRectF& area)
{
    painter.fillRect(area, QGuiApplication::palette().base());
    painter.fillRect(area, QBrush(colours::border(), Qt::BDiagPattern));
    painter.setPen(colours::border());
    painter.drawRect(area.adjusted(0, 0, -1, -1));
}

void Legend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    int x = 10;
    const auto take = [&](int width) { return QRectF(std::exchange(x, x + width + 5), height() / 2.0 - 5, width, 10); };
    const auto write = [&](const QString& text, int gap) {
        painter.setPen(colours::dimText());
        painter.drawText(rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, text);
        x += fontMetrics().horizontalAdvance(text) + gap;
    };
    if (m_key.ramp) {
        write(m_key.low, 5);
        const QRectF bar = take(64);
        QLinearGradient gradient(bar.topLeft(), bar.topRight());
        for (int stop = 0; stop <= 6; ++stop)
            gradient.setColorAt(stop / 6.0, m_key.ramp(stop / 6.0));
        painter.fillRect(bar, gradient);
        write(m_key.high, 14);
    }
    for (const auto& [swatch, text] : std::as_const(m_key.swatches)) {
        const QRectF box = take(10);
        painter.setRenderHint(QPainter::Antialiasing, swatch == NotRun);
        painter.setPen(swatch == NotRun ? colours::dimText() : colours::cleared());
        painter.setBrush(swatch == Cleared ? QBrush(colours::cleared()) : palette().base());
        if (swatch == ChosenTest || swatch == OtherTest)
            painter.setBrush(swatch == ChosenTest ? colours::coverage(1) : colours::passing());
        if (swatch == NotRun) {
            painter.drawEllipse(box);
        } else if (swatch == Changed) {
            painter.setBrush(colours::accent());
            painter.drawPolygon(QPolygonF({box.topLeft(), {box.right() - 3, box.center().y()}, box.bottomLeft()}));
        } else {
            painter.drawRect(box);
        }
        if (swatch == Hatched)
            painter.fillRect(box, QBrush(colours::dimText(), Qt::BDiagPattern));
        write(text, 14);
    }
}

} // namespace faultline
