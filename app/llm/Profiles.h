#pragma once

#include "llm/Profile.h"

#include <optional>

namespace faultline {

// Profiles live in the user's settings and nowhere else, so that a cloned repository cannot choose an endpoint.

QList<Profile> savedProfiles();
/// Adds it, or replaces the one with its id. Keys that a later version wrote are kept.
void saveProfile(const Profile& profile);
void removeProfile(const QString& id);

/// The one last chosen in the window.
std::optional<Profile> chosenProfile();
void chooseProfile(const QString& id);

/// Whether the user has agreed to send this project's code where the profile leads. A local model needs no consent.
bool hasConsent(const Profile& profile, const QString& projectFolder);
void giveConsent(const Profile& profile, const QString& projectFolder);
void forgetConsents();

} // namespace faultline
