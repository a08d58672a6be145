#include "teaching/LessonBar.h"

#include "common/Widgets.h"
#include "session/ImportController.h"
#include "session/InvestigationDocument.h"

#include <QPushButton>

#include <QToolButton>

namespace faultline {

LessonBar::LessonBar(InvestigationDocument& document, ImportController& imports)
    : m_document(document), m_imports(imports), m_title(new ElidedLabel("heading")), m_text(wrappedLabel()),
      m_answer(wrappedLabel({}, "notice")), m_reveal(button(tr("Reveal the Answer"), "revealAnswer")),
      m_back(button(tr("Back"), "previousStep")), m_next(primaryButton({}, "nextStep"))
{
    setObjectName("lessonBar");
    m_title->setObjectName("lessonTitle");
    m_text->setObjectName("lessonText");
    m_answer->setObjectName("lessonAnswer");
    QToolButton* close = iconButton("close", tr("Close"), "closeLesson");
    setLayout(column({row({{m_title, 1}, m_reveal, m_back, m_next, close}), m_text, m_answer}, {12, 6, 8, 8}, 4));
    hide();

    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_reveal, &QPushButton::clicked, this, &LessonBar::reveal);
    connect(m_back, &QPushButton::clicked, this, [this] { showStep(m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_step + 1 < m_lesson.steps.size())
            showStep(m_step + 1);
        else
            hide();
    });
    connect(&imports, &ImportController::started, this, [this] { m_awaited.reset(); });
    connect(&document, &InvestigationDocument::opened, this, [this] {
        m_exercise = {};
        hide();
    });
    connect(&document, &InvestigationDocument::notesChanged, this, &LessonBar::followNotes);
    // The first step sets the selection before the ranking could put it on the answer.
    connect(&document, &InvestigationDocument::placeRestored, this, [this] {
        if (m_awaited) {
            m_lesson = *m_awaited;
            m_awaited.reset();
            showStep(0);
        }
    });
}

void LessonBar::start(const Lesson& lesson)
{
    m_imports.openExample(lesson.example);
    m_awaited = lesson;
}

void LessonBar::followNotes()
{
    const Exercise& exercise = m_document.notes().exercise;
    if (exercise == m_exercise)
        return;
    m_exercise = exercise;
    if (exercise.isEmpty())
        return hide();
    const QString where =
        exercise.fault.isValid() ? tr("The fault is at %1.").arg(linkTo(exercise.fault).text) : QString();
    m_lesson = {tr("Exercise"),
                {},
                {{.text = exercise.task.isEmpty() ? tr("Where is the bug?") : exercise.task,
                  .answer = (where + ' ' + exercise.answer).trimmed(),
                  .answerPlace = exercise.fault}}};
    showStep(0);
}

void LessonBar::showStep(int index)
{
    m_step = index;
    const Lesson::Step step = m_lesson.steps[index];
    const qsizetype count = m_lesson.steps.size();
    m_title->setText(count > 1 ? tr("%1 · step %2 of %3").arg(m_lesson.title).arg(index + 1).arg(count)
                               : m_lesson.title);
    m_text->setText(step.text);
    m_answer->clear();
    m_answer->hide();
    m_reveal->setVisible(!step.answer.isEmpty());
    m_back->setVisible(count > 1);
    m_back->setEnabled(index > 0);
    m_next->setVisible(count > 1);
    m_next->setText(index + 1 < count ? tr("Next") : tr("Finish"));
    show();
    Q_EMIT pageRequested(step.page);
    if (step.place.isValid())
        m_document.selection().goTo(step.place);
    if (step.stage)
        Q_EMIT stageRequested(*step.stage);
}

void LessonBar::reveal()
{
    const Lesson::Step& step = m_lesson.steps[m_step];
    m_answer->setText(step.answer);
    m_answer->show();
    m_reveal->hide();
    if (step.answerPlace.isValid())
        m_document.selection().goTo(step.answerPlace);
}

} // namespace faultline
