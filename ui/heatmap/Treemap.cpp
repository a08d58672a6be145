#include "heatmap/Treemap.h"

#include "common/Legend.h"
#include "common/Widgets.h"
#include "investigation/exports/EvidenceText.h"
#include "support/Squarify.h"
#include "support/Text.h"
#include "theme/Colours.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace faultline {

Treemap::Treemap()
{
    setObjectName("treemap");
    setAccessibleName(tr("Heatmap of the project"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::PointingHandCursor);
}

void Treemap::setResults(std::shared_ptr<const Results> results)
{
    // The same project keeps its zoom when it is ranked again.
    std::vector<const MapNode*> trail;
    if (results)
        trail.push_back(&results->map);
    for (size_t depth = 1; depth < m_trail.size() && depth == trail.size(); ++depth) {
        const auto& children = trail.back()->children;
        if (const auto same = std::ranges::find(children, m_trail[depth]->name, &MapNode::name); same != children.end())
            trail.push_back(&*same);
    }
    m_results = std::move(results);
    m_trail = std::move(trail);
    zoomOutTo(int(m_trail.size()) - 1);
}

void Treemap::setColouring(Colouring colouring)
{
    m_colouring = colouring;
    m_picture = {};
    update();
}

void Treemap::setMarked(const Location& location)
{
    m_marked = location;
    update();
}

void Treemap::zoomOutTo(int depth)
{
    m_trail.resize(std::min<size_t>(m_trail.size(), std::max(depth, 0) + 1));
    arrange();
    Q_EMIT zoomed();
}

QRectF Treemap::areaOf(const QString& name) const
{
    const auto tile = std::ranges::find_if(m_tiles, [&](const Tile& each) { return each.node->name == name; });
    return tile == m_tiles.end() ? QRectF() : tile->area;
}

void Treemap::arrange()
{
    m_tiles.clear();
    m_current = -1;
    m_picture = {};
    if (!m_trail.empty() && width() > 12 && height() > 12)
        arrangeChildren(*m_trail.back(), QRectF(rect()).adjusted(6, 0, -6, 0), -1);
    update();
}

void Treemap::arrangeChildren(const MapNode& node, const QRectF& area, int parent)
{
    std::vector<double> weights;
    std::ranges::transform(node.children, std::back_inserter(weights), &MapNode::weight);
    const std::vector<QRectF> areas = squarify(weights, area);
    const int titleHeight = fontMetrics().height() + 4;
    for (size_t index = 0; index < areas.size(); ++index) {
        const MapNode& child = node.children[index];
        const QRectF inner = areas[index].adjusted(3, titleHeight, -3, -3);
        // A file shows its methods only once they are large enough to be read.
        const bool isFolder = !child.location.isValid();
        const bool isOpen = !child.children.empty() && inner.width() > 36 && inner.height() > 16 &&
                            (isFolder || inner.width() * inner.height() > 4000.0 * double(child.children.size() + 2));
        m_tiles.push_back({&child, areas[index], parent, isOpen});
        if (isOpen)
            arrangeChildren(child, inner, int(m_tiles.size()) - 1);
    }
}

void Treemap::paintTile(QPainter& painter, const Tile& tile) const
{
    const MapNode& node = *tile.node;
    const QRectF area = tile.area.adjusted(0.5, 0.5, -0.5, -0.5);
    QColor fill = palette().color(QPalette::Base);
    bool hasData = true;
    if (tile.isOpen)
        fill = colours::mix(palette().color(QPalette::Window), colours::dimText(), tile.parent < 0 ? 0.16 : 0.08);
    else if (m_colouring == BySuspicion && node.score > 0)
        fill = colours::heat(m_results->scale(Level::Method).heatOf(node.score));
    else if (node.hasCoverage())
        fill = m_colouring == BySuspicion ? colours::cleared() : colours::coverage(node.coverage());
    else
        hasData = false;
    if (hasData)
        painter.fillRect(area, fill);
    else
        Legend::paintNoData(painter, area);

    const QRectF label = area.adjusted(4, 1, -2, 0);
    if (label.width() < 34 || label.height() < fontMetrics().height())
        return;
    painter.setPen(hasData ? colours::textOn(fill) : colours::dimText());
    painter.drawText(
        label, fontMetrics().elidedText(node.name, tile.isOpen ? Qt::ElideLeft : Qt::ElideRight, int(label.width())));
    const bool bySuspicion = m_colouring == BySuspicion;
    if (!tile.isOpen && label.width() > 48 && label.height() > 2.2 * fontMetrics().height() &&
        (bySuspicion ? node.score >= 0.0005 : node.hasCoverage()))
        painter.drawText(label.adjusted(0, fontMetrics().height(), 0, 0),
                         bySuspicion ? formatScore(node.score) : percent(node.coverage()));
}

void Treemap::paintEvent(QPaintEvent*)
{
    // Pointing repaints often, and the tiles change rarely.
    if (m_picture.isNull()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(palette().color(QPalette::Window));
        QPainter painter(&m_picture);
        painter.setFont(font());
        for (const Tile& tile : m_tiles)
            paintTile(painter, tile);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (m_tiles.empty()) {
        painter.setPen(colours::dimText());
        painter.drawText(rect(), Qt::AlignCenter,
                         m_results ? tr("The project has no source files to show.")
                                   : tr("The heatmap appears once confirmation has run."));
    }
    const auto outline = [&](const Tile& tile, const QColor& colour) {
        painter.setPen(QPen(colour, 2));
        painter.drawRect(tile.area.adjusted(1, 1, -1, -1));
    };
    const auto marked =
        std::ranges::find_if(m_tiles, [&](const Tile& tile) { return tile.node->location.file == m_marked.file; });
    if (m_marked.isValid() && marked != m_tiles.end() && !m_trail.back()->location.isValid())
        outline(*marked, palette().color(QPalette::Text));
    if (m_current >= 0)
        outline(m_tiles[m_current], colours::accent());
}

int Treemap::tileAt(const QPointF& point) const
{
    const auto tile =
        std::find_if(m_tiles.rbegin(), m_tiles.rend(), [&](const Tile& each) { return each.area.contains(point); });
    return int(m_tiles.rend() - tile) - 1;
}

QString Treemap::describe(const MapNode& node) const
{
    QStringList parts = {node.name};
    if (node.score > 0)
        parts << tr("best score %1").arg(formatScore(node.score));
    if (node.hasCoverage())
        parts << tr("lines: %1 ran, %2 not run, %3 with no data")
                     .arg(grouped(node.ran), grouped(node.notRun), grouped(node.unmentioned));
    else
        parts << tr("no coverage data");
    return parts.join(" · ");
}

void Treemap::point(int tile)
{
    if (std::exchange(m_current, tile) == tile)
        return;
    setAccessibleDescription(tile < 0 ? QString() : describe(*m_tiles[tile].node));
    Q_EMIT pointedAt(accessibleDescription());
    update();
}

void Treemap::enter(int tile)
{
    if (tile < 0)
        return;
    if (m_tiles[tile].node->children.empty()) {
        Q_EMIT opened(m_tiles[tile].node->location);
        return;
    }
    const auto depth = ptrdiff_t(m_trail.size());
    for (; tile >= 0; tile = m_tiles[tile].parent)
        m_trail.insert(m_trail.begin() + depth, m_tiles[tile].node);
    zoomOutTo(int(m_trail.size()));
}

void Treemap::moveTowards(const QPointF& direction)
{
    int best = m_tiles.empty() ? -1 : std::max(m_current, 0);
    double bestCost = std::numeric_limits<double>::infinity();
    for (int tile = 0; m_current >= 0 && tile < int(m_tiles.size()); ++tile) {
        const QPointF offset = m_tiles[tile].area.center() - m_tiles[m_current].area.center();
        const double ahead = QPointF::dotProduct(offset, direction);
        const double cost = ahead + 2 * std::abs(QPointF::dotProduct(offset, direction.transposed()));
        if (m_tiles[tile].parent < 0 && ahead > 1 && cost < bestCost) {
            bestCost = cost;
            best = tile;
        }
    }
    point(best);
}

bool Treemap::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_picture = {};
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                       m_current < 0 ? QString() : plainToolTip(accessibleDescription()));
    return true;
}

void Treemap::resizeEvent(QResizeEvent*)
{
    arrange();
}

void Treemap::mouseMoveEvent(QMouseEvent* event)
{
    point(tileAt(event->position()));
}

void Treemap::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        enter(tileAt(event->position()));
    else
        zoomOutTo(int(m_trail.size()) - 2);
}

void Treemap::wheelEvent(QWheelEvent* event)
{
    m_wheelTravel += event->angleDelta().y();
    if (std::abs(m_wheelTravel) < QWheelEvent::DefaultDeltasPerStep)
        return;
    if (std::exchange(m_wheelTravel, 0) < 0)
        return zoomOutTo(int(m_trail.size()) - 2);
    int tile = tileAt(event->position());
    while (tile >= 0 && m_tiles[tile].parent >= 0)
        tile = m_tiles[tile].parent;
    if (tile >= 0 && !m_tiles[tile].node->children.empty())
        enter(tile);
}

void Treemap::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> directions = {
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (directions.contains(event->key()))
        moveTowards(directions[event->key()]);
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        enter(m_current);
    else if (event->key() == Qt::Key_Backspace || event->key() == Qt::Key_Escape)
        zoomOutTo(int(m_trail.size()) - 2);
    else
        QWidget::keyPressEvent(event);
}

} // namespace faultline
