#pragma once

#include "evaluation/Plots.h"

#include <QChartView>

namespace faultline {

/// Draws a Plot, and says what is under the pointer.
class PlotView : public QChartView {
    Q_OBJECT

public:
    PlotView();

    void setPlot(const QString& title, Plot plot);
    const Plot& plot() const { return m_plot; }
    /// "Ochiai · total: 3".
    QString describe(int series, int category) const;

    QImage asImage();
    QByteArray asSvg();

Q_SIGNALS:
    void valueClicked(int series, int category);

protected:
    void changeEvent(QEvent* event) override;

private:
    void redraw();
    /// Each gives the axes: the horizontal one first.
    std::pair<QAbstractAxis*, QAbstractAxis*> addBars(QChart& chart);
    std::pair<QAbstractAxis*, QAbstractAxis*> addRanks(QChart& chart);
    void hover(bool isOver, int series, int category);
    double largest() const;

    QString m_title;
    Plot m_plot;
};

} // namespace faultline
