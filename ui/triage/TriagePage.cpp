#include "triage/TriagePage.h"

#include "common/Widgets.h"
#include "session/Session.h"
#include "source/TestCode.h"
#include "stages/CondensationPane.h"
#include "stages/ConfirmationPane.h"
#include "stages/ModelBar.h"
#include "stages/ReviewPane.h"
#include "stages/Stepper.h"
#include "triage/FailuresPane.h"
#include "triage/LineTestsPane.h"
#include "triage/SourcePane.h"
#include "triage/SuspectsPane.h"
#include "stages/PinpointPane.h"

#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>

namespace faultline {
namespace {

/// The widget at `stretched` takes the spare room.
QSplitter* splitter(const char* name, Qt::Orientation orientation, const QList<QWidget*>& widgets, int stretched)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    for (QWidget* widget : widgets)
        splitter->addWidget(widget);
    splitter->setStretchFactor(stretched, 1);
    splitter->setCollapsible(stretched, false);
    return splitter;
}

} // namespace

TriagePage::TriagePage(Session& session) : m_session(session), m_suspects(new SuspectsPane(session))
{
    auto* stepper = new Stepper(session);
    auto* modelBar = new ModelBar(session);
    auto* source = new SourcePane(session);
    auto* stagePanes = new QStackedWidget;
    stagePanes->addWidget(new ReviewPane(session));
    stagePanes->addWidget(new CondensationPane(session));
    stagePanes->addWidget(new ConfirmationPane(session));
    auto* pinpoint = new PinpointPane(session);
    stagePanes->addWidget(pinpoint);
    m_splitters = {splitter("lists", Qt::Vertical, {new FailuresPane(session), m_suspects}, 1),
                   splitter("code", Qt::Vertical, {source, new LineTestsPane(session)}, 0)};
    m_splitters << splitter("columns", Qt::Horizontal, {m_splitters[0], m_splitters[1], stagePanes}, 1);
    setLayout(column({stepper, modelBar, {m_splitters.last(), 1}}, {}, 0));
    setFocusProxy(m_suspects);
    resetLayout();
    for (QSplitter* each : m_splitters)
        each->restoreState(QSettings().value("window/" + each->objectName()).toByteArray());

    connect(stepper, &Stepper::stageShown, modelBar, &ModelBar::setStage);
    const auto showPane = [this, stagePanes](int index) {
        stagePanes->setCurrentIndex(index);
        if (const QList<int> sizes = m_splitters.last()->sizes(); isVisible() && sizes.last() == 0)
            m_splitters.last()->setSizes({sizes[0], sizes[1] - 320, 320});
    };
    connect(stepper, &Stepper::stageShown, this, [showPane](Stage stage) { showPane(int(stage)); });
    connect(stepper, &Stepper::pinpointShown, this, [showPane, stagePanes, pinpoint] {
        showPane(stagePanes->indexOf(pinpoint));
        pinpoint->setFocus();
    });
    connect(&session, &Session::opened, stepper, [this, stepper] {
        m_testSearch.cancel();
        stepper->showStage(Stage::Confirmation);
    });
    connect(m_suspects, &SuspectsPane::suspectChosen, stepper, [stepper] { stepper->showStage(Stage::Confirmation); });
    connect(m_suspects, &SuspectsPane::suspectActivated, source, qOverload<>(&QWidget::setFocus));
    connect(source, &SourcePane::locateRequested, this, &TriagePage::locateRequested);
    connect(&session.selection(), &Selection::testChosen, this, [this, stepper] {
        stepper->showStage(Stage::Review);
        openChosenTest();
    });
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
    m_splitters[0]->setSizes({165, 560});
    m_splitters[1]->setSizes({600, 135});
    m_splitters[2]->setSizes({300, 600, 320});
}

void TriagePage::openChosenTest()
{
    const int test = m_session.selection().test();
    m_testSearch.start(
        [investigation = *m_session.investigation(), test](const Task&) {
            const Bug& bug = investigation.bug();
            const Symptom* symptom = bug.symptomOf(test);
            const MethodRef method =
                symptom ? symptom->testMethod : TestCode(bug.sources()).methodOf(bug.evidence().tests[test]);
            if (method)
                return Location{method.file->path,
                                symptom && symptom->failingLine ? symptom->failingLine : method->line};
            return symptom && !symptom->frames.isEmpty() ? symptom->frames.first().location() : Location();
        },
        [this](const Location& location) {
            if (location.isValid())
                m_session.selection().goTo(location);
        });
}

} // namespace faultline
