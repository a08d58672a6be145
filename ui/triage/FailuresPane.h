#pragma once

#include "bug/Groups.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace faultline {

class InvestigationDocument;
class ItemList;
class TestListModel;
class TriageController;

/// The failing tests by group, and the choice of the group to investigate.
class FailuresPane : public QWidget {
    Q_OBJECT

public:
    FailuresPane(InvestigationDocument& document, TriageController& triage);

private:
    void refill();
    void focusOn(int choice);
    /// Adds an action that edits the grouping, given the names of the selected tests.
    void addEdit(const QString& text, const char* name, void (Grouping::*edit)(const QStringList&));

    InvestigationDocument& m_document;
    TriageController& m_triage;
    std::vector<Group> m_groups;
    std::optional<Grouping> m_shown;
    QLabel* m_count;
    QComboBox* m_focus;
    TestListModel* m_model;
    ItemList* m_list;
};

} // namespace faultline
