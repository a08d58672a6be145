#pragma once

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

class QDialog;
class QLineEdit;
class QSplitter;
class QToolButton;

namespace faultline {

/// A label that never takes its text for markup. `role` picks a look from the style sheet: "dim" or "heading".
QLabel* plainLabel(const QString& text = {}, const char* role = "");
QLabel* wrappedLabel(const QString& text = {}, const char* role = "");
QPushButton* button(const QString& text, const char* objectName);
QPushButton* primaryButton(const QString& text, const char* objectName);

/// With an icon alone; `name` is its tooltip and what a screen reader says.
QToolButton* iconButton(const char* icon, const QString& name, const char* objectName);

/// The label is hidden while there is no text.
void showIfAny(QLabel* label, const QString& text);
void setUpSearchField(QLineEdit* field, const char* objectName, const QString& accessibleName,
                      const QString& placeholder);
QSplitter* thinSplitter(Qt::Orientation orientation = Qt::Horizontal);

/// It deletes itself when it is closed.
QDialog* newDialog(const QString& title, QWidget* parent);
/// They accept and reject the dialog.
QDialogButtonBox* buttonsOf(QDialog* dialog, QDialogButtonBox::StandardButtons which);

/// A menu's text without the mark of its access key, which Chinese puts in brackets.
QString withoutAccessKey(QString text);

/// Focus that is given to `pane` goes on to `control`, or to its page if it is a stack. Qt's focus proxies would make
/// the pane a stop for Tab too, which then goes round in circles.
void passFocus(QWidget* pane, QWidget* control);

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
/// A thin upright line between panes.
QWidget* divider();

/// Around the title row of a pane.
constexpr QMargins headerMargins(10, 7, 8, 7);

/// For long text that is only read, in the fixed-width font.
QPlainTextEdit* textViewer(const char* objectName, const QString& accessibleName);

/// Plain text that is cut, instead of widening the window.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "", Qt::TextElideMode mode = Qt::ElideMiddle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::TextElideMode m_mode;
};

} // namespace faultline
