#include "llm/Profiles.h"
#include "support/Settings.h"

#include <QSettings>

namespace faultline {
namespace {

constexpr int formatVersion = 1;

template <typename Visitor>
void forEachField(auto& profile, Visitor visit)
{
    visit("name", profile.name);
    visit("provider", profile.provider);
    visit("endpoint", profile.endpoint);
    visit("model", profile.model);
    visit("contextTokens", profile.contextTokens);
    visit("concurrency", profile.concurrency);
    visit("timeoutSeconds", profile.timeoutSeconds);
    visit("promptPrice", profile.promptPrice);
    visit("replyPrice", profile.replyPrice);
    visit("maxCost", profile.maxCost);
    visit("maxTokens", profile.maxTokens);
    visit("weight", profile.weight);
    visit("writesSummaries", profile.writesSummaries);
    visit("keyOrigin", profile.keyOrigin);
    visit("isManaged", profile.isManaged);
    visit("serverProgram", profile.serverProgram);
    visit("serverModel", profile.serverModel);
}

QString consentFor(const Profile& profile, const QString& projectFolder)
{
    return profile.origin() + ' ' + projectFolder;
}

} // namespace

QList<Profile> savedProfiles()
{
    QSettings settings;
    settings.beginGroup("profiles");
    QList<Profile> profiles;
    for (const QString& id : settings.childGroups()) {
        settings.beginGroup(id);
        if (settings.value("version").toInt() <= formatVersion)
            forEachField(profiles.emplace_back(Profile{id}), readingFrom(settings));
        settings.endGroup();
    }
    return profiles;
}

void saveProfile(const Profile& profile)
{
    QSettings settings;
    settings.beginGroup("profiles/" + profile.id);
    settings.setValue("version", formatVersion);
    forEachField(profile, writingTo(settings));
}

void removeProfile(const QString& id)
{
    QSettings().remove("profiles/" + id);
}

std::optional<Profile> chosenProfile()
{
    const QList<Profile> profiles = savedProfiles();
    const auto chosen = std::ranges::find(profiles, QSettings().value("models/chosen").toString(), &Profile::id);
    return chosen == profiles.end() ? std::nullopt : std::optional(*chosen);
}

void chooseProfile(const QString& id)
{
    QSettings().setValue("models/chosen", id);
}

bool hasConsent(const Profile& profile, const QString& projectFolder)
{
    return !profile.isRemote() ||
           QSettings().value("models/consents").toStringList().contains(consentFor(profile, projectFolder));
}

void giveConsent(const Profile& profile, const QString& projectFolder)
{
    QSettings settings;
    settings.setValue("models/consents", settings.value("models/consents").toStringList()
                                             << consentFor(profile, projectFolder));
}

void forgetConsents()
{
    QSettings().remove("models/consents");
}

} // namespace faultline
