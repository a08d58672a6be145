#include "teaching/LessonBar.h"

#include "common/Widgets.h"
#include "session/ImportController.h"
#include "session/InvestigationDocument.h"
#include "teaching/GradeLabel.h"
#include "teaching/RunSteps.h"

#include <QPushButton>

#include <QToolButton>

namespace faultline {

LessonBar::LessonBar(InvestigationDocument& document, ImportController& imports)
    : m_document(document), m_imports(imports), m_title(new ElidedLabel("heading")), m_text(wrappedLabel()),
      m_answer(wrappedLabel({}, "notice")), m_grade(new GradeLabel),
      m_check(button(tr("Check the Chosen Line"), "checkLine")),
      m_reveal(button(tr("Reveal the Answer"), "revealAnswer")), m_back(button(tr("Back"), "previousStep")),
      m_next(primaryButton({}, "nextStep"))
{
    setObjectName("lessonBar");
    m_title->setObjectName("lessonTitle");
    m_text->setObjectName("lessonText");
    m_answer->setObjectName("lessonAnswer");
    QToolButton* close = iconButton("close", tr("Close"), "closeLesson");
    setLayout(column({row({{m_title, 1}, m_check, m_reveal, m_back, m_next, close}), m_text, m_grade, m_answer},
                     {12, 6, 8, 8}, 4));
    hide();

    connect(close, &QToolButton::clicked, this, &LessonBar::end);
    connect(m_check, &QPushButton::clicked, this, &LessonBar::check);
    connect(&m_job, &Job::failed, m_text, &QLabel::setText);
    connect(m_reveal, &QPushButton::clicked, this, &LessonBar::reveal);
    connect(m_back, &QPushButton::clicked, this, [this] { showStep(m_step - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        if (m_step + 1 < m_lesson.steps.size())
            showStep(m_step + 1);
        else
            end();
    });
    connect(&imports, &ImportController::started, this, [this] { m_awaited.reset(); });
    connect(&document, &InvestigationDocument::aboutToOpen, this, [this] {
        m_exercise = {};
        leave();
    });
    connect(&document, &InvestigationDocument::notesChanged, this, &LessonBar::followNotes);
    // The first step sets the selection before the ranking could put it on the answer.
    connect(&document, &InvestigationDocument::placeRestored, this, [this] {
        const std::optional<Lesson> lesson = std::exchange(m_awaited, {});
        if (!lesson)
            return;
        if (!lesson->savedRun.isEmpty())
            return stepThroughRun(lesson->title);
        m_lesson = *lesson;
        showStep(0);
    });
}

void LessonBar::start(const Lesson& lesson)
{
    if (lesson.savedRun.isEmpty())
        m_imports.openUntouchedExample(lesson.example);
    else
        m_imports.import({{}, {lesson.savedRun}});
    m_awaited = lesson;
}

void LessonBar::stepThroughRun(const QString& title)
{
    // At once, as the triage page would show the answer meanwhile.
    m_lesson = {title, {}, {{.text = tr("Reading the run…"), .page = PageId::Reading}}};
    showStep(0);
    m_job.start(
        [investigation = *m_document.investigation()](const Task& task) { return stepsThrough(investigation, task); },
        [this](const QList<Lesson::Step>& steps) {
            m_lesson.steps = steps;
            showStep(0);
        });
}

void LessonBar::leave()
{
    m_job.cancel();
    hide();
    Q_EMIT taskChanged(!m_exercise.isEmpty());
    Q_EMIT answerHiddenChanged(false);
}

void LessonBar::end()
{
    leave();
    if (m_lesson.steps[m_step].page == PageId::Reading)
        Q_EMIT pageRequested(PageId::Triage);
}

void LessonBar::check()
{
    const Location pick = m_document.selection().location();
    if (!pick.isValid())
        return;
    m_job.start([bug = m_document.investigation()->sharedBug(), fault = m_lesson.steps[m_step].answerPlace,
                 pick](const Task&) { return ExerciseSolution::of({fault}, bug->sources()).gradeOf(pick); },
                [this, pick](Grade grade) { m_grade->showGrade(pick, grade); });
}

void LessonBar::followNotes()
{
    const Exercise& exercise = m_document.notes().exercise;
    if (exercise == m_exercise)
        return;
    m_exercise = exercise;
    if (exercise.isEmpty())
        return end();
    const QString where =
        exercise.fault.isValid() ? tr("The fault is at %1.").arg(linkTo(exercise.fault).text) : QString();
    m_lesson = {tr("Exercise"),
                {},
                {{.text = exercise.task.isEmpty() ? tr("Where is the bug?") : exercise.task,
                  .answer = (where + ' ' + exercise.answer).trimmed(),
                  .answerPlace = exercise.fault,
                  .asksForLine = exercise.fault.isValid()}}};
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
    m_grade->hide();
    m_check->setVisible(step.asksForLine);
    m_reveal->setVisible(!step.answer.isEmpty() || std::ranges::any_of(step.passages, &Lesson::Passage::isAnswer));
    m_back->setVisible(count > 1);
    m_back->setEnabled(index > 0);
    m_next->setVisible(count > 1);
    m_next->setText(index + 1 < count ? tr("Next") : tr("Finish"));
    show();
    Q_EMIT taskChanged(true);
    Q_EMIT answerHiddenChanged(step.page == PageId::Reading);
    Q_EMIT passagesChanged(step.passages, false);
    Q_EMIT pageRequested(step.page);
    if (step.place.isValid())
        m_document.selection().goTo(step.place);
    if (step.stage)
        Q_EMIT stageRequested(*step.stage);
}

void LessonBar::reveal()
{
    const Lesson::Step& step = m_lesson.steps[m_step];
    showIfAny(m_answer, step.answer);
    Q_EMIT passagesChanged(step.passages, true);
    m_reveal->hide();
    if (m_step + 1 == m_lesson.steps.size())
        Q_EMIT answerHiddenChanged(false);
    if (step.answerPlace.isValid())
        m_document.selection().goTo(step.answerPlace);
}

} // namespace faultline
