#pragma once

#include "learning/Rehearsal.h"
#include "session/Job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline {

class ErrandBar;
class Notebook;
class RowsModel;

/// Each solved bug's rank without an entry and with it: at once for a rule, and on request with a model.
class TrialPane : public QWidget {
    Q_OBJECT

public:
    TrialPane(Notebook& notebook, ErrandBar& errands);

    void setEntry(std::optional<Entry> entry);

Q_SIGNALS:
    void bugActivated(const QString& id);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void loadReplays();
    void tryWithModel();
    void present(const Rehearsal& rehearsal, const QString& summary, const QString& note = {});

    Notebook& m_notebook;
    ErrandBar& m_errands;
    std::optional<Entry> m_entry;
    std::optional<Replays> m_replays;
    QStringList m_problems;
    /// By the advice that was tried.
    QHash<QString, Rehearsal> m_withModel;
    QList<Rehearsal::Row> m_shown;
    Job m_loading;
    Job m_trying;
    QLabel* m_summary;
    QLabel* m_note;
    RowsModel* m_rows;
    QPushButton* m_askModel;
};

} // namespace faultline
