#pragma once

#include <QDialog>

#include <functional>

class QLineEdit;

namespace faultline {

class ItemList;
class RowsModel;

/// Finds one of many things by a few typed letters, and acts on it. It deletes itself when it closes.
class Picker : public QDialog {
    Q_OBJECT

public:
    struct Item {
        QString title;
        QString detail;
        QString tag;
        /// Gets the number that was typed after a colon, or 0.
        std::function<void(int number)> act;
    };

    Picker(const QString& title, const QString& placeholder, QWidget* parent);

    void setItems(QList<Item> items);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void act(int row);

    QList<Item> m_items;
    QList<qsizetype> m_shown;
    int m_number = 0;
    QLineEdit* m_text;
    RowsModel* m_rows;
    ItemList* m_list;
};

} // namespace faultline
