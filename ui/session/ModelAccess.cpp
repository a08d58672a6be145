#include "session/ModelAccess.h"

#include "investigation/Investigation.h"
#include "llm/Keys.h"
#include "llm/Profiles.h"

namespace faultline {

ModelAccess::ModelAccess() : m_profiles(savedProfiles()) {}

const Profile* ModelAccess::profile(const QString& id) const
{
    const auto found = std::ranges::find(m_profiles, id, &Profile::id);
    return found == m_profiles.end() ? nullptr : &*found;
}

const Profile* ModelAccess::profileOf(const Investigation* investigation) const
{
    if (!investigation || !usesModel(investigation->settings().engine))
        return nullptr;
    return profile(investigation->settings().profile);
}

void ModelAccess::save(const Profile& profile)
{
    saveProfile(profile);
    m_profiles = savedProfiles();
    Q_EMIT profilesChanged();
}

void ModelAccess::remove(const QString& id)
{
    const QString keyOrigin = profile(id) ? profile(id)->keyOrigin : QString();
    removeProfile(id);
    m_profiles = savedProfiles();
    if (!keyOrigin.isEmpty() && !std::ranges::count(m_profiles, keyOrigin, &Profile::keyOrigin))
        storeKey(keyOrigin, {}, this, [](const QString&) {});
    Q_EMIT profilesChanged();
}

} // namespace faultline
