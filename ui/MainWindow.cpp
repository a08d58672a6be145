#include "MainWindow.h"

#include "Appearance.h"
#include "Menus.h"
#include "Pages.h"
#include "TopBar.h"
#include "common/Banner.h"
#include "common/Browse.h"
#include "common/Widgets.h"
#include "exports/ExportActions.h"
#include "help/HelpMenu.h"
#include "import/Dropped.h"
#include "import/EvidenceDialog.h"
#include "import/ImportDialog.h"
#include "import/PathMapDialog.h"
#include "import/ReportWatcher.h"
#include "investigation/saving/ReceivedFolder.h"
#include "investigation/saving/SavedFile.h"
#include "profiles/ConsentDialog.h"
#include "run/RunControls.h"
#include "run/SolvedOffer.h"
#include "session/Examples.h"
#include "source/CoveragePaths.h"
#include "stages/ConfirmationPane.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "teaching/LessonBar.h"
#include "teaching/ReadingPage.h"
#include "teaching/TeachingMenu.h"
#include "theme/Theme.h"
#include "triage/TriagePage.h"
#include "welcome/WelcomePage.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenuBar>
#include <QSettings>
#include <QSplitter>
#include <QStyle>

namespace faultline {

using enum PageId;

MainWindow::MainWindow()
{
    applyChosenTheme();
    QApplication::setWindowIcon(themedIcon("faultline"));
    setWindowTitle(tr("Faultline"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    m_banner = new Banner("banner");
    m_pages = new Pages(m_session);
    m_lessonBar = new LessonBar(m_session.document, m_session.imports);
    m_exportActions = std::make_unique<ExportActions>(m_session.document, m_banner, this);
    m_runControls =
        std::make_unique<RunControls>(m_session.document, m_session.imports, m_session.pinpoint, m_banner, this);
    m_watcher = std::make_unique<ReportWatcher>(
        m_session.document, m_session.autosaver, m_session.imports, m_banner,
        [this] { return m_runControls->run().isRunning(); }, this);
    auto* splitter = thinSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_pages);
    splitter->addWidget(m_runControls->panel());
    splitter->setStretchFactor(0, 1);
    setCentralWidget(widgetWith(column({m_banner, m_lessonBar, {splitter, 1}}, {}, 0)));
    addFileMenu();
    fillEditMenu(menuBar()->addMenu(tr("&Edit")), m_session, *m_pages);
    m_runControls->fill(menuBar()->addMenu(tr("Te&sts")));
    addViewMenu();
    fillGoMenu(menuBar()->addMenu(tr("&Go")), m_session, *m_pages, this);
    addTeachingMenu();
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), this);
    // Last, as under a style sheet a widget and all in it are styled afresh each time that it gets a parent.
    applyStyleSheet();
    m_pages->showPage(Welcome);
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        fitToScreen();

    const WelcomePage* welcome = &m_pages->welcome();
    connect(welcome, &WelcomePage::openRequested, this, &MainWindow::askToOpen);
    connect(welcome, &WelcomePage::memoryRequested, this, &MainWindow::askForMemory);
    connect(welcome, &WelcomePage::importRequested, this,
            [this] { askToImport({m_session.document.projectFolder()}); });
    connect(welcome, &WelcomePage::runRequested, m_runControls->runAction(), &QAction::trigger);
    connect(&m_pages->triage(), &TriagePage::locateRequested, this, [this] {
        askToImport({m_session.document.projectFolder(), m_session.imports.lastRequest().reports});
    });
    connect(&m_pages->triage(), &TriagePage::runRequested, m_runControls->runAction(), &QAction::trigger);
    followFailures();
    followModel();
    followMemory();
    connect(&m_session.fixes, &FixController::applied, m_runControls.get(), &RunControls::rerunFailing);
    connect(&m_session.fixes, &FixController::undone, this, [this] {
        m_runControls->run().cancel();
        m_banner->tell(Banner::Notice, tr("The fix has been taken back, and your files are as they were."));
    });
    connect(&m_session.document, &InvestigationDocument::opened, this, &MainWindow::announce);
}

MainWindow::~MainWindow()
{
    // The views refer to the session, which as a member would go before them.
    delete centralWidget();
}

void MainWindow::fitToScreen()
{
    // The frame's size is not known before the window shows, and a panel may not be reported.
    constexpr QMargins roomAround(20, 50, 20, 40);
    const QRect room = screen()->availableGeometry().marginsRemoved(roomAround);
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, QSize(1440, 900).boundedTo(room.size()), room));
}

void MainWindow::open(const ImportRequest& request)
{
    if (const auto homework = std::ranges::find_if(request.reports, isStudentsFile); homework != request.reports.end())
        m_session.homework.open(*homework);
    else
        m_session.imports.import(request);
}

bool MainWindow::leaveFor(const QString& folder)
{
    const bool isAnother =
        m_session.document.investigation() && QFileInfo(folder) != QFileInfo(m_session.document.projectFolder());
    if (isAnother)
        m_pages->showPage(Welcome);
    return isAnother;
}

void MainWindow::followFailures()
{
    connect(&m_session.imports, &ImportController::importFailed, this, [this](const QString& message) {
        m_foreignFailure = leaveFor(m_session.imports.lastRequest().projectFolder) ? message : QString();
        m_banner->tell(Banner::Failure, message, tr("Change the Import…"),
                       [this] { askToImport(m_session.imports.lastRequest()); });
    });
    const TestRunController* run = &m_runControls->run();
    connect(run, &TestRunController::started, this,
            [this, run] { leaveFor(run->request().chosen.plan.projectFolder); });
    connect(run, &TestRunController::failed, this, [this, run](const QString& message) {
        m_foreignFailure = leaveFor(run->request().chosen.plan.projectFolder) ? message : QString();
    });
    connect(m_pages, &Pages::currentChanged, this, [this, run] {
        if (m_foreignFailure.isEmpty() || m_pages->current() == Welcome)
            return;
        m_banner->withdraw(std::exchange(m_foreignFailure, {}));
        if (!run->isRunning())
            m_runControls->panel()->hide();
    });
    connect(&m_session.status, &WorkStatus::failed, this,
            [this](const QString& message) { m_banner->tell(Banner::Failure, message); });
}

void MainWindow::followModel()
{
    connect(&m_session.modelAccess, &ModelAccess::consentNeeded, this,
            [this](const Profile& profile, const QString& sample, const std::function<void(bool)>& answer) {
                askConsent(profile, sample, answer, this);
            });
    connect(&m_session.model, &ModelController::warned, this, [this](const QStringList& warnings) {
        const QString before = std::exchange(m_modelWarning, warnings.mid(0, 2).join('\n'));
        if (warnings.isEmpty())
            m_banner->withdraw(before);
        else
            m_banner->tell(Banner::Notice, m_modelWarning, tr("Models…"), [this] { m_pages->showPage(Models); });
    });
}

void MainWindow::followMemory()
{
    connect(&m_session.memory, &MemoryDocument::entriesChanged, this, [this] {
        // A rule that cannot be read is not obeyed, which the ranking alone would not show.
        const QStringList problems = m_session.memory.problems();
        const QString before = std::exchange(
            m_memoryWarning,
            problems.isEmpty() ? QString() : tr("Some of the project's memory cannot be read, and is left out."));
        if (problems.isEmpty())
            m_banner->withdraw(before);
        else if (before.isEmpty() && m_pages->current() != Memory)
            m_banner->tell(Banner::Notice, m_memoryWarning, tr("Details…"), [this] { m_pages->showPage(Memory); });
    });
    const auto tellSolved = [this](const QString& id, const QStringList& culprits) {
        m_session.memory.open(m_session.document.projectFolder());
        m_banner->tell(Banner::Success, tr("Recorded as solved, with the fault in %1.").arg(firstFew(culprits)),
                       tr("Show in Memory"), [this, id] { m_session.document.selection().follow({.memory = id}); });
    };
    auto* offer = new SolvedOffer(m_session.document, m_banner, this);

    connect(m_runControls.get(), &RunControls::turnedGreen, offer, &SolvedOffer::offerAfterRerun);
    connect(offer, &SolvedOffer::solved, this, tellSolved);
    connect(&m_pages->triage(), &TriagePage::solved, this, tellSolved);
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* import = menu->addAction(themedIcon("import"), tr("&Import…"), Qt::CTRL | Qt::Key_O, this,
                                      [this] { askToImport({m_session.document.projectFolder()}); });
    import->setToolTip(tr("Import a project and its reports (Ctrl+O)"));
    menu->addAction(tr("&Paste a Stack Trace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this, [this] {
        askToImport({m_session.document.projectFolder(), {}, QApplication::clipboard()->text()});
    });
    menu->addAction(tr("&Open a Saved File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, &MainWindow::askToOpen);
    QMenu* exampleMenu = menu->addMenu(tr("Open an &Example"));
    for (const BundledExample& example : examples())
        exampleMenu->addAction(example.title, this, [this, example] { m_session.imports.openExample(example.name); });
    menu->addAction(tr("Open a Project's &Memory…"), this, &MainWindow::askForMemory)->setObjectName("openMemory");
    menu->addSeparator();
    needingInvestigation(menu->addAction(tr("Re&load the Reports"), m_watcher.get(), &ReportWatcher::reload),
                         m_session.document);
    needingInvestigation(
        menu->addAction(tr("What C&hanged Since the Last Run…"), m_watcher.get(), &ReportWatcher::showChanges),
        m_session.document);
    QAction* evidence = menu->addAction(tr("&What Was Read…"), Qt::CTRL | Qt::Key_I, this,
                                        [this] { showEvidenceDialog(*m_session.document.investigation(), this); });
    evidence->setObjectName("showEvidence");
    needingInvestigation(evidence, m_session.document);
    needingInvestigation(menu->addAction(tr("Map a &Folder of the Reports…"), this, &MainWindow::askToMapPaths),
                         m_session.document);
    menu->addSeparator();
    m_exportActions->fill(menu);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    for (QAction* action : {import, m_runControls->runAction()})
        action->setIconText(withoutAccessKey(action->text()));
    auto* showModels = new QAction(this);
    connect(showModels, &QAction::triggered, this, [this] { m_pages->showPage(Models); });
    auto* bar = new TopBar(m_session.document, m_session.modelAccess, m_session.stages, m_session.status,
                           {import, m_runControls->runAction()}, evidence, showModels);
    addToolBar(bar);
    const auto followPage = [this, bar] {
        const bool isOtherMemory = m_pages->current() == Memory && QFileInfo(m_session.memory.folder()) !=
                                                                       QFileInfo(m_session.document.projectFolder());
        bar->setShowingInvestigation(m_pages->current() != Welcome && m_pages->current() < Exercises && !isOtherMemory);
    };
    connect(&m_session.memory, &MemoryDocument::opened, bar, followPage);
    connect(m_pages, &Pages::currentChanged, bar, followPage);
    connect(&m_session.document, &InvestigationDocument::opened, bar, followPage);
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    addToolBar(Qt::LeftToolBarArea, m_pages->addNavigation(menu));
    menu->addSeparator();
    addAppearanceActions(menu, m_banner);
    menu->addAction(tr("&Reset Layout"), &m_pages->triage(), &TriagePage::resetLayout);
}

void MainWindow::addTeachingMenu()
{
    m_pages->welcome().setLessons(
        fillTeachingMenu(menuBar()->addMenu(tr("Te&aching")), m_session, m_lessonBar, m_banner));
    connect(m_lessonBar, &LessonBar::passagesChanged, &m_pages->reading(), &ReadingPage::setPassages);
    connect(m_lessonBar, &LessonBar::taskChanged, this,
            [this](bool isSet) { m_pages->triage().confirmation().setSolvable(!isSet); });
    connect(&m_session.homework, &HomeworkDocument::opened, m_lessonBar, &LessonBar::leave);
    connect(m_lessonBar, &LessonBar::answerHiddenChanged, m_pages, &Pages::setAnswerHidden);
    connect(m_lessonBar, &LessonBar::pageRequested, m_pages, &Pages::showPage);
    connect(m_lessonBar, &LessonBar::stageRequested, m_pages, &Pages::showStage);
}

void MainWindow::askToOpen()
{
    browse(this, QFileDialog::ExistingFile, tr("Open a Saved File"), {}, [this](const QStringList& paths) {
        if (isSavedFile(paths.value(0)) || isStudentsFile(paths.value(0)))
            open({{}, paths});
        else
            m_banner->tell(
                Banner::Failure,
                tr("%1 is not a saved investigation or a homework. Use Import for reports.").arg(paths.value(0)));
    });
}

void MainWindow::askForMemory()
{
    browse(this, QFileDialog::Directory, tr("Project Folder"), m_session.memory.folder(),
           [this](const QStringList& paths) {
               m_banner->hide();
               m_session.memory.open(paths.value(0));
               m_pages->showPage(Memory);
           });
}

void MainWindow::askToImport(const ImportRequest& start)
{
    auto* dialog = new ImportDialog(start, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { open(dialog->request()); });
    connect(dialog, &ImportDialog::runRequested, this, [this](const QString& folder) { m_runControls->ask(folder); });
    dialog->open();
}

void MainWindow::askToMapPaths()
{
    showPathMapDialog(m_session.document.investigation()->bug(), this, [this] {
        // A reopened investigation was not imported in this sitting.
        if (QFileInfo(m_session.imports.lastRequest().projectFolder) == QFileInfo(m_session.document.projectFolder()))
            m_session.imports.import(m_session.imports.lastRequest());
        else
            askToImport({m_session.document.projectFolder()});
    });
}

void MainWindow::announce()
{
    const QStringList& changedFiles = m_session.document.opening().changedFiles;
    setWindowTitle(tr("%1 – Faultline").arg(fileNameOf(m_session.document.projectFolder())));

    const Investigation& investigation = *m_session.document.investigation();
    const QList<Warning>& warnings = investigation.bug().evidence().warnings;
    if (m_session.document.isFromRunningTests()) {
        m_banner->tell(Banner::Notice,
                       tr("The tests are still running. This ranking will sharpen as more of them are measured."));
    } else if (!changedFiles.isEmpty()) {
        m_banner->tell(Banner::Notice,
                       tr("The source has changed since this investigation was saved: %1. You see it as it was.")
                           .arg(firstFew(changedFiles)),
                       tr("Import Again…"), [this] { askToImport({m_session.document.projectFolder()}); });
    } else if (investigation.bug().symptoms().empty()) {
        m_banner->tell(Banner::Notice, (investigation.whyNoSuspects() + ' ' + warnings.value(0).toString()).trimmed());
    } else if (!isReceived(m_session.document.projectFolder()) &&
               !unmatchedPaths(investigation.bug().evidence(), investigation.bug().sources()).isEmpty()) {
        m_banner->tell(Banner::Notice, tr("Some paths in the reports could not be matched to the project's files."),
                       tr("Map a Folder…"), [this] { askToMapPaths(); });
    } else if (!warnings.isEmpty()) {
        const QString more = warnings.size() > 1 ? ' ' + tr("There are more warnings.") : QString();
        m_banner->tell(Banner::Notice, elided(warnings.first().toString(), 300) + more, tr("Details…"),
                       [this] { showEvidenceDialog(*m_session.document.investigation(), this); });
    } else if (const QString& problem = investigation.changes().problem; !problem.isEmpty()) {
        m_banner->tell(Banner::Notice, problem);
    } else {
        m_banner->hide();
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("window/geometry", saveGeometry());
    m_pages->triage().saveLayout();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (requestFor(*event->mimeData(), {}))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (const auto request = requestFor(*event->mimeData(), m_session.document.projectFolder())) {
        // A move would let the file manager delete what was dragged.
        event->setDropAction(Qt::CopyAction);
        event->accept();
        if (request->opensSavedFile() || std::ranges::any_of(request->reports, isStudentsFile))
            open(*request);
        else
            askToImport(*request);
    }
}

} // namespace faultline
