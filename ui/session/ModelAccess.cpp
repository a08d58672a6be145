#include "session/ModelAccess.h"

#include "llm/Keys.h"
#include "llm/Profiles.h"
#include "workflows/Consent.h"

namespace faultline {

ModelAccess::ModelAccess(QObject* parent) : QObject(parent), m_profiles(savedProfiles()) {}

const Profile* ModelAccess::profile(const QString& id) const
{
    const auto found = std::ranges::find(m_profiles, id, &Profile::id);
    return found == m_profiles.end() ? nullptr : &*found;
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

void ModelAccess::open(Profile profile, const QString& projectFolder, const QString& sample,
                       std::shared_ptr<Budget> budget, const Ready& ready)
{
    if (const QString problem = profile.problem(); !problem.isEmpty())
        return Q_EMIT failed(problem);
    if (!budget) {
        budget = std::make_shared<Budget>();
        profile.maxCost = profile.maxTokens = 0;
    }
    const auto useKey = [this, profile, projectFolder, budget, ready, attempt = ++m_attempt](const QString& key) {
        try {
            if (attempt == m_attempt)
                ready(std::make_shared<Conversation>(
                    providerForProject(profile, key, projectFolder, ModelChosen::InWindow), budget));
        } catch (const Error& error) {
            Q_EMIT failed(error.message());
        }
    };
    if (consentOf(profile, projectFolder) == Consent::Given)
        return findKey(profile, this, useKey);
    Q_EMIT consentNeeded(profile, sample, [this, profile, projectFolder, useKey](bool agrees) {
        setConsent(profile, projectFolder, agrees ? Consent::Given : Consent::Refused);
        if (agrees)
            findKey(profile, this, useKey);
    });
}

} // namespace faultline
