#include "run/RunDialog.h"

#include "collect/RememberedPlans.h"
#include "collect/Runner.h"
#include "common/Browse.h"
#include "common/Form.h"
#include "common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>

namespace faultline {
namespace {

struct Detected {
    QList<RunPlan> plans;
    QString whyNone;
};

} // namespace

RunDialog::RunDialog(const QString& projectFolder, const QStringList& only, QWidget* parent)
    : QDialog(parent), m_folder(projectFolder), m_only(only), m_form(new Form), m_runners(new QComboBox),
      m_method(wrappedLabel({}, "dim")), m_run(primaryButton(tr("Run"), "confirmRun"))
{
    setWindowTitle(only.isEmpty() ? tr("Run Tests") : tr("Rerun Failing Tests"));
    addFields();
    QDialogButtonBox* buttons = buttonsOf(this, QDialogButtonBox::Cancel);
    buttons->addButton(m_run, QDialogButtonBox::AcceptRole);
    setLayout(column({m_form, nullptr,
                      row({{wrappedLabel(tr("This runs the project's code on your machine."), "dim"), 1}, buttons})},
                     {16, 16, 16, 14}, 12));
    m_run->setDefault(true);
    resize(720, 340);

    connect(&m_typingPause, &QTimer::timeout, this, &RunDialog::detect);
    connect(m_form, &Form::edited, this, &RunDialog::refresh);
    connect(m_runners, &QComboBox::activated, this, [this] {
        m_isRunnerChosen = true;
        chooseRunner(m_runners->currentData().toString());
    });
    connect(&m_detection, &Job::failed, m_method, &QLabel::setText);
    m_form->reload();
    detect();
}

void RunDialog::addFields()
{
    QFormLayout& rows = m_form->rows();
    QLineEdit* folder = m_form->text("runFolder", m_folder, tr("The folder that holds the source and the tests"));
    QPushButton* browse = browseButton(folder, QFileDialog::Directory, tr("Project Folder"));
    QWidget* folderRow = widgetWith(row({folder, browse}));
    folderRow->setFocusProxy(folder);
    folderRow->setEnabled(m_only.isEmpty());
    connect(folder, &QLineEdit::textChanged, this, [this] {
        m_detection.cancel();
        m_plan.runner.clear();
        m_typingPause.start();
        refresh();
    });
    rows.addRow(tr("&Project"), folderRow);
    m_runners->setObjectName("runner");
    m_runners->setMinimumWidth(240);
    m_runners->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    rows.addRow(tr("&Tests"), m_runners);
    QLineEdit* command = m_form->text("runCommand", m_plan.command);
    m_customRows = {
        m_form->text("listCommand", m_plan.listCommand, tr("Prints the tests' names, one to a line")),
        m_form->text("reportPath", m_plan.reportPath, tr("Where a test leaves its report, if not in {out}"))};
    connect(command, &QLineEdit::textEdited, this, &RunDialog::followCommand);
    rows.addRow(tr("&Command"), command);
    rows.addRow(tr("&List command"), m_customRows[0]);
    rows.addRow(tr("Rep&ort"), m_customRows[1]);
    m_method->setObjectName("runMethod");
    m_method->setAlignment(Qt::AlignTop);
    m_method->setMinimumHeight(3 * fontMetrics().lineSpacing() + 4);
    rows.addRow(QString(), m_method);

    const auto addNumber = [&](const QString& label, QSpinBox* field, const QString& suffix, const QString& hint) {
        field->setSuffix(suffix);
        QWidget* line = widgetWith(row({field, {wrappedLabel(hint, "dim"), 1}}, {}, 10));
        line->setFocusProxy(field);
        rows.addRow(label, line);
        return line;
    };
    addNumber(tr("Time l&imit"), m_form->whole("testTimeout", m_plan.secondsPerTest, 0, 86400, tr("None")), tr(" s"),
              tr("A test that takes longer fails."));
    m_budgetRow = addNumber(tr("Time &budget"), m_form->whole("runBudget", m_plan.budgetSeconds, 0, 86400, tr("None")),
                            tr(" s"), tr("Failing tests are measured first, then those nearest to them."));
    addNumber(tr("&Reruns"), m_form->whole("reruns", m_plan.reruns, 0, 20), {},
              tr("They show whether a failing test passes alone. It still counts as failing."));
    rows.addRow(QString(), m_fetch = m_form->check("mayFetch", m_plan.mayFetch, {}));
}

RunPlan RunDialog::plan() const
{
    RunPlan plan = m_plan;
    plan.only = m_only;
    return plan;
}

void RunDialog::detect()
{
    const QString folder = typedPath(m_folder);
    refresh();
    if (!QFileInfo(folder).isDir())
        return m_method->setText(folder.isEmpty()
                                     ? tr("Choose a project, and Faultline will see how its tests are run.")
                                     : tr("There is no such folder."));
    m_method->setText(tr("Looking at the project…"));
    const auto work = [folder](const Task& task) {
        Detected found{detectPlans(folder, task)};
        if (found.plans.isEmpty())
            found.whyNone = whyNoPlan(folder, task);
        return found;
    };
    m_detection.start(work, [this, folder](const Detected& found) {
        m_runners->clear();
        for (const RunPlan& plan : found.plans)
            m_runners->addItem(tr("%1 (detected)").arg(runnerWithId(plan.runner)->title), plan.runner);
        m_known = found.plans;
        for (const Runner& runner : runners()) {
            if (m_runners->findData(runner.id) < 0)
                m_runners->addItem(runner.title, runner.id);
            m_known << RunPlan{QFileInfo(folder).canonicalFilePath(), runner.id};
        }
        const std::optional<RunPlan> last = rememberedPlan(folder);
        if (last)
            m_known.prepend(*last);
        chooseRunner(last || !found.plans.isEmpty() ? m_known.first().runner : fallbackRunner().id);
        if (!last && found.plans.isEmpty())
            m_method->setText(found.whyNone);
    });
}

void RunDialog::chooseRunner(const QString& id)
{
    m_plan = *std::ranges::find(m_known, id, &RunPlan::runner);
    m_runners->setCurrentIndex(m_runners->findData(id));
    m_method->setText(runnerWithId(id)->description);
    m_form->reload();
    refresh();
}

void RunDialog::followCommand(const QString& command)
{
    if (m_isRunnerChosen || !runnerWithId(m_plan.runner) || !m_plan.listCommand.isEmpty() ||
        !m_plan.reportPath.isEmpty())
        return;
    m_plan.runner = runnerOfCommand(command, m_known.first().runner);
    m_runners->setCurrentIndex(m_runners->findData(m_plan.runner));
    m_method->setText(runnerWithId(m_plan.runner)->description);
    refresh();
}

void RunDialog::refresh()
{
    const Runner* runner = runnerWithId(m_plan.runner);
    for (QWidget* field : std::as_const(m_customRows))
        m_form->rows().setRowVisible(field, runner && runner->takesAnyCommand);
    m_form->rows().setRowVisible(m_budgetRow, runner && runner->needsProcessPerTest);
    m_form->rows().setRowVisible(m_fetch, runner && !runner->downloads.isEmpty());
    if (runner)
        m_fetch->setText(tr("If %1 is missing, &download it into Faultline's cache").arg(runner->downloads));
    m_runners->setEnabled(runner);
    m_run->setEnabled(runner && !m_plan.command.trimmed().isEmpty());
}

} // namespace faultline
