#include "triage/EditBar.h"

#include "common/Widgets.h"
#include "session/EditController.h"
#include "source/SourceView.h"
#include "support/Text.h"

#include <QShortcut>

namespace faultline {

EditBar::EditBar(EditController& edits, SourceView* view)
    : m_edits(edits), m_view(view), m_text(wrappedLabel()), m_try(primaryButton(tr("Try the Edit"), "tryEdit"))
{
    QPushButton* discard = button(tr("Discard"), "discardEdit");
    m_text->setObjectName("editResult");
    m_text->setMinimumWidth(120);
    m_try->setToolTip(tr("Run the tests with your edit, in the sandbox (Ctrl+Enter)"));
    setLayout(row({{m_text, 1}, m_try, discard}, {10, 0, 8, 6}, 8));
    hide();

    new QShortcut(Qt::CTRL | Qt::Key_Return, this, m_try, &QPushButton::click);
    connect(discard, &QPushButton::clicked, this, &EditBar::end);
    connect(m_try, &QPushButton::clicked, this,
            [this] { m_edits.tryOut(m_path, m_before, decodeText(m_view->text().toUtf8()).toUtf8()); });
    connect(view, &SourceView::typedIn, this, [this] {
        // The answer would be for a text that is no longer there.
        m_edits.cancel();
        m_result.clear();
        refresh();
    });
    connect(&edits, &EditController::stateChanged, this, &EditBar::refresh);
    connect(&edits, &EditController::tried, this, [this](const QString& summary, bool isFix) {
        m_result = summary;
        refresh();
        if (isFix)
            end();
    });
}

void EditBar::start(const QString& path, const QByteArray& text)
{
    m_path = path;
    m_before = text;
    m_result.clear();
    m_view->setEditable(true);
    m_view->setFocus();
    refresh();
    show();
}

void EditBar::end()
{
    m_edits.cancel();
    m_path.clear();
    m_view->setEditable(false);
    hide();
    Q_EMIT ended();
}

void EditBar::refresh()
{
    m_try->setEnabled(isEditing() && m_edits.canTry() && m_view->text().toUtf8() != m_before);
    m_text->setText(m_edits.isRunning()   ? tr("Running the tests with your edit…")
                    : !m_result.isEmpty() ? m_result
                                          : tr("Type a change below. Your file stays as it is until you apply a fix."));
}

} // namespace faultline
