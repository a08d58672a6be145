#include "llm/Profiles.h"
#include "support/Settings.h"

#include <QSettings>

namespace faultline {
namespace {

constexpr int formatVersion = 2;
constexpr double usualWeightOfVersion1 = 0.5;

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
    visit("headers", profile.headers);
}

} // namespace

QList<Profile> savedProfiles()
{
    QSettings settings;
    settings.beginGroup("profiles");
    QList<Profile> profiles;
    for (const QString& id : settings.childGroups()) {
        settings.beginGroup(id);
        if (const int version = settings.value("version").toInt(); version <= formatVersion) {
            Profile& profile = profiles.emplace_back(Profile{id});
            forEachField(profile, readingFrom(settings));
            if (version < 2 && profile.weight == usualWeightOfVersion1 && (profile.isRemote() || profile.isExchange()))
                profile.weight = Profile().weight;
        }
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

} // namespace faultline
