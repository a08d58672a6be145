#pragma once

#include "common/Form.h"
#include "llm/Provider.h"
#include "session/Job.h"

class QComboBox;
class QLabel;

namespace faultline {

class ServerPanel;

/// One profile's settings, with the means to try them.
class ProfileForm : public Form {
    Q_OBJECT

public:
    ProfileForm();

    const Profile& profile() const { return m_profile; }
    void setProfile(const Profile& profile);
    ServerPanel& server() { return *m_server; }

private:
    void addConnection();
    void addLimits();
    void adapt();
    void saveKey();
    void listModels();
    void testConnection();
    void withProvider(const std::function<void(std::shared_ptr<Provider>)>& use);

    Profile m_profile;
    Job m_job;
    ServerPanel* m_server;
    QLineEdit* m_endpoint = nullptr;
    QLineEdit* m_key = nullptr;
    QComboBox* m_model = nullptr;
    QLabel* m_status;
    QLabel* m_about;
    QLabel* m_endpointLabel = nullptr;
    QLabel* m_record = nullptr;
    QList<QWidget*> m_forServers;
    QList<QWidget*> m_forManaged;
    QList<QWidget*> m_forOthers;
};

} // namespace faultline
