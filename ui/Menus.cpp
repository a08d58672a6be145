#include "Menus.h"

#include "Pages.h"
#include "memory/MemoryPage.h"
#include "navigation/ExternalEditor.h"
#include "navigation/Pickers.h"
#include "session/Session.h"
#include "stages/DismissMenu.h"
#include "stages/Stepper.h"
#include "support/Tr.h"
#include "triage/SourcePane.h"
#include "triage/SourcePreview.h"
#include "triage/SuspectsPane.h"
#include "triage/TriagePage.h"

#include <QMainWindow>
#include <QMenu>

namespace faultline {

namespace {

/// Makes actions that work on the triage page, and show it first.
auto triageActions(QMenu* menu, Session& session, Pages& pages)
{
    return [menu, &session, &pages](const QString& text, const QKeySequence& keys, const std::function<void()>& act) {
        return needingInvestigation(menu->addAction(text, keys, menu,
                                                    [&pages, act] {
                                                        if (pages.current() != PageId::Triage)
                                                            pages.showPage(PageId::Triage);
                                                        act();
                                                    }),
                                    session.document);
    };
}

} // namespace

void fillEditMenu(QMenu* menu, Session& session, Pages& pages)
{
    QAction* undo = session.triage.history().createUndoAction(menu, Tr::tr("&Undo"));
    QAction* redo = session.triage.history().createRedoAction(menu, Tr::tr("Re&do"));
    auto* dismissals = new DismissMenu(session.document, session.triage, menu);
    // The memory page has a history of its own.
    QObject::connect(&pages, &Pages::currentChanged, menu, [&pages, undo, redo, dismissals] {
        const bool isHere = pages.current() != PageId::Memory;
        undo->setShortcut(isHere ? Qt::CTRL | Qt::Key_Z : QKeySequence());
        redo->setShortcut(isHere ? Qt::CTRL | Qt::SHIFT | Qt::Key_Z : QKeySequence());
        dismissals->toggle()->setShortcut(isHere ? Qt::CTRL | Qt::Key_D : QKeySequence());
    });
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(dismissals->toggle());
    menu->addMenu(dismissals);
    const auto add = triageActions(menu, session, pages);
    add(Tr::tr("Type an Edit and &Try It"), Qt::Key_F2, [&pages] { pages.triage().source().startEditing(); });
    add(Tr::tr("&Note on This Line"), Qt::CTRL | Qt::Key_M, [&pages] { pages.triage().showDetail(TriagePage::Notes); });
}

void fillGoMenu(QMenu* menu, Session& session, Pages& pages, QMainWindow* window)
{
    TriagePage& triage = pages.triage();
    const auto add = triageActions(menu, session, pages);
    add(Tr::tr("&Next Suspect"), Qt::Key_F8, [&triage] { triage.suspects().step(1); });
    add(Tr::tr("&Previous Suspect"), Qt::SHIFT | Qt::Key_F8, [&triage] { triage.suspects().step(-1); });
    add(Tr::tr("Callers &and Callees"), Qt::Key_F7, [&triage] { triage.showDetail(TriagePage::Calls); });
    add(Tr::tr("Last C&hange to This Line"), Qt::SHIFT | Qt::Key_F7,
        [&triage] { triage.showDetail(TriagePage::History); });
    menu->addSeparator();
    add(Tr::tr("Rank &One Stage at a Time"), Qt::Key_F10, [&triage] { triage.stepper().runNextStage(); });
    add(Tr::tr("&Rank Through All Stages"), Qt::Key_F5, [&triage] { triage.stepper().runAllStages(); });
    add(Tr::tr("Pinpoin&t"), Qt::Key_F6, [&triage] { triage.stepper().showPinpoint(); });
    menu->addSeparator();
    add(Tr::tr("File or &Symbol…"), Qt::CTRL | Qt::Key_P, [&session, &triage, window] {
        pickPlace(session.document, window, [&session, &triage](const Location& place) {
            session.document.selection().goTo(place);
            triage.source().setFocus();
        });
    });
    menu->addAction(Tr::tr("Fi&lter or Find"), Qt::CTRL | Qt::Key_F, menu, [&session, &pages, &triage, window] {
        if (pages.current() == PageId::Memory)
            return pages.memory().focusSearch();
        if (auto* preview = pages.currentWidget()->findChild<SourcePreview*>())
            return preview->openFind();
        if (triage.source().isAncestorOf(window->focusWidget()))
            return triage.source().openFind();
        if (session.document.investigation()) {
            pages.showPage(PageId::Triage);
            triage.suspects().focusFilter();
        }
    });
    add(Tr::tr("F&ind in the Source"), Qt::Key_F3, [&triage] { triage.source().openFind(); });
    menu->addAction(Tr::tr("&Commands…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, menu, [window] { pickCommand(window); });
    menu->addSeparator();
    add(Tr::tr("&Back"), Qt::ALT | Qt::Key_Left, [&session] { session.document.selection().back(); });
    add(Tr::tr("&Forward"), Qt::ALT | Qt::Key_Right, [&session] { session.document.selection().forward(); });
    menu->addSeparator();
    add(Tr::tr("Open in the &Editor"), Qt::CTRL | Qt::Key_E,
        [&session, window] { openInEditor(session.document, session.status, window); });
    menu->addAction(Tr::tr("C&hoose the Editor…"), menu, [window] { chooseEditor(window); });
}

} // namespace faultline
