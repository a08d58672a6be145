#include "common/Widgets.h"
#include "theme/Theme.h"

#include <QDialog>
#include <QEvent>
#include <QFontDatabase>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace faultline {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Cell> cells, QMargins margins, int spacing)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (const Cell& cell : cells) {
        if (cell.widget)
            layout->addWidget(cell.widget, cell.stretch);
        else if (cell.layout)
            layout->addLayout(cell.layout);
        else
            layout->addStretch(1);
    }
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* wrappedLabel(const QString& text, const char* role)
{
    QLabel* label = plainLabel(text, role);
    label->setWordWrap(true);
    return label;
}

QPushButton* button(const QString& text, const char* objectName)
{
    auto* plain = new QPushButton(text);
    plain->setObjectName(objectName);
    return plain;
}

QPushButton* primaryButton(const QString& text, const char* objectName)
{
    QPushButton* primary = button(text, objectName);
    primary->setProperty("primary", true);
    return primary;
}

QToolButton* iconButton(const char* icon, const QString& name, const char* objectName)
{
    auto* tool = new QToolButton;
    tool->setIcon(themedIcon(icon));
    tool->setToolTip(name);
    tool->setAccessibleName(name);
    tool->setObjectName(objectName);
    return tool;
}

void showIfAny(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

void setUpSearchField(QLineEdit* field, const char* objectName, const QString& accessibleName,
                      const QString& placeholder)
{
    field->setObjectName(objectName);
    field->setAccessibleName(accessibleName);
    field->setPlaceholderText(placeholder);
    field->setClearButtonEnabled(true);
}

QSplitter* thinSplitter(Qt::Orientation orientation)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    return splitter;
}

QDialog* newDialog(const QString& title, QWidget* parent)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    return dialog;
}

QDialogButtonBox* buttonsOf(QDialog* dialog, QDialogButtonBox::StandardButtons which)
{
    auto* buttons = new QDialogButtonBox(which);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QString withoutAccessKey(QString text)
{
    static const QRegularExpression mark(R"(\(&\w\)|&(?!&))");
    return text.remove(mark);
}

void passFocus(QWidget* pane, QWidget* control)
{
    class Passer : public QObject {
    public:
        using QObject::QObject;

        bool eventFilter(QObject*, QEvent* event) override
        {
            const auto* stack = qobject_cast<QStackedWidget*>(parent());
            if (event->type() == QEvent::FocusIn)
                (stack ? stack->currentWidget() : static_cast<QWidget*>(parent()))->setFocus();
            return false;
        }
    };
    pane->installEventFilter(new Passer(control));
}

QString plainToolTip(const QString& text)
{
    return "<qt style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</qt>";
}

QBoxLayout* row(std::initializer_list<Cell> cells, QMargins margins, int spacing)
{
    return box(QBoxLayout::LeftToRight, cells, margins, spacing);
}

QBoxLayout* column(std::initializer_list<Cell> cells, QMargins margins, int spacing)
{
    return box(QBoxLayout::TopToBottom, cells, margins, spacing);
}

QWidget* widgetWith(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* divider()
{
    auto* line = new QFrame;
    line->setObjectName("divider");
    line->setFixedWidth(1);
    return line;
}

QPlainTextEdit* textViewer(const char* objectName, const QString& accessibleName)
{
    auto* viewer = new QPlainTextEdit;
    viewer->setObjectName(objectName);
    viewer->setAccessibleName(accessibleName);
    viewer->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    viewer->setTabChangesFocus(true);
    viewer->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return viewer;
}

ElidedLabel::ElidedLabel(const char* role, Qt::TextElideMode mode) : m_mode(mode)
{
    setTextFormat(Qt::PlainText);
    setProperty("role", role);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter(this).drawText(rect(), int(alignment()), fontMetrics().elidedText(text(), m_mode, width()));
}

} // namespace faultline
