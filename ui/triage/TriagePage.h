#pragma once

#include "session/Job.h"

#include <QWidget>

class QSplitter;
class QTabWidget;

namespace faultline {

class ConfirmationPane;
struct Session;
class PinpointPane;
class SourcePane;
class Stepper;
class SuspectsPane;

/// The workspace: failures and suspects, the source, and the selected stage.
class TriagePage : public QWidget {
    Q_OBJECT

public:
    enum Detail { LineTests, TestLines, Calls, Notes, Values, History, ReportText };

    explicit TriagePage(Session& session);

    SuspectsPane& suspects() const { return *m_suspects; }
    SourcePane& source() const { return *m_source; }
    ConfirmationPane& confirmation() const { return *m_confirmation; }
    Stepper& stepper() const { return *m_stepper; }
    void showDetail(Detail detail);
    void saveLayout() const;
    void resetLayout();

Q_SIGNALS:
    void locateRequested();
    void runRequested();
    void solved(const QString& id, const QStringList& culprits);

private:
    QWidget* makeAnswerBar(PinpointPane* pinpoint);
    void openChosenTest();

    Session& m_session;
    Job m_testSearch;
    SuspectsPane* m_suspects;
    SourcePane* m_source;
    Stepper* m_stepper;
    ConfirmationPane* m_confirmation;
    QTabWidget* m_details;
    QList<QSplitter*> m_splitters;
};

} // namespace faultline
