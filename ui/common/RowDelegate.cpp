#include "common/RowDelegate.h"

#include "investigation/ScoreScale.h"
#include "theme/Colours.h"

#include <QPainter>

namespace faultline {
namespace {

// Each of these takes the room that it uses from `area`.

void paintLead(QPainter& painter, const QModelIndex& index, QRect& area)
{
    if (const QVariant rank = index.data(ItemList::RankRole); rank.isValid()) {
        const QFontMetrics metrics = painter.fontMetrics();
        const int width = std::max(metrics.horizontalAdvance("=9"), metrics.horizontalAdvance(rank.toString()));
        painter.setPen(colours::dimText());
        painter.drawText(QRect(area.topLeft(), QSize(width, area.height())), Qt::AlignRight, rank.toString());
        area.setLeft(area.left() + width + 8);
    } else if (const auto icon = index.data(Qt::DecorationRole).value<QIcon>(); !icon.isNull()) {
        icon.paint(&painter, QRect(area.topLeft(), QSize(area.height(), area.height())));
        area.setLeft(area.left() + area.height() + 7);
    }
}

void paintAtRight(QPainter& painter, const QString& text, const QColor& colour, int leastWidth, QRect& area)
{
    if (text.isEmpty())
        return;
    painter.setPen(colour);
    painter.drawText(area, Qt::AlignRight, text);
    area.setRight(area.right() - std::max(leastWidth, painter.fontMetrics().horizontalAdvance(text)) - 7);
}

void paintScore(QPainter& painter, const QModelIndex& index, const QColor& colour, QRect& area)
{
    const QString score = index.data(ItemList::ScoreRole).toString();
    paintAtRight(painter, score, colour, painter.fontMetrics().horizontalAdvance("<1%"), area);
    if (const QVariant share = index.data(ItemList::ShareRole); share.isValid() && !score.isEmpty()) {
        const QRectF track(area.right() - 2.5 * area.height(), area.center().y() - 1, 2.5 * area.height(), 5);
        painter.fillRect(track, colours::border());
        painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * share.toDouble(), track.height())),
                         colours::heat(ScoreScale::heatOfShare(share.toDouble())));
        area.setRight(int(track.left()) - 8);
    }
}

/// At its own line end, or else at the last space that fits.
QStringList inTwoLines(const QFontMetrics& metrics, const QString& text, int width)
{
    qsizetype end = text.indexOf('\n');
    if (end < 0 && metrics.horizontalAdvance(text) > width)
        end = text.lastIndexOf(' ', metrics.elidedText(text, Qt::ElideRight, width).size() - 1);
    return end < 0 ? QStringList{text, {}} : QStringList{text.left(end), text.mid(end + 1)};
}

} // namespace

qsizetype keyPartOf(const QString& title, const QStringList& neighbours)
{
    qsizetype same = 0;
    for (const QString& neighbour : neighbours)
        same = std::max(same, qsizetype(std::ranges::mismatch(title, neighbour).in1 - title.begin()));
    qsizetype start = same;
    while (start > std::max<qsizetype>(0, same - 6) && title[start - 1].isLetterOrNumber())
        --start;
    return start;
}

QString elidedAround(const QFontMetrics& metrics, const QString& text, qsizetype keyPart, int width)
{
    // So many characters of the key part are enough to tell rows apart.
    constexpr qsizetype telling = 24;
    QString plain = metrics.elidedText(text, Qt::ElideRight, width);
    if (keyPart <= 0 || plain.size() > std::min(text.size() - 1, keyPart + telling))
        return plain;
    const QString key = text.mid(keyPart);
    const int keyWidth = std::min(metrics.horizontalAdvance(key) + 1, width * 2 / 3);
    const QString start = metrics.elidedText(text.left(keyPart), Qt::ElideRight, width - keyWidth);
    return start + metrics.elidedText(key, Qt::ElideRight, width - metrics.horizontalAdvance(start));
}

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    painter->save();
    if (option.state & QStyle::State_Selected)
        painter->fillRect(option.rect, option.palette.highlight());
    if (option.state & QStyle::State_HasFocus)
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colours::accent());
    const QFontMetrics& metrics = option.fontMetrics;
    const int line = metrics.height();
    const QColor ink = option.palette.color(QPalette::Text);
    QRect title(option.rect.left() + 10, option.rect.center().y() + 1 - line * m_shape / 2, option.rect.width() - 20,
                line);
    paintLead(*painter, index, title);

    // Where there is a line for the detail, the title keeps all of its own.
    QRect below = title.translated(0, line);
    paintScore(*painter, index, ink, m_shape == ItemList::OneLine ? title : below);
    paintAtRight(*painter, index.data(ItemList::TagRole).toString(), colours::accent(), 0,
                 m_shape == ItemList::ThreeLines ? below : title);
    const QString name =
        elidedAround(metrics, index.data().toString(), index.data(ItemList::KeyPartRole).toInt(), title.width());
    painter->setPen(ink);
    painter->drawText(title, Qt::TextSingleLine, name);

    painter->setPen(colours::dimText());
    const auto write = [&](const QRect& area, const QString& text) {
        // A suspect's line number matters more than the end of its file's name.
        const qsizetype keyPart = index.data(ItemList::RankRole).isValid() ? text.indexOf(':') : 0;
        const bool fits = metrics.horizontalAdvance(text.section(" · ", 0, 0) + u'…') <= area.width();
        painter->drawText(area, Qt::TextSingleLine,
                          fits || keyPart <= 0
                              ? metrics.elidedText(text, Qt::ElideRight, area.width())
                              : elidedAround(metrics, text.section(" · ", 0, 0), keyPart, area.width()));
    };
    QString detail = index.data(ItemList::DetailRole).toString();
    if (m_shape == ItemList::ThreeLines) {
        const QStringList lines = inTwoLines(metrics, detail, below.width());
        write(below, lines[0]);
        write(title.translated(0, 2 * line), lines[1]);
    } else {
        write(m_shape == ItemList::TwoLines ? below : title.adjusted(metrics.horizontalAdvance(name) + 10, 0, 0, 0),
              detail.replace('\n', " · "));
    }
    painter->restore();
}

} // namespace faultline
