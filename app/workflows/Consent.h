#pragma once

#include "llm/Provider.h"

namespace faultline {

// The one gate between a project and a model. Consent is kept in the user's settings, by project and destination.

enum class Consent { NotAsked, Given, Refused };

/// A model on this machine needs none, so for that it is Given.
Consent consentOf(const Profile& profile, const QString& projectFolder);
void setConsent(const Profile& profile, const QString& projectFolder, Consent consent);
void forgetConsents();

/// Naming a model on the command line is consent for that run, unless the user has refused before.
enum class ModelChosen { InWindow, OnCommandLine };

/// A provider that checks the consent before each request. Throws an Error if there is none now, or if the profile
/// cannot be used.
std::shared_ptr<Provider> providerForProject(const Profile& profile, const QString& key, const QString& projectFolder,
                                             ModelChosen chosen);

} // namespace faultline
