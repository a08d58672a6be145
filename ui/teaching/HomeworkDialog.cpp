#include "teaching/HomeworkDialog.h"

#include "common/Browse.h"
#include "common/FileListDialog.h"
#include "common/Form.h"
#include "common/Widgets.h"
#include "memory/SolvedStore.h"
#include "support/Folders.h"
#include "support/Text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QSpinBox>

namespace faultline {
namespace {

constexpr int solvedIdRole = Qt::UserRole;
constexpr int exerciseFileRole = Qt::UserRole + 1;

struct ProjectForHomework {
    QList<SolvedRecord> solved;
    std::optional<ChosenPlan> chosen;
};

MadeHomework makeWithCommand(HomeworkRequest request, const QString& command, const Task& task)
{
    if (const RunPlan shown = request.chosen.plan; request.planting.faults > 0 && command != shown.command) {
        request.chosen = choosePlan({.projectFolder = request.projectFolder, .command = command}, task).value();
        request.chosen.plan.mayFetch = shown.mayFetch;
    }
    return makeHomework(request, task);
}

} // namespace

HomeworkDialog::HomeworkDialog(const QString& projectFolder, QWidget* parent)
    : QDialog(parent), m_request{projectFolder}, m_form(new Form), m_bugs(new QListWidget), m_purpose(new QComboBox),
      m_status(textViewer("homeworkStatus", tr("Progress"))), m_make(primaryButton({}, "makeExercises"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Make Homework"));
    addSources();
    addAids();
    m_status->setFont(font());
    m_status->setFixedHeight(6 * fontMetrics().lineSpacing() + 12);
    m_status->setPlaceholderText(
        tr("Tick solved bugs, have faults planted, or add saved exercises. Nothing is written until you save."));
    QPushButton* cancel = button(tr("Cancel"), "cancelHomework");
    m_make->setDefault(true);
    setLayout(column({{m_form, 1}, m_status, row({nullptr, cancel, m_make})}, {16, 16, 16, 14}, 10));
    resize(760, 660);

    connect(&m_typingPause, &QTimer::timeout, this, &HomeworkDialog::lookAtProject);
    connect(m_form, &Form::edited, this, &HomeworkDialog::forgetMade);
    connect(m_bugs, &QListWidget::itemChanged, this, &HomeworkDialog::forgetMade);
    connect(m_make, &QPushButton::clicked, this, [this] { m_made ? askToSave() : make(); });
    connect(cancel, &QPushButton::clicked, this, &HomeworkDialog::reject);
    connect(&m_job, &Job::runningChanged, this, &HomeworkDialog::refresh);
    connect(&m_job, &Job::progressed, m_status, &QPlainTextEdit::setPlainText);
    connect(&m_job, &Job::failed, m_status, &QPlainTextEdit::setPlainText);
    connect(&m_looking, &Job::failed, m_status, &QPlainTextEdit::setPlainText);
    m_form->reload();
    lookAtProject();
}

void HomeworkDialog::reject()
{
    if (m_job.isRunning()) {
        m_job.cancel();
        m_status->setPlainText(tr("Cancelled."));
    } else if (m_made && !std::exchange(m_hasWarned, true)) {
        m_status->setPlainText(tr("The exercises have not been saved. Cancel again to discard them."));
    } else {
        QDialog::reject();
    }
}

void HomeworkDialog::addSources()
{
    QFormLayout& rows = m_form->rows();
    rows.addRow(tr("&Title"), m_form->text("homeworkTitle", m_request.title, tr("Such as Week 3")));
    rows.addRow(tr("Tas&k"), m_form->text("homeworkTaskText", m_request.task,
                                          tr("By default: find the line that makes these tests fail, and explain")));
    QLineEdit* folder =
        m_form->text("homeworkProject", m_request.projectFolder, tr("The folder that holds the source and the tests"));
    rows.addRow(tr("Project"), row({folder, browseButton(folder, QFileDialog::Directory, tr("Project Folder"))}));
    folder->setAccessibleName(tr("Project"));
    connect(folder, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));

    m_bugs->setObjectName("homeworkBugs");
    m_bugs->setAccessibleName(tr("Solved bugs and saved exercises"));
    m_bugs->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_bugs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* add = button(tr("Add Saved Exercises…"), "addExercises");
    add->setAutoDefault(false);
    add->setToolTip(tr("For faults that you have planted by hand, and saved with File ▸ Save as an Exercise"));
    connect(add, &QPushButton::clicked, this, [this] {
        browse(this, QFileDialog::ExistingFiles, tr("Saved Exercises"), {},
               [this](const QStringList& paths) { addExerciseFiles(paths); });
    });
    rows.addRow(tr("&Solved bugs"), m_bugs);
    QSpinBox* faults = m_form->whole("plantedFaults", m_request.planting.faults, 0, Homework::maxExercises, tr("None"));
    faults->setAccessibleName(tr("Faults to plant"));
    rows.addRow(
        faults->accessibleName(),
        row({faults, {wrappedLabel(tr("In a sandbox, so your files stay as they are."), "dim"), 1}, add}, {}, 10));
    m_plantingRows = {m_form->text("homeworkCommand", m_command),
                      m_form->check("homeworkFetch", m_request.chosen.plan.mayFetch,
                                    tr("Download a coverage tool into Faultline's cache, if one is needed"))};
    rows.addRow(tr("Test &command"), m_plantingRows[0]);
    rows.addRow(QString(), m_plantingRows[1]);
}

void HomeworkDialog::addAids()
{
    m_purpose->setObjectName("homeworkPurpose");
    m_purpose->addItems({tr("For marks: the answers are not in the students' file"),
                         tr("For practice: students can check their picks")});
    m_form->rows().addRow(tr("P&urpose"), m_purpose);
    connect(m_purpose, &QComboBox::activated, this, &HomeworkDialog::forgetMade);
    for (const Aid aid : aidsWithIds(aidIds)) {
        auto* offer = new QComboBox;
        offer->setObjectName("aid-" + aidIds[int(aid)]);
        offer->addItems({tr("Hidden"), tr("A hint that students can open"), tr("Shown from the start")});
        offer->setCurrentIndex(AsHint);
        m_form->rows().addRow(nameOf(aid), offer);
        m_aids << offer;
        connect(offer, &QComboBox::activated, this, &HomeworkDialog::forgetMade);
    }
}

void HomeworkDialog::lookAtProject()
{
    m_looking.start(
        [folder = typedPath(m_request.projectFolder)](const Task& task) {
            QStringList unread;
            return QFileInfo(folder).isDir()
                       ? ProjectForHomework{SolvedStore(folder).list(unread), choosePlan({folder}, task)}
                       : ProjectForHomework();
        },
        [this](const ProjectForHomework& project) {
            for (int row = m_bugs->count() - 1; row >= 0; --row) {
                if (!m_bugs->item(row)->data(exerciseFileRole).isValid())
                    delete m_bugs->item(row);
            }
            for (const SolvedRecord& record : project.solved) {
                auto* item = new QListWidgetItem(record.title + " · " + firstFew(record.culprits()));
                item->setData(solvedIdRole, record.id);
                item->setCheckState(Qt::Unchecked);
                m_bugs->addItem(item);
            }
            if (project.solved.isEmpty())
                (new QListWidgetItem(tr("None. Find Past Bugs, on the Memory page, takes them from a git history."),
                                     m_bugs))
                    ->setFlags({});
            m_request.chosen = project.chosen.value_or(ChosenPlan());
            m_command = m_request.chosen.plan.command;
            m_form->reload();
            forgetMade();
        });
    refresh();
}

void HomeworkDialog::addExerciseFiles(const QStringList& paths)
{
    for (const QString& path : paths) {
        auto* item = new QListWidgetItem(fileNameOf(path));
        item->setData(exerciseFileRole, path);
        item->setCheckState(Qt::Checked);
        m_bugs->insertItem(0, item);
    }
    m_bugs->scrollToTop();
    forgetMade();
}

HomeworkRequest HomeworkDialog::request() const
{
    HomeworkRequest request = m_request;
    request.projectFolder = typedPath(request.projectFolder);
    request.title = request.title.trimmed().isEmpty() ? tr("Homework") : request.title.simplified();
    request.isPractice = m_purpose->currentIndex() == 1;
    request.planting.seed = QRandomGenerator::global()->generate();
    for (int aid = 0; aid < m_aids.size(); ++aid) {
        if (const int offer = m_aids[aid]->currentIndex();
            offer != Hidden && (request.isPractice || Aid(aid) < Aid::File))
            (offer == AsHint ? request.hints : request.shown) << Aid(aid);
    }
    for (int row = 0; row < m_bugs->count(); ++row) {
        const QListWidgetItem* item = m_bugs->item(row);
        if (item->checkState() == Qt::Checked && item->data(solvedIdRole).isValid())
            request.solvedBugs << item->data(solvedIdRole).toString();
        else if (item->checkState() == Qt::Checked)
            request.exerciseFiles << item->data(exerciseFileRole).toString();
    }
    return request;
}

void HomeworkDialog::make()
{
    m_status->setPlainText(tr("Working…"));
    m_job.start([request = request(),
                 command = m_command.trimmed()](const Task& task) { return makeWithCommand(request, command, task); },
                [this](MadeHomework made) {
                    m_status->setPlainText(
                        (QStringList{tr("%n exercise(s) ready to save.", nullptr, int(made.key.solutions.size()))} +
                         made.warnings)
                            .join('\n'));
                    for (int number = 0; const ExerciseSolution& solution : std::as_const(made.key.solutions))
                        m_status->appendPlainText(tr("The fault of exercise %1 is at %2.")
                                                      .arg(QString::number(++number), solution.place().toString()));
                    m_status->moveCursor(QTextCursor::Start);
                    m_hasWarned = false;
                    m_made = std::move(made);
                });
}

void HomeworkDialog::askToSave()
{
    const auto save = [this](const QString& path, int) {
        m_job.start([made = *m_made, path](const Task&) { return saveHomework(made, path); },
                    [this, path](const QString& summary) {
                        Q_EMIT saved(path, summary);
                        accept();
                    });
    };
    connect(showFileList({m_made->files}, windowTitle(), tr("&Save…"), this), &QDialog::accepted, this, [this, save] {
        browseToSave(this, tr("Save the Homework"), QString(m_made->homework.title).replace('/', '-'),
                     {tr("Faultline homework") + " (*" + homeworkExtension + ')'}, save);
    });
}

void HomeworkDialog::forgetMade()
{
    if (m_made)
        m_status->clear();
    m_made.reset();
    refresh();
}

void HomeworkDialog::refresh()
{
    const HomeworkRequest chosen = request();
    const bool plants = chosen.planting.faults > 0;
    for (QWidget* field : std::as_const(m_plantingRows))
        field->setEnabled(plants);
    for (const Aid aid : {Aid::File, Aid::Method})
        m_form->rows().setRowVisible(m_aids[int(aid)], chosen.isPractice);
    m_form->setEnabled(!m_job.isRunning());
    m_make->setText(m_made ? tr("Save…") : tr("Make the Exercises"));
    m_make->setEnabled(!m_job.isRunning() && (plants ? !m_command.trimmed().isEmpty()
                                                     : !(chosen.solvedBugs + chosen.exerciseFiles).isEmpty()));
}

} // namespace faultline
