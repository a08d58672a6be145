#include "teaching/PickPane.h"

#include "common/Widgets.h"
#include "session/HomeworkDocument.h"
#include "teaching/GradeLabel.h"
#include "triage/SourcePreview.h"

#include <QPlainTextEdit>

namespace faultline {

PickPane::PickPane(HomeworkDocument& document, const SourcePreview& source)
    : m_document(document), m_source(source), m_pick(primaryButton({}, "pickLine")), m_picked(button({}, "pickedLine")),
      m_check(button(tr("Check"), "checkPick")), m_solution(button(tr("Show the Answer"), "showSolution")),
      m_explanation(new QPlainTextEdit), m_grade(new GradeLabel)
{
    m_grade->setObjectName("pickGrade");
    m_picked->setFlat(true);
    m_picked->setMinimumWidth(80);
    m_picked->setToolTip(tr("Go to your pick"));
    m_explanation->setObjectName("explanation");
    m_explanation->setAccessibleName(tr("Your explanation"));
    m_explanation->setPlaceholderText(tr("Explain what is wrong with that line, and how it makes the tests fail."));
    m_explanation->setTabChangesFocus(true);
    m_explanation->setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
    setLayout(column({m_grade, row({m_pick, m_picked, nullptr, m_check, m_solution}), m_explanation}, headerMargins));

    connect(&document, &HomeworkDocument::exerciseChanged, this, &PickPane::load);
    connect(m_pick, &QPushButton::clicked, this, [this] {
        HandIn::Answer answer = m_document.answer();
        answer.pick = m_source.place();
        m_document.setAnswer(answer);
        load();
    });
    connect(m_explanation, &QPlainTextEdit::textChanged, this, [this] {
        // So that no hand-in grows past what marking reads.
        constexpr qsizetype longestExplanation = 20000;
        HandIn::Answer answer = m_document.answer();
        answer.explanation = m_explanation->toPlainText().left(longestExplanation);
        m_document.setAnswer(answer);
        if (answer.explanation.size() == longestExplanation)
            load();
    });
    connect(m_picked, &QPushButton::clicked, this, [this] { Q_EMIT placeRequested(m_document.answer().pick); });
    connect(m_check, &QPushButton::clicked, this, [this] {
        m_grade->showGrade(m_document.answer().pick, m_document.solution()->gradeOf(m_document.answer().pick));
    });
    connect(m_solution, &QPushButton::clicked, this, &PickPane::solutionRequested);
}

void PickPane::load()
{
    const HandIn::Answer& answer = m_document.answer();
    m_picked->setText(answer.pick.isValid() ? tr("Your pick: %1").arg(linkTo(answer.pick).text.replace('&', "&&"))
                                            : tr("No pick yet"));
    m_picked->setEnabled(answer.pick.isValid());
    m_check->setVisible(m_document.solution().has_value());
    m_check->setEnabled(answer.pick.isValid());
    m_solution->setVisible(m_document.solution().has_value());
    m_grade->hide();
    if (const QSignalBlocker notAnEdit(m_explanation); m_explanation->toPlainText() != answer.explanation)
        m_explanation->setPlainText(answer.explanation);
    followSource();
}

void PickPane::followSource()
{
    m_pick->setText(tr("Pick Line %1").arg(m_source.place().line));
    m_pick->setEnabled(m_source.place().isValid());
}

} // namespace faultline
