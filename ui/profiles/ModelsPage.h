#pragma once

#include <QWidget>

namespace faultline {

class ItemList;
class ProfileForm;
class RowsModel;
class Session;

/// The user's model profiles. Changes are saved as they are made.
class ModelsPage : public QWidget {
    Q_OBJECT

public:
    explicit ModelsPage(Session& session);

Q_SIGNALS:
    /// The open investigation has been handed to a model.
    void modelUsed();

private:
    QWidget* makeAddButton();
    void refill();
    void showProfile(const QString& id);

    Session& m_session;
    RowsModel* m_rows;
    ItemList* m_list;
    ProfileForm* m_form;
    QWidget* m_editor;
    QWidget* m_introduction;
};

} // namespace faultline
