#pragma once

#include <QTableView>

namespace faultline {

/// A list of rows with a title and a dimmed detail, which stays quick with a million of them.
/// When it has none, it says why.
class ItemList : public QTableView {
    Q_OBJECT

public:
    /// Beside Qt's roles for the title, icon and tooltip.
    enum Role {
        /// With three lines, it takes two of them.
        DetailRole = Qt::UserRole,
        /// Shown instead of an icon.
        RankRole,
        ScoreRole,
        /// The length of the bar beside the score, from 0 to 1.
        ShareRole,
        TagRole,
        /// The position in the title of what tells it from others. A title that is too long is cut before that.
        KeyPartRole
    };
    enum Shape { OneLine = 1, TwoLines, ThreeLines };

    ItemList(const char* objectName, const QString& accessibleName, Shape shape = TwoLines);

    void setEmptyText(const QString& text);
    /// Selects a row, or none for -1, without emitting rowChosen.
    void showRow(int row);
    /// The same without scrolling to it.
    void markRow(int row);
    /// The same for several, in ascending order.
    void showRows(const QList<int>& rows);
    /// Chooses the next row (1) or the one before (-1).
    void step(int direction);

    /// For a list whose rows are links.
    void activateOnClick();

Q_SIGNALS:
    /// By mouse or arrow keys.
    void rowChosen(int row);
    /// By Enter or a double click.
    void rowActivated(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void fitRows();

    Shape m_shape;
    QString m_emptyText;
    bool m_isQuiet = false;
};

} // namespace faultline
