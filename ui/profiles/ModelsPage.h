#pragma once

#include <QWidget>

namespace faultline {

class InvestigationDocument;
class ItemList;
class ModelAccess;
class ProfileForm;
class RowsModel;
class StageController;

/// The user's model profiles. Changes are saved as they are made.
class ModelsPage : public QWidget {
    Q_OBJECT

public:
    ModelsPage(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages);

Q_SIGNALS:
    /// The open investigation has been handed to a model.
    void modelUsed();

private:
    QWidget* makeAddButton();
    void refill();
    void showProfile(const QString& id);

    ModelAccess& m_modelAccess;
    StageController& m_stages;
    RowsModel* m_rows;
    ItemList* m_list;
    ProfileForm* m_form;
    QWidget* m_editor;
    QWidget* m_introduction;
};

} // namespace faultline
