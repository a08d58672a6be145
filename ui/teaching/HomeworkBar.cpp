#include "teaching/HomeworkBar.h"

#include "common/Backticks.h"
#include "common/Browse.h"
#include "common/Widgets.h"
#include "session/HomeworkDocument.h"

#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpression>

namespace faultline {

HomeworkBar::HomeworkBar(HomeworkDocument& document)
    : m_document(document), m_title(new ElidedLabel("heading", Qt::ElideRight)), m_task(wrappedLabel()),
      m_exercises(new QComboBox), m_student(new QLineEdit)
{
    setObjectName("homeworkBar");
    m_task->setObjectName("homeworkTask");
    m_exercises->setObjectName("exerciseChoice");
    m_exercises->setAccessibleName(tr("Exercise"));
    m_exercises->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_student->setObjectName("studentName");
    m_student->setAccessibleName(tr("Your name"));
    m_student->setPlaceholderText(tr("Your name, for the hand-in"));
    m_student->setMaxLength(200);
    m_student->setMinimumWidth(120);
    QPushButton* next = button(tr("Next"), "nextExercise");
    QPushButton* save = button(tr("Save the Hand-in…"), "saveHandIn");
    setLayout(column({row({m_exercises, next, {m_title, 2}, {m_student, 1}, save}, {}, 8), m_task}, {12, 6, 8, 8}, 4));

    connect(&document, &HomeworkDocument::opened, this, [this] { m_student->setText(m_document.handIn().student); });
    connect(&document, &HomeworkDocument::exerciseChanged, this, &HomeworkBar::refresh);
    connect(&document, &HomeworkDocument::answerChanged, this, &HomeworkBar::refresh);
    connect(&document, &HomeworkDocument::exerciseChanged, next,
            [this, next] { next->setEnabled(m_document.exercise() + 1 < m_document.homework().exercises.size()); });
    connect(m_exercises, &QComboBox::activated, &document, &HomeworkDocument::chooseExercise);
    connect(next, &QPushButton::clicked, this, [this] { m_document.chooseExercise(m_document.exercise() + 1); });
    connect(m_student, &QLineEdit::textEdited, &document, &HomeworkDocument::setStudent);
    connect(save, &QPushButton::clicked, this, &HomeworkBar::askToSave);
}

void HomeworkBar::refresh()
{
    const Homework& homework = m_document.homework();
    m_title->setText(homework.title);
    m_exercises->clear();
    for (const HandIn::Answer& answer : m_document.handIn().answers) {
        const QString name = tr("Exercise %1 of %2").arg(m_exercises->count() + 1).arg(homework.exercises.size());
        m_exercises->addItem(answer.pick.isValid() ? tr("%1, answered").arg(name) : name);
    }
    m_exercises->setCurrentIndex(m_document.exercise());
    QString task = withQuotedCode(homework.exercises[m_document.exercise()].task.left(1500));
    if (task.isEmpty())
        task = tr(
            "Find the line that makes these tests fail. Click it in the source, pick it, and explain what is wrong.");
    if (homework.exercises.size() > 1 && !m_document.solution())
        task += ' ' + tr("The source may hold the faults of other exercises too.");
    m_task->setText(task);
}

void HomeworkBar::askToSave()
{
    const HandIn& handIn = m_document.handIn();
    if (handIn.student.isEmpty()) {
        m_task->setText(tr("Type your name first, so that your teacher knows whose hand-in this is."));
        return m_student->setFocus();
    }
    const QString name =
        QString(handIn.title + ' ' + handIn.student)
            .replace(QRegularExpression(R"([^\w-]+)", QRegularExpression::UseUnicodePropertiesOption), "-");
    browseToSave(this, tr("Save the Hand-in"), name.right(100),
                 {tr("Faultline hand-in") + " (*" + handInExtension + ')'}, [this](const QString& path, int) {
                     refresh();
                     m_document.saveHandIn(path);
                 });
}

} // namespace faultline
