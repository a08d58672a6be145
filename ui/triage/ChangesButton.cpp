#include "triage/ChangesButton.h"

#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "session/StageController.h"

#include <QInputDialog>
#include <QMenu>

namespace faultline {

ChangesButton::ChangesButton(InvestigationDocument& document, StageController& stages)
    : m_document(document), m_stages(stages)
{
    setObjectName("onlyChanged");
    setText(tr("Changed"));
    setCheckable(true);
    setPopupMode(MenuButtonPopup);
    auto* menu = new QMenu(this);
    menu->addAction(tr("Since the &Last Commit"), this, [this] { m_stages.setChangeBase("HEAD"); });
    menu->addAction(tr("Since a &Branch or Commit…"), this, &ChangesButton::askForBase)->setObjectName("chooseBase");
    setMenu(menu);
    connect(&document, &InvestigationDocument::opened, this, [this] { setChecked(false); });
    connect(&document, &InvestigationDocument::resultsChanged, this, &ChangesButton::showState);
}

void ChangesButton::askForBase()
{
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Recent Changes"));
    dialog->setLabelText(tr("Raise the code that has changed since this branch, tag or commit:"));
    dialog->setTextValue(m_document.investigation()->changes().base);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this](const QString& base) { m_stages.setChangeBase(base.trimmed()); });
    dialog->open();
}

void ChangesButton::showState()
{
    if (!m_document.results())
        return;
    const QString base = m_document.results()->changes.base;
    setToolTip(plainToolTip(base.isEmpty() ? tr("Show only code with changes that are not committed")
                                           : tr("Show only code that has changed since %1").arg(base)));
}

} // namespace faultline
