#pragma once

#include "evaluation/Plots.h"
#include "session/Job.h"
#include "session/WriteQueue.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStandardItemModel;
class QTableView;

namespace faultline {

class InvestigationDocument;
class ItemList;
class MemoryDocument;
class PlotView;
class WorkStatus;

/// Charts of the open investigation, of the project's memory, and of saved evaluations.
class InsightsPage : public QWidget {
    Q_OBJECT

public:
    enum Chart { Formulas, Funnel, Stages, Time, Cost, Memory, Runs };

    InsightsPage(InvestigationDocument& document, MemoryDocument& memory, WorkStatus& status);

    void showChart(Chart chart);

Q_SIGNALS:
    /// With the selection at what was clicked.
    void stageRequested(faultline::Stage stage);
    void memoryRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void present(Plot plot);
    void navigate(int series, int category);
    void askToSave();

    InvestigationDocument& m_document;
    MemoryDocument& m_memory;
    Job m_job;
    WriteQueue m_writing;
    Chart m_chart = Formulas;
    QStringList m_runs;
    /// The project's solved bugs, once they have been ranked.
    std::optional<Replays> m_replays;
    ItemList* m_list;
    QLabel* m_note;
    QPushButton* m_open;
    QPushButton* m_save;
    PlotView* m_view;
    QStandardItemModel* m_values;
    QTableView* m_table;
};

} // namespace faultline
