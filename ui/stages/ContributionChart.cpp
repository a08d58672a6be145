#include "stages/ContributionChart.h"

#include "theme/Colours.h"

#include <QPainter>

namespace faultline {
namespace {

QString signedText(double weight)
{
    return std::abs(weight) < 0.05 ? "0.0" : (weight > 0 ? u'+' : u'−') + QString::number(std::abs(weight), 'f', 1);
}

} // namespace

ContributionChart::ContributionChart()
{
    setObjectName("contributions");
    setAccessibleName(tr("Weight of the evidence"));
    setToolTip(tr("How far each kind of evidence raises or lowers this suspect against its average rival. "
                  "A weight of +0.7 doubles its odds."));
    hide();
}

void ContributionChart::setContributions(QList<Contribution> contributions)
{
    m_contributions = std::move(contributions);
    std::ranges::stable_sort(m_contributions, std::greater(), &Contribution::weight);
    QStringList spoken;
    for (const Contribution& each : std::as_const(m_contributions))
        spoken << each.title + ' ' + signedText(each.weight);
    setAccessibleDescription(spoken.join(", "));
    setFixedHeight(rowHeight() * int(m_contributions.size() + 1) + 16);
    setVisible(!m_contributions.isEmpty());
    update();
}

void ContributionChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    QRect row(10, 4, width() - 20, rowHeight());
    QFont heading = font();
    heading.setWeight(QFont::DemiBold);
    painter.setFont(heading);
    painter.drawText(row, Qt::AlignVCenter, accessibleName());
    painter.setFont(font());

    int labelWidth = 0;
    double lowest = 0;
    double highest = 1;
    for (const Contribution& each : std::as_const(m_contributions)) {
        labelWidth = std::max(labelWidth, fontMetrics().horizontalAdvance(each.title) + 10);
        lowest = std::min(lowest, each.weight);
        highest = std::max(highest, each.weight);
    }
    const double unit = (row.width() - labelWidth - fontMetrics().horizontalAdvance("+00.0") - 4) / (highest - lowest);
    const double zero = row.left() + labelWidth - lowest * unit;
    row.translate(0, 2);
    for (const Contribution& each : std::as_const(m_contributions)) {
        row.translate(0, rowHeight());
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(row, Qt::AlignVCenter, each.title);
        painter.setPen(colours::dimText());
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, signedText(each.weight));
        painter.fillRect(QRectF(zero, row.top() + 4, each.weight * unit, row.height() - 8).normalized(),
                         each.weight > 0 ? colours::heat(0.6) : colours::dimText());
        painter.fillRect(QRectF(zero, row.top(), 1, row.height()), colours::border());
    }
}

} // namespace faultline
