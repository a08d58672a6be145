#include "teaching/MarkingDialog.h"

#include "common/Browse.h"
#include "common/Form.h"
#include "common/Widgets.h"
#include "support/Files.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace faultline {

MarkingDialog::MarkingDialog(QWidget* parent)
    : QDialog(parent), m_status(textViewer("markingStatus", tr("Result"))), m_mark(primaryButton({}, "mark"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Mark Hand-ins"));
    auto* form = new Form;
    const auto addPath = [form](const QString& label, QLineEdit* field, QFileDialog::FileMode mode) {
        field->setAccessibleName(label);
        form->rows().addRow(label, row({field, browseButton(field, mode, label)}));
    };
    addPath(tr("Answer key"), form->text("answerKey", m_key, tr("The file ending in .key.json, beside the homework")),
            QFileDialog::ExistingFile);
    addPath(tr("Hand-ins"), form->text("handIns", m_folder, tr("Their folder, or the path of an archive")),
            QFileDialog::Directory);
    m_status->setFont(font());
    m_status->setPlaceholderText(tr("A right line gets one point, and another line of the same method half a point. "
                                    "The table also has each student's explanations, and the hints that they opened. A "
                                    "hand-in can be edited, so that list is their own word."));
    QPushButton* close = button(tr("Close"), "closeMarking");
    m_mark->setDefault(true);
    setLayout(column({form, {m_status, 1}, row({nullptr, close, m_mark})}, {16, 16, 16, 14}, 10));
    resize(720, 360);

    connect(form, &Form::edited, this, [this] {
        m_job.cancel();
        m_marks.reset();
        refresh();
    });
    connect(m_mark, &QPushButton::clicked, this, [this] { m_marks ? askToSave() : mark(); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(&m_job, &Job::runningChanged, this, &MarkingDialog::refresh);
    connect(&m_job, &Job::progressed, m_status, &QPlainTextEdit::setPlainText);
    connect(&m_job, &Job::failed, m_status, &QPlainTextEdit::setPlainText);
    refresh();
}

void MarkingDialog::mark()
{
    m_job.start(
        [key = typedPath(m_key), folder = typedPath(m_folder)](const Task& task) {
            return markHandIns(key, folder, task);
        },
        [this](Marks marks) {
            m_status->setPlainText(
                (QStringList{marks.summary()} + marks.unread + QStringList{QString()} + marks.results).join('\n'));
            m_marks = std::move(marks);
        });
}

void MarkingDialog::askToSave()
{
    browseToSave(this, tr("Save the Marks"), tr("marks"), {"CSV (*.csv)"}, [this](const QString& path, int) {
        m_job.start([path, csv = m_marks->csv](const Task&) { writeAtomically(path, csv.toUtf8()); },
                    [this, path] { m_status->appendPlainText('\n' + tr("The marks are in %1.").arg(path)); });
    });
}

void MarkingDialog::refresh()
{
    m_mark->setText(m_marks ? tr("Save the CSV…") : tr("Mark"));
    m_mark->setEnabled(!m_job.isRunning() && !m_key.trimmed().isEmpty() && !m_folder.trimmed().isEmpty());
}

} // namespace faultline
