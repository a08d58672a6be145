#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace faultline {

class InvestigationDocument;
class ItemList;
class StageController;
class SuspectListModel;
class TriageController;

/// The ranking, with its level and filter.
class SuspectsPane : public QWidget {
    Q_OBJECT

public:
    SuspectsPane(InvestigationDocument& document, StageController& stages, TriageController& triage);

    void focusFilter();
    /// The list follows the selection without scrolling, so that the leaders stay in sight.
    void scrollToChosen();
    /// Chooses the next suspect (1) or the one before (-1).
    void step(int direction);

Q_SIGNALS:
    void suspectChosen();
    void suspectActivated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refill();
    void showState();
    void followSelection();

    InvestigationDocument& m_document;
    StageController& m_stages;
    QComboBox* m_level;
    QLineEdit* m_filter;
    QToolButton* m_onlyChanged;
    QLabel* m_stale;
    QLabel* m_meaning;
    SuspectListModel* m_model;
    ItemList* m_list;
};

} // namespace faultline
