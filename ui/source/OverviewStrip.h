#pragma once

#include "source/LineMark.h"

#include <QWidget>

namespace faultline {

/// A whole file's heat in one narrow column.
class OverviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit OverviewStrip(QWidget* parent = nullptr);

    void setMarks(const std::vector<LineMark>& marks, int lineCount);
    void setVisibleLines(int first, int count);

Q_SIGNALS:
    void lineClicked(int line);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double topOf(int line) const;
    int lineAt(double y) const;

    std::vector<LineMark> m_marks;
    int m_lineCount = 1;
    int m_firstVisible = 1;
    int m_visibleCount = 0;
};

} // namespace faultline
