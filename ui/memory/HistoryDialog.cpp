#include "memory/HistoryDialog.h"

#include "common/Form.h"
#include "common/Widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace faultline {

HistoryDialog::HistoryDialog(const QString& projectFolder, QWidget* parent) : QDialog(parent), m_chosen{{projectFolder}}
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Find Past Bugs"));
    auto* form = new Form;
    form->rows().addRow(tr("Test command"), form->text("historyCommand", m_command));
    form->rows().addRow(tr("Bugs"), form->whole("historyBugs", m_bugs, 1, 1000));
    form->rows().addRow(tr("Minutes at most"), form->whole("historyMinutes", m_minutes, 0, 10000, tr("no limit")));
    form->rows().addRow({}, form->check("historyFetch", m_chosen.plan.mayFetch,
                                        tr("Download a coverage tool into Faultline's cache, if one is needed")));
    form->rows().addRow(
        {}, form->check("historyNetwork", m_chosen.plan.sandbox.allowsNetwork, tr("Let the tests use the network")));
    QPushButton* start = primaryButton(tr("Start"), "startHistory");
    QPushButton* cancel = button(tr("Cancel"), "cancelHistory");
    start->setDefault(true);
    setLayout(column({wrappedLabel(tr("Faultline undoes the newest fixes in the git history one by one, and runs the "
                                      "tests. If some then fail, that is a solved bug. It all happens in a sandbox, "
                                      "so your files stay as they are.")),
                      form, row({nullptr, cancel, start})},
                     {16, 16, 16, 16}, 12));
    resize(640, heightForWidth(640));

    const auto refresh = [this, start] { start->setEnabled(!m_command.trimmed().isEmpty()); };
    connect(form, &Form::edited, this, refresh);
    connect(start, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    form->reload();
    refresh();
    m_detection.start([projectFolder](const Task& task) { return choosePlan({projectFolder}, task); },
                      [this, form, refresh](const std::optional<ChosenPlan>& found) {
                          if (!found || !m_command.isEmpty())
                              return;
                          const RunPlan ticked = std::exchange(m_chosen, *found).plan;
                          m_chosen.plan.mayFetch = m_chosen.plan.mayFetch || ticked.mayFetch;
                          m_chosen.plan.sandbox = ticked.sandbox;
                          m_command = m_chosen.plan.command;
                          form->reload();
                          refresh();
                      });
}

MemoryWork HistoryDialog::work() const
{
    return {.title = tr("Find past bugs"),
            .work = [asked = HistoryRequest{m_chosen, {m_bugs, 60 * m_minutes}}, command = m_command.trimmed()](
                        const std::shared_ptr<Conversation>&, LearningSchedule, const Task& task) {
                HistoryRequest request = asked;
                if (const RunPlan& shown = asked.chosen.plan; command != shown.command) {
                    request.chosen =
                        choosePlan({.projectFolder = shown.projectFolder, .command = command}, task).value();
                    request.chosen.plan.mayFetch = shown.mayFetch;
                    request.chosen.plan.sandbox = shown.sandbox;
                }
                const HistoryResult result = recordHistory(request, task);
                MemoryWork::Outcome outcome{result.summary + ' ' + result.warnings.value(0).left(300)};
                // With nothing to deliver, the bar offers to go on.
                if (result.bugs.ending != HistoryBugs::OutOfTime)
                    outcome.deliver = [] {};
                return outcome;
            }};
}

} // namespace faultline
