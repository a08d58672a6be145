#pragma once

#include "bug/Groups.h"
#include "ranking/Suspects.h"

#include <QUndoStack>

namespace faultline {

class InvestigationDocument;
class RankingController;

/// Rules code out and groups failures, as steps that can be undone. Each ranks again at once, and asks no model.
class TriageController : public QObject {
    Q_OBJECT

public:
    TriageController(InvestigationDocument& document, RankingController& ranking);

    QUndoStack& history() { return m_history; }
    /// Rules out the chosen suspect's line, method, class or file, and goes on to the next suspect.
    void dismiss(Level level);
    /// Takes back whatever rules out the chosen suspect.
    void reinstate();
    void regroup(const QString& title, const Grouping& grouping);

private:
    void changeDismissed(const QString& title, const QStringList& dismissed);
    void applyGrouping(const Grouping& grouping);
    void goToNextRow();

    InvestigationDocument& m_document;
    RankingController& m_ranking;
    QUndoStack m_history;
    /// The row to go to once the suspects have been ranked again.
    std::optional<size_t> m_nextRow;
};

} // namespace faultline
