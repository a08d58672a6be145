#pragma once

#include "llm/Conversation.h"

#include <QObject>

namespace faultline {

/// The window's way to the user's models: their profiles, the consent to send code, the key, and what is spent.
class ModelAccess : public QObject {
    Q_OBJECT

public:
    using Ready = std::function<void(const std::shared_ptr<Conversation>&)>;

    explicit ModelAccess(QObject* parent = nullptr);

    const QList<Profile>& profiles() const { return m_profiles; }
    /// Null if it has been removed.
    const Profile* profile(const QString& id) const;
    void save(const Profile& profile);
    void remove(const QString& id);

    /// Calls `ready` once the user agrees to where the project's code goes, unless `abandon` comes first.
    /// `sample` is a prompt to show them. Without a `budget` there is no cap.
    void open(Profile profile, const QString& projectFolder, const QString& sample, std::shared_ptr<Budget> budget,
              const Ready& ready);
    void abandon() { ++m_attempt; }

Q_SIGNALS:
    void profilesChanged();
    /// Call `answer` if the user agrees or refuses.
    void consentNeeded(const faultline::Profile& profile, const QString& sample,
                       const std::function<void(bool agrees)>& answer);
    void failed(const QString& message);

private:
    QList<Profile> m_profiles;
    int m_attempt = 0;
};

} // namespace faultline
