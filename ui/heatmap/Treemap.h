#pragma once

#include "session/Results.h"

#include <QWidget>

namespace faultline {

/// The suspects or the whole project as nested rectangles, sized by lines, with the leaders numbered.
class Treemap : public QWidget {
    Q_OBJECT

public:
    enum View { Suspects, WholeProject, Coverage };

    Treemap();

    void setResults(std::shared_ptr<const Results> results);
    void setView(View view);
    /// Outlines the tile that holds the place.
    void setMarked(const Location& location);

    /// From the project down to what fills the view.
    const std::vector<const MapNode*>& trail() const { return m_trail; }
    void zoomOutTo(int depth);
    /// Where a tile with this name is; null if none is showing.
    QRectF areaOf(const QString& name) const;

Q_SIGNALS:
    void zoomed();
    void pointedAt(const QString& description);
    /// A tile is to be shown beside the map.
    void chosen(const faultline::Location& location);
    void opened(const faultline::Location& location);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Tile {
        const MapNode* node = nullptr;
        QRectF area;
        int parent = -1;
        /// Its children are showing, under a title bar.
        bool isOpen = false;
    };

    void arrange();
    void arrangeChildren(const MapNode& node, const QRectF& area, int parent);
    void paintTile(QPainter& painter, const Tile& tile) const;
    void paintLabel(QPainter& painter, const Tile& tile) const;
    void paintBadges(QPainter& painter, const Tile& tile) const;
    int markedTile() const;
    void choose(int tile);
    int tileAt(const QPointF& point) const;
    void point(int tile);
    /// Zooms into a folder or file, or opens a method.
    void enter(int tile);
    void moveTowards(const QPointF& direction);
    QString describe(const MapNode& node) const;

    std::shared_ptr<const Results> m_results;
    View m_view = Suspects;
    Location m_marked;
    std::vector<const MapNode*> m_trail;
    std::vector<Tile> m_tiles;
    QPixmap m_picture;
    int m_current = -1;
    int m_wheelTravel = 0;
    /// The release that ends a double click must not choose what has come under the pointer.
    bool m_hasJustEntered = false;
};

} // namespace faultline
