#include "MainWindow.h"

#include "TopBar.h"
#include "common/Banner.h"
#include "common/Browse.h"
#include "common/Widgets.h"
#include "heatmap/HeatmapPage.h"
#include "import/Dropped.h"
#include "import/EvidenceDialog.h"
#include "import/ImportDialog.h"
#include "import/PathMapDialog.h"
#include "memory/MemoryPage.h"
#include "models/ConsentDialog.h"
#include "models/ModelsPage.h"
#include "run/RunControls.h"
#include "session/Example.h"
#include "source/CoveragePaths.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "theme/Theme.h"
#include "triage/SuspectsPane.h"
#include "triage/TriagePage.h"
#include "welcome/WelcomePage.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QMenuBar>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace faultline {
namespace {

Theme savedTheme()
{
    return Theme(std::clamp(QSettings().value("window/theme").toInt(), 0, int(Theme::Dark)));
}

} // namespace

MainWindow::MainWindow() : m_pageActions(new QActionGroup(this))
{
    applyTheme(savedTheme());
    QApplication::setWindowIcon(themedIcon("faultline"));
    setWindowTitle(tr("Faultline"));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);

    auto* welcome = new WelcomePage(m_session);
    auto* heatmap = new HeatmapPage(m_session);
    auto* models = new ModelsPage(m_session);
    m_triage = new TriagePage(m_session);
    m_memory = new MemoryPage(m_session);
    m_banner = new Banner("banner");
    m_pages = new QStackedWidget;
    for (QWidget* page : std::initializer_list<QWidget*>{welcome, m_triage, heatmap, m_memory, models})
        m_pages->addWidget(page);
    m_runControls = std::make_unique<RunControls>(m_session, m_banner, this);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_pages);
    splitter->addWidget(m_runControls->panel());
    splitter->setStretchFactor(0, 1);
    setCentralWidget(widgetWith(column({m_banner, {splitter, 1}}, {}, 0)));
    addFileMenu();
    m_runControls->fill(menuBar()->addMenu(tr("Te&sts")));
    addViewMenu();
    addGoMenu();
    for (QAction* action : std::as_const(m_needInvestigation))
        action->setEnabled(false);
    showPage(Welcome);
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize()));

    connect(welcome, &WelcomePage::importRequested, this, [this] { askToImport({lastProject()}); });
    connect(welcome, &WelcomePage::runRequested, m_runControls->runAction(), &QAction::trigger);
    connect(m_triage, &TriagePage::locateRequested, this, [this] {
        askToImport({lastProject(), m_lastRequest.reports});
    });
    connect(heatmap, &HeatmapPage::sourceRequested, this, [this] { showPage(Triage); });
    connect(models, &ModelsPage::modelUsed, this, [this] { showPage(Triage); });
    followModel();
    followMemory();
    connect(&m_session, &Session::opened, this, &MainWindow::announce);
    connect(&m_session, &Session::importStarted, this,
            [this](const ImportRequest& request) { m_lastRequest = request; });
    connect(&m_session, &Session::failed, this, [this](const QString& message) {
        if (m_session.isImporting())
            m_banner->tell(Banner::Failure, message, tr("Change the Import…"), [this] { askToImport(m_lastRequest); });
        else
            m_banner->tell(Banner::Failure, message);
    });
}

MainWindow::~MainWindow()
{
    // The views refer to the session, which as a member would go before them.
    delete centralWidget();
}

void MainWindow::followModel()
{
    connect(&m_session.advisor(), &Advisor::consentNeeded, this,
            [this](const Profile& profile, const QString& sample, const std::function<void()>& agree) {
                askConsent(profile, sample, agree, this);
            });
    connect(&m_session, &Session::modelWarned, this, [this](const QStringList& warnings) {
        const QString before = std::exchange(m_modelWarning, warnings.mid(0, 2).join('\n'));
        if (warnings.isEmpty())
            m_banner->withdraw(before);
        else
            m_banner->tell(Banner::Notice, m_modelWarning, tr("Models…"), [this] { showPage(Models); });
    });
}

void MainWindow::followMemory()
{
    connect(&m_session.notebook(), &Notebook::opened, this,
            [this] { m_pageActions->actions()[Memory]->setEnabled(true); });
    connect(&m_session.notebook(), &Notebook::entriesChanged, this, [this] {
        // A rule that cannot be read is not obeyed, which the ranking alone would not show.
        const QStringList problems = m_session.notebook().problems();
        const QString before = std::exchange(
            m_memoryWarning,
            problems.isEmpty() ? QString() : tr("Some of the project's memory cannot be read, and is left out."));
        if (problems.isEmpty())
            m_banner->withdraw(before);
        else if (before.isEmpty() && m_pages->currentIndex() != Memory)
            m_banner->tell(Banner::Notice, m_memoryWarning, tr("Details…"), [this] { showPage(Memory); });
    });
    connect(&m_session, &Session::memoryRequested, this, [this](const QString& id) {
        showPage(Memory);
        m_memory->reveal(id);
    });
    connect(&m_session, &Session::solved, this, [this](const QString& id, const QStringList& culprits) {
        m_session.notebook().open(lastProject());
        m_banner->tell(Banner::Success, tr("Recorded as solved, with the fault in %1.").arg(firstFew(culprits)),
                       tr("Show in Memory"), [this, id] { m_session.follow({.memory = id}); });
    });
}

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    QAction* import = menu->addAction(themedIcon("import"), tr("&Import…"), Qt::CTRL | Qt::Key_O, this,
                                      [this] { askToImport({lastProject()}); });
    import->setToolTip(tr("Import a project and its reports (Ctrl+O)"));
    menu->addAction(tr("&Paste a Stack Trace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this, [this] {
        askToImport({lastProject(), {}, QApplication::clipboard()->text()});
    });
    QMenu* exampleMenu = menu->addMenu(tr("Open an &Example"));
    for (const Example& example : examples())
        exampleMenu->addAction(example.language, this, [this, example] { m_session.openExample(example.name); });
    menu->addAction(tr("Open a Project's &Memory…"), this,
                    [this] {
                        browse(this, QFileDialog::Directory, tr("Project Folder"), m_session.notebook().folder(),
                               [this](const QStringList& paths) {
                                   m_session.notebook().open(paths.value(0));
                                   showPage(Memory);
                               });
                    })
        ->setObjectName("openMemory");
    QAction* evidence = menu->addAction(tr("&What Was Read…"), Qt::CTRL | Qt::Key_I, this,
                                        [this] { showEvidenceDialog(*m_session.investigation(), this); });
    evidence->setObjectName("showEvidence");
    m_needInvestigation << menu->addAction(tr("Map a &Folder of the Reports…"), this, &MainWindow::askToMapPaths);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    m_needInvestigation << evidence;
    auto* showModels = new QAction(this);
    connect(showModels, &QAction::triggered, this, [this] { showPage(Models); });
    addToolBar(new TopBar(m_session, {import, m_runControls->runAction()}, evidence, showModels));
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    auto* navigation = new QToolBar;
    navigation->setObjectName("navigation");
    navigation->setMovable(false);
    navigation->setMinimumWidth(88);
    navigation->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    addToolBar(Qt::LeftToolBarArea, navigation);
    const std::pair<const char*, QString> pages[] = {{"home", tr("&Start")},
                                                     {"triage", tr("&Triage")},
                                                     {"heatmap", tr("&Heatmap")},
                                                     {"memory", tr("&Memory")},
                                                     {"models", tr("M&odels")}};
    for (const PageId page : {Welcome, Triage, Heatmap, Memory, Models}) {
        QAction* action =
            menu->addAction(themedIcon(pages[page].first), pages[page].second,
                            Qt::CTRL | Qt::Key(Qt::Key_1 + int(page)), this, [this, page] { showPage(page); });
        action->setToolTip(action->iconText() + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
        action->setObjectName(QString("page%1").arg(int(page)));
        action->setCheckable(true);
        navigation->addAction(m_pageActions->addAction(action));
    }
    m_needInvestigation << m_pageActions->actions().mid(Triage, Models - Triage);

    menu->addSeparator();
    auto* themes = new QActionGroup(this);
    const QString names[] = {tr("S&ystem Colours"), tr("&Light"), tr("&Dark")};
    for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark}) {
        QAction* action = themes->addAction(menu->addAction(names[int(theme)], this, [theme] {
            QSettings().setValue("window/theme", int(theme));
            applyTheme(theme);
        }));
        action->setObjectName(QString("theme%1").arg(int(theme)));
        action->setCheckable(true);
        action->setChecked(theme == savedTheme());
    }
    menu->addSeparator();
    menu->addAction(tr("&Reset Layout"), m_triage, &TriagePage::resetLayout);
}

void MainWindow::addGoMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Go"));
    const auto add = [&](const QString& text, const QKeySequence& keys, const std::function<void()>& go) {
        m_needInvestigation << menu->addAction(text, keys, this, [this, go] {
            if (m_pages->currentIndex() != Triage)
                showPage(Triage);
            go();
        });
    };
    add(tr("&Next Suspect"), Qt::Key_F8, [this] { m_triage->suspects().step(1); });
    add(tr("&Previous Suspect"), Qt::SHIFT | Qt::Key_F8, [this] { m_triage->suspects().step(-1); });
    menu->addAction(tr("Fi&lter"), Qt::CTRL | Qt::Key_F, this, [this] {
        if (m_pages->currentIndex() == Memory)
            return m_memory->focusSearch();
        if (m_session.investigation()) {
            showPage(Triage);
            m_triage->suspects().focusFilter();
        }
    });
    menu->addSeparator();
    add(tr("&Back"), Qt::ALT | Qt::Key_Left, [this] { m_session.selection().back(); });
    add(tr("&Forward"), Qt::ALT | Qt::Key_Right, [this] { m_session.selection().forward(); });
}

void MainWindow::showPage(PageId page)
{
    m_pages->setCurrentIndex(page);
    m_pages->currentWidget()->setFocus();
    m_pageActions->actions()[page]->setChecked(true);
}

QString MainWindow::lastProject() const
{
    return m_session.investigation() ? m_session.investigation()->bug().sources().folder() : QString();
}

void MainWindow::askToImport(const ImportRequest& start)
{
    auto* dialog = new ImportDialog(start, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_session.import(dialog->request()); });
    connect(dialog, &ImportDialog::runRequested, this, [this](const QString& folder) { m_runControls->ask(folder); });
    dialog->open();
}

void MainWindow::askToMapPaths()
{
    showPathMapDialog(m_session.investigation()->bug(), this, [this] {
        // A reopened investigation was not imported in this sitting.
        if (QFileInfo(m_lastRequest.projectFolder) == QFileInfo(lastProject()))
            m_session.import(m_lastRequest);
        else
            askToImport({lastProject()});
    });
}

void MainWindow::announce(const QStringList& changedFiles)
{
    for (QAction* action : std::as_const(m_needInvestigation))
        action->setEnabled(true);
    setWindowTitle(tr("%1 – Faultline").arg(fileNameOf(lastProject())));
    if (!m_session.isUpdate())
        showPage(Triage);
    const Investigation& investigation = *m_session.investigation();
    const QList<Warning>& warnings = investigation.bug().evidence().warnings;
    if (m_session.isProvisional()) {
        m_banner->tell(Banner::Notice,
                       tr("The tests are still running. This ranking will sharpen as more of them are measured."));
    } else if (!changedFiles.isEmpty()) {
        m_banner->tell(Banner::Notice,
                       tr("The source has changed since this investigation was saved: %1. You see it as it was.")
                           .arg(firstFew(changedFiles)),
                       tr("Import Again…"), [this] { askToImport({lastProject()}); });
    } else if (investigation.bug().symptoms().empty()) {
        m_banner->tell(Banner::Notice, (investigation.whyNoSuspects() + ' ' + warnings.value(0).toString()).trimmed());
    } else if (!unmatchedPaths(investigation.bug().evidence(), investigation.bug().sources()).isEmpty()) {
        m_banner->tell(Banner::Notice, tr("Some paths in the reports could not be matched to the project's files."),
                       tr("Map a Folder…"), [this] { askToMapPaths(); });
    } else if (!warnings.isEmpty()) {
        const QString more = warnings.size() > 1 ? ' ' + tr("There are more warnings.") : QString();
        m_banner->tell(Banner::Notice, elided(warnings.first().toString(), 300) + more, tr("Details…"),
                       [this] { showEvidenceDialog(*m_session.investigation(), this); });
    } else {
        m_banner->hide();
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue("window/geometry", saveGeometry());
    m_triage->saveLayout();
    QMainWindow::closeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (requestFor(*event->mimeData(), {}))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    if (const auto request = requestFor(*event->mimeData(), lastProject())) {
        // A move would let the file manager delete what was dragged.
        event->setDropAction(Qt::CopyAction);
        event->accept();
        askToImport(*request);
    }
}

} // namespace faultline
