#include "welcome/WelcomePage.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "session/Autosaver.h"
#include "session/Examples.h"
#include "session/ImportController.h"
#include "support/Folders.h"

#include <QAction>
#include <QEvent>
#include <QMenu>
#include <QStandardItemModel>

namespace faultline {
namespace {

constexpr int idRole = Qt::UserRole + 100;

void fill(QStandardItemModel& model, const QList<StoredInvestigation>& entries)
{
    model.removeRows(0, model.rowCount());
    for (const StoredInvestigation& entry : entries) {
        const QString project = fileNameOf(entry.projectFolder);
        auto* item = new QStandardItem(entry.firstFailure.isEmpty() ? project : project + " · " + entry.firstFailure);
        item->setData(entry.summary, ItemList::DetailRole);
        item->setData(QLocale().toString(entry.updated, QLocale::ShortFormat), ItemList::ScoreRole);
        item->setData(entry.id, idRole);
        item->setToolTip(plainToolTip(entry.projectFolder));
        model.appendRow(item);
    }
}

} // namespace

void WelcomePage::setLessons(const QList<QAction*>& lessons)
{
    m_lessons->addActions(lessons);
}

WelcomePage::WelcomePage(Autosaver& autosaver, ImportController& imports)
    : m_autosaver(autosaver), m_lessons(new QMenu(this))
{
    auto* logo = new QLabel;
    logo->setPixmap(windowIcon().pixmap(64));
    auto* title = plainLabel(tr("Faultline"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 2.4);
    large.setWeight(QFont::DemiBold);
    title->setFont(large);
    auto* import = primaryButton(tr("&Import a Project…"), "welcomeImport");
    import->setToolTip(tr("Ctrl+O"));
    QPushButton* run = button(tr("&Run a Project's Tests…"), "welcomeRun");
    run->setToolTip(tr("Ctrl+R"));
    QPushButton* saved = button(tr("Open a Saved &File or Homework…"), "welcomeOpen");
    connect(saved, &QPushButton::clicked, this, &WelcomePage::openRequested);
    QPushButton* memory = button(tr("Curate a Project's &Memory…"), "welcomeMemory");
    connect(memory, &QPushButton::clicked, this, &WelcomePage::memoryRequested);
    QBoxLayout* exampleRow = row({plainLabel(tr("New here? Open an example:"))}, {0, 8, 0, 0});
    for (const BundledExample& example : examples()) {
        auto* open = new QPushButton(example.title);
        open->setObjectName("open-" + example.name);
        open->setAutoDefault(true);
        exampleRow->addWidget(open);
        connect(open, &QPushButton::clicked, &imports, [&imports, example] { imports.openExample(example.name); });
    }
    QPushButton* lessons = button(tr("Take a Lesson"), "welcomeLessons");
    lessons->setMenu(m_lessons);
    exampleRow->addWidget(lessons);
    exampleRow->addStretch();
    for (QPushButton* button : {import, run, saved, memory}) {
        button->setMinimumSize(170, 34);
        button->setAutoDefault(true);
    }

    auto* model = new QStandardItemModel(0, 1, this);
    auto* recent = new ItemList("recentList", tr("Recent investigations"));
    recent->setModel(model);
    recent->setFrameShape(QFrame::StyledPanel);
    recent->setEmptyText(tr("Investigations are saved as you work, and will be listed here."));
    recent->activateOnClick();
    recent->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* remove = recent->addAction(tr("Delete Investigation"), QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);

    QWidget* card = widgetWith(column(
        {row({logo,
              column({title, wrappedLabel(tr("Your tests fail. Find out where the bug is, and why."), "dim")}, {}, 0)},
             {0, 0, 0, 14}, 16),
         row({import, run}, {}, 10),
         row({saved, memory}, {}, 10),
         wrappedLabel(tr("Or drop a project's folder, its reports or a stack trace on this window."), "dim"),
         exampleRow,
         row({plainLabel(tr("Recent investigations"), "heading")}, {0, 22, 0, 0}),
         {recent, 1}},
        {}, 10));
    logo->setFixedSize(64, 64);
    card->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    recent->setMinimumWidth(600);
    card->setMaximumHeight(590);
    setLayout(column({nullptr, {widgetWith(row({nullptr, card, nullptr})), 8}, nullptr}, {16, 16, 16, 16}));
    passFocus(this, import);

    const auto idAt = [model](int row) { return model->item(row)->data(idRole).toLongLong(); };
    connect(import, &QPushButton::clicked, this, &WelcomePage::importRequested);
    connect(run, &QPushButton::clicked, this, &WelcomePage::runRequested);
    connect(recent, &ItemList::rowActivated, this, [&imports, idAt](int row) { imports.reopen(idAt(row)); });
    connect(remove, &QAction::triggered, this, [&autosaver, recent, idAt] {
        if (recent->currentIndex().isValid())
            autosaver.remove(idAt(recent->currentIndex().row()));
    });
    connect(&autosaver, &Autosaver::listed, this,
            [model, shown = QList<StoredInvestigation>()](const QList<StoredInvestigation>& entries) mutable {
                // Filling it again would lose the selection, and the click that has just activated the window.
                if (entries != shown)
                    fill(*model, entries);
                shown = entries;
            });
    autosaver.list();
}

bool WelcomePage::event(QEvent* event)
{
    // An assistant or another window may have saved an investigation while the user looked elsewhere.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        m_autosaver.list();
    return QWidget::event(event);
}

} // namespace faultline
