#pragma once

#include "llm/Profile.h"

namespace faultline {

// Profiles live in the user's settings and nowhere else, so that a cloned repository cannot choose an endpoint.

QList<Profile> savedProfiles();
/// Adds it, or replaces the one with its id. Keys that a later version wrote are kept.
void saveProfile(const Profile& profile);
void removeProfile(const QString& id);

} // namespace faultline
