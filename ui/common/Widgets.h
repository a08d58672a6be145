#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace faultline {

/// A label that never takes its text for markup. `role` picks a look from the style sheet: "dim" or "heading".
QLabel* plainLabel(const QString& text = {}, const char* role = "");
QLabel* wrappedLabel(const QString& text = {}, const char* role = "");
QPushButton* primaryButton(const QString& text, const char* objectName);

/// Tooltips guess whether they hold markup, so other people's text must go through this.
QString plainToolTip(const QString& text);

/// Rows and columns of widgets or layouts; null stands for a stretch.
struct Cell {
    Cell(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    Cell(QLayout* layout) : layout(layout) {}
    Cell(std::nullptr_t) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};
QBoxLayout* row(std::initializer_list<Cell> cells, QMargins margins = {}, int spacing = 6);
QBoxLayout* column(std::initializer_list<Cell> cells, QMargins margins = {}, int spacing = 6);
QWidget* widgetWith(QLayout* layout);

/// Around the title row of a pane.
constexpr QMargins headerMargins(10, 7, 8, 7);

/// Plain text that is cut in the middle, instead of widening the window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "");

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace faultline
