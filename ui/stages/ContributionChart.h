#pragma once

#include "ranking/Assessment.h"

#include <QWidget>

namespace faultline {

/// A bar for each family of signals: to the right if it speaks for the suspect, to the left if against.
class ContributionChart : public QWidget {
    Q_OBJECT

public:
    ContributionChart();

    /// With none, the chart hides itself.
    void setContributions(QList<Contribution> contributions);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 4; }

    QList<Contribution> m_contributions;
};

} // namespace faultline
