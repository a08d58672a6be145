#include "heatmap/Treemap.h"

#include "common/Legend.h"
#include "common/Widgets.h"
#include "support/Squarify.h"
#include "support/Text.h"
#include "theme/Colours.h"

#include <QMouseEvent>
#include <QPainter>
#include <QRegularExpression>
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
        trail.push_back(m_view == Suspects ? &results->mapOfSuspects : &results->map);
    for (size_t depth = 1; depth < m_trail.size() && depth == trail.size(); ++depth) {
        const auto& children = trail.back()->children;
        if (const auto same = std::ranges::find(children, m_trail[depth]->name, &MapNode::name); same != children.end())
            trail.push_back(&*same);
    }
    m_results = std::move(results);
    m_trail = std::move(trail);
    zoomOutTo(int(m_trail.size()) - 1);
}

void Treemap::setView(View view)
{
    if ((std::exchange(m_view, view) == Suspects) != (view == Suspects))
        m_trail.clear();
    setResults(m_results);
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
                            (isFolder || (m_view == Suspects && !child.leaders.isEmpty()) ||
                             inner.width() * inner.height() > 4000.0 * double(child.children.size() + 2));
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
    else if (m_view != Coverage && node.score > 0)
        fill = colours::heat(m_results->scale(Level::Method).heatOf(node.score));
    else if (node.hasCoverage())
        fill = m_view != Coverage ? colours::cleared() : colours::coverage(node.coverage());
    else
        hasData = false;
    if (hasData)
        painter.fillRect(area, fill);
    else
        Legend::paintNoData(painter, area);

    painter.setPen(hasData ? colours::textOn(fill) : colours::dimText());
    paintLabel(painter, tile);
}

void Treemap::paintLabel(QPainter& painter, const Tile& tile) const
{
    const MapNode& node = *tile.node;
    const int line = fontMetrics().height();
    QRectF label = tile.area.adjusted(4, 1, -2, 0);
    if (label.width() < 34 || label.height() < line)
        return;
    QString number;
    if (m_view == Coverage && node.hasCoverage())
        number = percent(node.coverage());
    else if (const ScoreScale& scale = m_results->scale(Level::Method);
             m_view != Coverage && scale.shareOf(node.score) >= 0.005)
        number = scale.textOf(node.score);
    if (!tile.isOpen && !node.leaders.isEmpty()) {
        // The badges take the first line, and the name all that is left.
        label.setLeft(label.left() + (line + 4) * double(node.leaders.size()));
        if (label.width() > fontMetrics().horizontalAdvance(number))
            painter.drawText(label.translated(0, 2), number);
        label = tile.area.adjusted(4, line + 6, -2, 0);
        label.setHeight(line * std::floor(label.height() / line));
        static const QRegularExpression wordStart("(?<=[a-z_])(?=[A-Z.])|(?<=[a-z]_)");
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        const auto breakable = [&](QString name) { return name.replace(wordStart, QString(u'\u200b')); };
        // Several leaders may be called `run`, so the class is named where there is room.
        const Suspect& leader = m_results->suspects(Level::Method)[node.leaders.first()];
        const QString whole = breakable(leader.method->name == node.name ? leader.name() : node.name);
        const bool fits = painter.boundingRect(label, whole, wrapping).height() <= label.height() + 1;
        if (label.height() >= line)
            painter.drawText(label, fits ? whole : breakable(node.name), wrapping);
        return;
    }
    painter.drawText(label, fontMetrics().elidedText(
                                node.name, tile.isOpen && !node.location.isValid() ? Qt::ElideLeft : Qt::ElideRight,
                                int(label.width())));
    if (!tile.isOpen && label.width() > 48 && label.height() > 2.2 * line)
        painter.drawText(label.adjusted(0, line, 0, 0), number);
}

void Treemap::paintBadges(QPainter& painter, const Tile& tile) const
{
    const int size = fontMetrics().height() + 2;
    QList<int> leaders = tile.node->leaders;
    std::ranges::sort(leaders);
    QRectF badge(tile.area.topLeft() + QPointF(2, 2), QSizeF(size, size));
    for (const int leader : std::as_const(leaders)) {
        painter.setPen(palette().color(QPalette::Base));
        painter.setBrush(palette().color(QPalette::Text));
        painter.drawEllipse(badge);
        painter.drawText(badge, Qt::AlignCenter, QString::number(m_results->suspects(Level::Method)[leader].rank));
        badge.translate(size + 2, 0);
        // A further one would seem to mark the next tile.
        if (badge.right() > tile.area.right())
            return;
    }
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
        // Last, as a badge may be larger than its tile.
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Tile& tile : m_tiles) {
            if (!tile.isOpen)
                paintBadges(painter, tile);
        }
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    if (m_tiles.empty()) {
        painter.setPen(colours::dimText());
        painter.drawText(rect(), Qt::AlignCenter,
                         m_results ? (m_view == Suspects ? tr("There are no suspects to show.")
                                                         : tr("The project has no source files to show."))
                                   : tr("The heatmap appears once confirmation has run."));
    }
    const auto outline = [&](const Tile& tile, const QColor& colour) {
        painter.setPen(QPen(colour, 2));
        painter.drawRect(tile.area.adjusted(1, 1, -1, -1));
    };
    if (const int marked = markedTile(); marked >= 0)
        outline(m_tiles[marked], palette().color(QPalette::Text));
    if (m_current >= 0)
        outline(m_tiles[m_current], colours::accent());
}

int Treemap::markedTile() const
{
    const SourceFile* file = m_results ? m_results->bug().sources().loadedFile(m_marked.file) : nullptr;
    const auto tile = std::find_if(m_tiles.rbegin(), m_tiles.rend(), [&](const Tile& each) {
        const Location& place = each.node->location;
        return m_marked.isValid() && place.file == m_marked.file &&
               (!file || !each.node->children.empty() || file->methodAt(place.line) == file->methodAt(m_marked.line));
    });
    return int(m_tiles.rend() - tile) - 1;
}

void Treemap::choose(int tile)
{
    if (tile >= 0 && m_tiles[tile].node->location.isValid())
        Q_EMIT chosen(m_tiles[tile].node->location);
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
    if (const QString number = m_results->scale(Level::Method).describe(node.score);
        node.score > 0 && !number.isEmpty())
        parts << (node.children.empty() ? number : tr("best method: %1").arg(number));
    if (node.hasCoverage())
        parts << tr("lines: %1 ran, %2 not run, %3 with no data")
                     .arg(grouped(node.ran), grouped(node.notRun), grouped(node.unmentioned));
    else if (m_view != Suspects)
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
    choose(best);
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
    if (std::exchange(m_hasJustEntered, false))
        return;
    if (event->button() == Qt::LeftButton)
        choose(tileAt(event->position()));
    else
        zoomOutTo(int(m_trail.size()) - 2);
}

void Treemap::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_hasJustEntered = event->button() == Qt::LeftButton;
    if (m_hasJustEntered)
        enter(tileAt(event->position()));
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
