#include "insights/PlotView.h"

#include "common/Widgets.h"
#include "theme/Colours.h"

#include <QApplication>
#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QBuffer>
#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QSvgGenerator>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace faultline {

namespace {

/// From Okabe and Ito's set, which colour-blind readers can tell apart.
QColor seriesColour(qsizetype index)
{
    constexpr std::array<QRgb, 6> light = {0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9};
    constexpr std::array<QRgb, 6> dark = {0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0xf0e442, 0xd55e00};
    return (colours::isDark() ? dark : light)[index % light.size()];
}

} // namespace

PlotView::PlotView()
{
    setObjectName("plot");
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void PlotView::setPlot(const QString& title, Plot plot)
{
    m_title = title;
    m_plot = std::move(plot);
    setAccessibleName(title);
    redraw();
}

QString PlotView::describe(int series, int category) const
{
    return m_plot.categories[category] + " · " + m_plot.series[series].link.text + ": " +
           QLocale().toString(m_plot.series[series].values[category], 'f', m_plot.decimals);
}

double PlotView::largest() const
{
    double most = 0;
    for (const Plot::Series& series : m_plot.series)
        most = std::max(most, std::ranges::max(series.values));
    return most;
}

void PlotView::hover(bool isOver, int series, int category)
{
    QToolTip::showText(QCursor::pos(), isOver ? plainToolTip(describe(series, category)) : QString(), this);
}

// Qt Charts reads all of its texts as HTML.
std::pair<QAbstractAxis*, QAbstractAxis*> PlotView::addBars(QChart& chart)
{
    auto* bars = new QBarSeries;
    for (int index = 0; index < m_plot.series.size(); ++index) {
        auto* set = new QBarSet(m_plot.series[index].link.text.toHtmlEscaped());
        set->append(m_plot.series[index].values);
        set->setColor(seriesColour(index));
        set->setBorderColor(Qt::transparent);
        bars->append(set);
        connect(set, &QBarSet::hovered, this,
                [this, index](bool isOver, int category) { hover(isOver, index, category); });
        connect(set, &QBarSet::clicked, this, [this, index](int category) { Q_EMIT valueClicked(index, category); });
    }
    chart.addSeries(bars);
    auto* categories = new QBarCategoryAxis;
    categories->append(m_plot.categories);
    auto* values = new QValueAxis;
    // Four or five steps of 1, 2 or 5 times a power of ten.
    const double rough = std::max(largest() / 5, std::pow(10, -m_plot.decimals));
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);
    const int steps = std::max(1, int(std::ceil(largest() / step)));
    values->setRange(0, step * steps);
    values->setTickCount(steps + 1);
    values->setLabelFormat("%g");
    return {categories, values};
}

/// On a logarithmic scale with the first at the top, as the difference between 1 and 2 matters most.
std::pair<QAbstractAxis*, QAbstractAxis*> PlotView::addRanks(QChart& chart)
{
    for (int index = 0; index < m_plot.series.size(); ++index) {
        auto* line = new QLineSeries;
        line->setName(m_plot.series[index].link.text.toHtmlEscaped());
        for (const double rank : std::as_const(m_plot.series[index].values))
            line->append(line->count(), -std::log(rank));
        line->setPen(QPen(seriesColour(index), 2.5, Qt::PenStyle(Qt::SolidLine + index % 4)));
        line->setPointsVisible();
        line->setMarkerSize(4);
        chart.addSeries(line);
        const auto categoryAt = [this](QPointF point) {
            return std::clamp(qRound(point.x()), 0, int(m_plot.categories.size()) - 1);
        };
        connect(line, &QLineSeries::hovered, this,
                [=, this](QPointF point, bool isOver) { hover(isOver, index, categoryAt(point)); });
        connect(line, &QLineSeries::clicked, this,
                [=, this](QPointF point) { Q_EMIT valueClicked(index, categoryAt(point)); });
    }
    const auto axisOf = [](double least, double most) {
        auto* axis = new QCategoryAxis;
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setRange(least, most);
        axis->setStartValue(least);
        return axis;
    };
    QCategoryAxis* categories = axisOf(-0.4, double(m_plot.categories.size()) - 0.6);
    for (const QString& category : std::as_const(m_plot.categories))
        categories->append(category, categories->count());
    const double last = std::max(5.0, largest());
    QCategoryAxis* ranks = axisOf(-std::log(last) * 1.08, std::log(last) * 0.06);
    for (const int rank : {10000, 5000, 2000, 1000, 500, 200, 100, 50, 20, 10, 5, 3, 2, 1}) {
        if (rank <= last)
            ranks->append(QString::number(rank), -std::log(rank));
    }
    return {categories, ranks};
}

void PlotView::redraw()
{
    auto* fresh = new QChart;
    const QColor text = QApplication::palette().color(QPalette::Text);
    QFont bold = QApplication::font();
    bold.setWeight(QFont::DemiBold);
    if (!m_plot.series.isEmpty()) {
        const auto [across, up] = m_plot.kind == Plot::Bars ? addBars(*fresh) : addRanks(*fresh);
        for (QAbstractAxis* axis : {across, up}) {
            fresh->addAxis(axis, axis == up ? Qt::AlignLeft : Qt::AlignBottom);
            for (QAbstractSeries* series : fresh->series())
                series->attachAxis(axis);
            axis->setTitleText(axis == up ? m_plot.yTitle : m_plot.xTitle);
            axis->setTitleFont(QApplication::font());
            axis->setTitleBrush(colours::dimText());
            axis->setLabelsFont(QApplication::font());
            axis->setLabelsColor(text);
            axis->setTruncateLabels(false);
            axis->setLinePenColor(colours::border());
            axis->setGridLineColor(colours::border());
            axis->setGridLineVisible(axis == up);
        }
        fresh->setTitle(m_title);
    }
    fresh->setTitleFont(bold);
    fresh->setTitleBrush(text);
    fresh->setBackgroundBrush(QApplication::palette().base());
    fresh->setBackgroundRoundness(0);
    fresh->layout()->setContentsMargins(0, 0, 0, 0);
    fresh->legend()->setAlignment(Qt::AlignRight);
    fresh->legend()->setFont(QApplication::font());
    fresh->legend()->setLabelColor(text);
    for (int index = 0; QLegendMarker * marker : fresh->legend()->markers())
        connect(marker, &QLegendMarker::clicked, this, [this, series = index++] { Q_EMIT valueClicked(series, 0); });
    QChart* old = chart();
    setChart(fresh);
    old->deleteLater();
}

void PlotView::changeEvent(QEvent* event)
{
    QChartView::changeEvent(event);
    if (!m_plot.series.isEmpty() && (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange))
        redraw();
}

QImage PlotView::asImage()
{
    QImage image(2 * viewport()->size(), QImage::Format_RGB32);
    image.fill(QApplication::palette().color(QPalette::Base));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    render(&painter);
    return image;
}

QByteArray PlotView::asSvg()
{
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setSize(viewport()->size());
    generator.setViewBox(viewport()->rect());
    generator.setResolution(logicalDpiY());
    generator.setTitle(m_title);
    QPainter painter(&generator);
    render(&painter);
    painter.end();
    return buffer.data();
}

} // namespace faultline
