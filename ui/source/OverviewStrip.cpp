#include "source/OverviewStrip.h"

#include "theme/Colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace faultline {

OverviewStrip::OverviewStrip(QWidget* parent) : QWidget(parent)
{
    setObjectName("overviewStrip");
    setFixedWidth(16);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("The heat of the whole file. Click to go there."));
}

void OverviewStrip::setMarks(const std::vector<LineMark>& marks, int lineCount)
{
    // No screen has more pixels for it, so of neighbours in a longer file only the hottest is kept.
    constexpr int mostMarks = 2000;
    const auto strengthOf = [](const LineMark& mark) { return std::pair(mark.state, mark.heat); };
    m_lineCount = std::max(1, lineCount);
    const int linesInMark = m_lineCount / mostMarks + 1;
    m_marks.assign(m_lineCount / linesInMark + 1, {});
    for (const LineMark& mark : marks) {
        if (LineMark& kept = m_marks[std::clamp(mark.line, 0, m_lineCount) / linesInMark];
            strengthOf(mark) > strengthOf(kept))
            kept = {mark.line, mark.state, mark.heat};
    }
    std::erase_if(m_marks, [](const LineMark& mark) { return mark.state < LineMark::Cleared; });
    // The hottest are painted last, so that they stay visible where many lines share a pixel.
    std::ranges::sort(m_marks, {}, strengthOf);
    update();
}

void OverviewStrip::setVisibleLines(int first, int count)
{
    if (std::exchange(m_firstVisible, first) != first || m_visibleCount != count)
        update();
    m_visibleCount = count;
}

double OverviewStrip::topOf(int line) const
{
    return (line - 1.0) * height() / std::max(m_lineCount, m_visibleCount);
}

int OverviewStrip::lineAt(double y) const
{
    return std::clamp(int(y / topOf(2)) + 1, 1, m_lineCount);
}

void OverviewStrip::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().alternateBase());
    const double top = topOf(m_firstVisible);
    painter.fillRect(QRectF(0, top, width(), std::max(4.0, topOf(m_visibleCount + 1))), palette().highlight());
    const QHash<LineMark::State, QColor> plain = {{LineMark::Cleared, colours::cleared()},
                                                  {LineMark::OtherTest, colours::passing()},
                                                  {LineMark::ChosenTest, colours::coverage(1)}};
    for (const LineMark& mark : m_marks) {
        painter.fillRect(
            QRectF(3, topOf(mark.line), width() - 6, std::max(mark.state > LineMark::Cleared ? 3.0 : 1.0, topOf(2))),
            mark.state == LineMark::Suspect ? colours::heat(mark.heat) : plain[mark.state]);
    }
}

void OverviewStrip::mousePressEvent(QMouseEvent* event)
{
    // A mark is thinner than a steady hand, so the hottest one near the pointer is taken.
    const double y = event->position().y();
    const auto near = std::find_if(m_marks.rbegin(), m_marks.rend(), [&](const LineMark& mark) {
        return mark.state > LineMark::Cleared && mark.line >= lineAt(y - 4) && mark.line <= lineAt(y + 2);
    });
    Q_EMIT lineClicked(near == m_marks.rend() ? lineAt(y) : near->line);
}

void OverviewStrip::mouseMoveEvent(QMouseEvent* event)
{
    Q_EMIT lineClicked(lineAt(event->position().y()));
}

} // namespace faultline
