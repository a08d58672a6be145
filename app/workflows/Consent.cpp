#include "workflows/Consent.h"

#include "support/Tr.h"

#include <QFileInfo>
#include <QSettings>

namespace faultline {
namespace {

// Each is a list of "DESTINATION FOLDER".
const QString givenKey = QStringLiteral("models/consents");
const QString refusedKey = QStringLiteral("models/refusals");

QString destinationAsWord(const Profile& profile)
{
    return profile.isCommand() ? "command:" + QString::fromLatin1(QUrl::toPercentEncoding(profile.destination()))
                               : profile.destination();
}

bool isAbout(const QString& item, const Profile& profile, const QString& projectFolder)
{
    const auto real = [](const QString& folder) {
        return QFileInfo::exists(folder) ? QFileInfo(folder).canonicalFilePath() : folder;
    };
    return item.section(' ', 0, 0) == destinationAsWord(profile) && real(item.section(' ', 1)) == real(projectFolder);
}

class GatedProvider : public Provider {
public:
    GatedProvider(std::shared_ptr<Provider> provider, QString projectFolder, ModelChosen chosen)
        : Provider(provider->profile()), m_provider(std::move(provider)), m_folder(std::move(projectFolder)),
          m_chosen(chosen)
    {
        check();
    }

    Capacity capacity(const Task& task) override { return m_provider->capacity(task); }

    ModelReply complete(const ModelRequest& request, const Listener& listener, const Task& task) override
    {
        check();
        return m_provider->complete(request, listener, task);
    }

private:
    void check() const
    {
        const Consent consent = consentOf(profile(), m_folder);
        if (consent == Consent::Refused)
            throw ModelError(Tr::tr("You chose not to send %1 to %2. To change that, agree when the window asks, or "
                                    "press Forget Consents on its Models page.")
                                 .arg(m_folder, profile().destination()),
                             ErrorCode::NoConsent);
        if (consent == Consent::NotAsked && m_chosen == ModelChosen::InWindow)
            throw ModelError(Tr::tr("You have not agreed to send %1 to %2.").arg(m_folder, profile().destination()),
                             ErrorCode::NoConsent);
    }

    const std::shared_ptr<Provider> m_provider;
    const QString m_folder;
    const ModelChosen m_chosen;
};

} // namespace

Consent consentOf(const Profile& profile, const QString& projectFolder)
{
    const auto isListed = [&](const QString& key) {
        return std::ranges::any_of(QSettings().value(key).toStringList(),
                                   [&](const QString& item) { return isAbout(item, profile, projectFolder); });
    };
    if (!profile.isRemote() || isListed(givenKey))
        return Consent::Given;
    return isListed(refusedKey) ? Consent::Refused : Consent::NotAsked;
}

void setConsent(const Profile& profile, const QString& projectFolder, Consent consent)
{
    QSettings settings;
    for (const auto& [key, meaning] : {std::pair(givenKey, Consent::Given), {refusedKey, Consent::Refused}}) {
        QStringList items = settings.value(key).toStringList();
        items.removeIf([&](const QString& item) { return isAbout(item, profile, projectFolder); });
        if (consent == meaning)
            items << destinationAsWord(profile) + ' ' + projectFolder;
        settings.setValue(key, items);
    }
}

void forgetConsents()
{
    QSettings settings;
    settings.remove(givenKey);
    settings.remove(refusedKey);
}

std::shared_ptr<Provider> providerForProject(const Profile& profile, const QString& key, const QString& projectFolder,
                                             ModelChosen chosen)
{
    return std::make_shared<GatedProvider>(makeProvider(profile, key), projectFolder, chosen);
}

} // namespace faultline
