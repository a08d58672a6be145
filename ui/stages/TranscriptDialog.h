#pragma once

#include "investigation/Investigation.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;

namespace faultline {

class ItemList;
class ModelController;
class PinpointController;
class RowsModel;
class StageController;

/// Every prompt and reply of the open investigation, word for word, and live while they arrive.
class TranscriptDialog : public QDialog {
    Q_OBJECT

public:
    /// It opens at the stage's last request.
    TranscriptDialog(StageController& stages, ModelController& model, PinpointController& pinpoint, Stage stage,
                     QWidget* parent);

private:
    void refresh();
    void showExchange();

    StageController& m_stages;
    ModelController& m_model;
    PinpointController& m_pinpoint;
    QList<std::pair<Stage, Exchange>> m_exchanges;
    int m_row = 0;
    RowsModel* m_rows;
    ItemList* m_list;
    QPlainTextEdit* m_prompt;
    QPlainTextEdit* m_reply;
    QLabel* m_facts;
    QPushButton* m_paste;
};

} // namespace faultline
