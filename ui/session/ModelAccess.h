#pragma once

#include "llm/Profile.h"

#include <QObject>

namespace faultline {

class Investigation;

/// The user's model profiles, and the window's part in reaching one: asking for consent, and telling what went wrong.
class ModelAccess : public QObject {
    Q_OBJECT

public:
    ModelAccess();

    const QList<Profile>& profiles() const { return m_profiles; }
    /// Null if it has been removed.
    const Profile* profile(const QString& id) const;
    /// Null unless there is an investigation, its engine uses a model, and that model's profile exists.
    const Profile* profileOf(const Investigation* investigation) const;
    void save(const Profile& profile);
    void remove(const QString& id);

Q_SIGNALS:
    void profilesChanged();
    /// Call `answer` if the user agrees or refuses.
    void consentNeeded(const faultline::Profile& profile, const QString& sample,
                       const std::function<void(bool agrees)>& answer);
    void failed(const QString& message);

private:
    QList<Profile> m_profiles;
};

} // namespace faultline
