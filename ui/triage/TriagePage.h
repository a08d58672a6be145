#pragma once

#include "session/Job.h"

#include <QWidget>

class QSplitter;

namespace faultline {

class Session;
class SuspectsPane;

/// The workspace: failures and suspects, the source, and the selected stage.
class TriagePage : public QWidget {
    Q_OBJECT

public:
    explicit TriagePage(Session& session);

    SuspectsPane& suspects() const { return *m_suspects; }
    void saveLayout() const;
    void resetLayout();

Q_SIGNALS:
    void locateRequested();

private:
    void openChosenTest();

    Session& m_session;
    Job m_testSearch;
    SuspectsPane* m_suspects;
    QList<QSplitter*> m_splitters;
};

} // namespace faultline
