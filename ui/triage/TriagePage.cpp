#include "triage/TriagePage.h"

#include "common/Widgets.h"
#include "session/Session.h"
#include "source/TestCode.h"
#include "stages/CondensationPane.h"
#include "stages/ConfirmationPane.h"
#include "stages/FailurePage.h"
#include "stages/ModelBar.h"
#include "stages/PinpointPane.h"
#include "stages/ReviewPane.h"
#include "stages/Stepper.h"
#include "triage/AnswerBar.h"
#include "triage/CallsPane.h"
#include "triage/FailuresPane.h"
#include "triage/HistoryPane.h"
#include "triage/LineTestsPane.h"
#include "triage/NotesPane.h"
#include "triage/RememberOffer.h"
#include "triage/ReportTextPane.h"
#include "triage/SourcePane.h"
#include "triage/SuspectsPane.h"
#include "triage/TestLinesPane.h"
#include "triage/ValuesPane.h"

#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace faultline {
namespace {

/// The widget at `stretched` takes the spare room.
QSplitter* splitter(const char* name, Qt::Orientation orientation, const QList<QWidget*>& widgets, int stretched)
{
    auto* splitter = thinSplitter(orientation);
    splitter->setObjectName(name);
    for (QWidget* widget : widgets)
        splitter->addWidget(widget);
    splitter->setStretchFactor(stretched, 1);
    splitter->setCollapsible(stretched, false);
    return splitter;
}

} // namespace

TriagePage::TriagePage(Session& session)
    : m_session(session), m_suspects(new SuspectsPane(session.document, session.stages, session.triage)),
      m_source(new SourcePane(session.document, session.edits)),
      m_stepper(new Stepper(session.document, session.stages, session.model, session.pinpoint)),
      m_confirmation(new ConfirmationPane(session.document, session.triage)), m_details(new QTabWidget)
{

    auto* modelBar =
        new ModelBar(session.document, session.modelAccess, session.stages, session.model, session.pinpoint);
    m_details->setDocumentMode(true);
    m_details->tabBar()->setObjectName("detailTabs");
    m_details->tabBar()->setAccessibleName(tr("Details"));
    m_details->tabBar()->setDrawBase(false);
    m_details->addTab(new LineTestsPane(session.document), tr("Line's tests"));
    m_details->addTab(new TestLinesPane(session.document), tr("Test's lines"));
    m_details->addTab(new CallsPane(session.document), tr("Calls"));
    m_details->addTab(new NotesPane(session.document), tr("Notes"));
    auto* values = new ValuesPane(session.document);
    m_details->addTab(values, tr("Values"));
    m_details->addTab(new HistoryPane(session.document, *m_source), tr("History"));
    m_details->addTab(makeReportTextPane(session.document), tr("Report"));
    connect(values, &ValuesPane::filled, this, [this] {
        if (m_details->currentIndex() == LineTests)
            m_details->setCurrentIndex(Values);
    });
    auto* stagePanes = new QStackedWidget;
    stagePanes->addWidget(new ReviewPane(session.document));
    stagePanes->addWidget(new CondensationPane(session.document, session.status));
    connect(m_confirmation, &ConfirmationPane::solved, this, &TriagePage::solved);
    stagePanes->addWidget(m_confirmation);
    auto* pinpoint = new PinpointPane(session.document, session.pinpoint);
    stagePanes->addWidget(pinpoint);
    m_splitters = {splitter("lists", Qt::Vertical, {new FailuresPane(session.document, session.triage), m_suspects}, 1),
                   splitter("code", Qt::Vertical, {m_source, m_details}, 0)};
    m_splitters << splitter("columns", Qt::Horizontal, {m_splitters[0], m_splitters[1], stagePanes}, 1);
    setLayout(column(
        {makeAnswerBar(pinpoint), m_stepper, modelBar, {m_splitters.last(), 1}, new RememberOffer(session.document)},
        {}, 0));
    passFocus(this, m_suspects);
    resetLayout();
    for (QSplitter* each : m_splitters)
        each->restoreState(QSettings().value("window/" + each->objectName()).toByteArray());

    connect(m_stepper, &Stepper::stageShown, modelBar, &ModelBar::setStage);
    const auto showPane = [this, stagePanes](int index) {
        stagePanes->setCurrentIndex(index);
        if (const QList<int> sizes = m_splitters.last()->sizes(); isVisible() && sizes.last() == 0)
            m_splitters.last()->setSizes({sizes[0], sizes[1] - 320, 320});
    };
    connect(m_stepper, &Stepper::stageShown, this, [showPane](Stage stage) { showPane(int(stage)); });
    connect(m_stepper, &Stepper::pinpointShown, this, [showPane, stagePanes, pinpoint] {
        showPane(stagePanes->indexOf(pinpoint));
        pinpoint->setFocus();
    });
    connect(&session.document, &InvestigationDocument::opened, m_stepper, [this] {
        m_testSearch.cancel();
        if (!m_session.document.opening().continuesRun)
            m_details->setCurrentIndex(m_session.document.notes().text.isEmpty() ? LineTests : Notes);
        m_stepper->showStage(Stage::Confirmation);
    });
    connect(m_suspects, &SuspectsPane::suspectChosen, m_stepper, [this] {
        m_stepper->showStage(Stage::Confirmation);
        if (m_details->currentIndex() == TestLines)
            m_details->setCurrentIndex(LineTests);
    });
    connect(m_suspects, &SuspectsPane::suspectActivated, m_source, qOverload<>(&QWidget::setFocus));
    connect(m_source, &SourcePane::locateRequested, this, &TriagePage::locateRequested);
    connect(&session.document.selection(), &Selection::testChosen, this, [this] {
        m_stepper->showStage(Stage::Review);
        const bool hasLines = m_session.document.investigation()->wholeRun().evidence().hasPerTestCoverage();
        if (m_details->currentIndex() != ReportText)
            m_details->setCurrentIndex(hasLines ? TestLines : ReportText);
        openChosenTest();
    });
    // A test that is found late must not pull the user away from where they have gone since.
    connect(&session.document.selection(), &Selection::locationChanged, &m_testSearch, &Job::cancel);
}

QWidget* TriagePage::makeAnswerBar(PinpointPane* pinpoint)
{
    auto* bar = new AnswerBar(m_session.document, m_session.pinpoint, m_session.fixes);
    connect(bar, &AnswerBar::solved, this, &TriagePage::solved);
    connect(bar, &AnswerBar::placeShown, this, [this](bool isGuess) {
        if (isGuess)
            Q_EMIT m_suspects->suspectChosen();
        else
            m_stepper->showPinpoint();
        m_suspects->scrollToChosen();
        m_source->setFocus();
    });
    connect(bar, &AnswerBar::stepRequested, this, [this, pinpoint](TriageAnswer::NextStep step) {
        if (step == TriageAnswer::RunTests) {
            Q_EMIT runRequested();
        } else if (step == TriageAnswer::TryEdit) {
            m_source->startEditing();
        } else {
            pinpoint->startIfShown();
            m_stepper->showPinpoint();
        }
    });
    return bar;
}

void TriagePage::showDetail(Detail detail)
{
    if (m_splitters[1]->sizes().last() == 0)
        m_splitters[1]->setSizes({560, 175});
    m_details->setCurrentIndex(detail);
    m_details->currentWidget()->setFocus();
}

void TriagePage::saveLayout() const
{
    for (const QSplitter* each : m_splitters) {
        if (each->sizes().first() + each->sizes().last() > 0)
            QSettings().setValue("window/" + each->objectName(), each->saveState());
    }
}

void TriagePage::resetLayout()
{
    m_splitters[0]->setSizes({215, 480});
    m_splitters[1]->setSizes({560, 175});
    m_splitters[2]->setSizes({335, 580, 300});
}

void TriagePage::openChosenTest()
{
    const int test = m_session.document.selection().test();
    m_testSearch.start(
        [investigation = *m_session.document.investigation(), test](const Task&) {
            const Bug& bug = investigation.wholeRun();
            if (const Symptom* symptom = bug.symptomOf(test))
                return placeOfFailure(*symptom);
            const MethodRef method = TestCode(bug.sources()).methodOf(bug.evidence().tests[test]);
            return method ? Location{method.file->path, method->line} : Location();
        },
        [this](const Location& location) {
            if (location.isValid())
                m_session.document.selection().goTo(location);
        });
}

} // namespace faultline
