#include "triage/FindBar.h"

#include "common/Widgets.h"
#include "source/SourceView.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace faultline {

FindBar::FindBar(SourceView* view) : m_view(view), m_text(new QLineEdit)
{
    m_text->setObjectName("findText");
    m_text->setAccessibleName(tr("Find in this file"));
    m_text->setPlaceholderText(tr("Find in this file"));
    QLabel* status = plainLabel({}, "dim");
    status->setObjectName("findStatus");
    QToolButton* previous = iconButton("up", tr("Previous match (Shift+Enter)"), "findPrevious");
    QToolButton* next = iconButton("down", tr("Next match (Enter)"), "findNext");
    QToolButton* close = iconButton("close", tr("Close"), "closeFind");
    setLayout(row({{m_text, 1}, status, previous, next, close}, {10, 0, 8, 4}, 4));
    hide();

    const auto find = [this, status](int direction) {
        status->setText(m_text->text().isEmpty() || m_view->find(m_text->text(), direction) ? QString()
                                                                                            : tr("Not found"));
    };
    connect(m_text, &QLineEdit::textEdited, this, [find] { find(0); });
    connect(m_text, &QLineEdit::returnPressed, this,
            [find] { find(QGuiApplication::keyboardModifiers() & Qt::ShiftModifier ? -1 : 1); });
    connect(next, &QToolButton::clicked, this, [find] { find(1); });
    connect(previous, &QToolButton::clicked, this, [find] { find(-1); });
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
}

void FindBar::open()
{
    if (const QString selected = m_view->selectedText(); !selected.isEmpty() && !selected.contains('\n'))
        m_text->setText(selected);
    show();
    m_text->setFocus();
    m_text->selectAll();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    m_view->setFocus();
    hide();
}

} // namespace faultline
