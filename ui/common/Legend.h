#pragma once

#include <QWidget>

namespace faultline {

/// A key: one colour ramp between two values, then single swatches.
class Legend : public QWidget {
public:
    enum Swatch { Cleared, NotRun, Blank, Hatched, Changed, ChosenTest, OtherTest };

    struct Key {
        QColor (*ramp)(double) = nullptr;
        QString low;
        QString high;
        QList<std::pair<Swatch, QString>> swatches;
    };

    Legend();
    void setKey(Key key);
    QSize sizeHint() const override { return {0, fontMetrics().height() + 12}; }

    /// How the heatmap paints what no report mentions.
    static void paintNoData(QPainter& painter, const QRectF& area);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Key m_key;
};

} // namespace faultline
