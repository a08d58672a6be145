#pragma once

#include "llm/Profile.h"

#include <QObject>

namespace faultline {

// The keychain files a key under its origin, so a profile whose endpoint changes cannot send it elsewhere.
// Call these on the main thread. `done` is called there, perhaps at once, unless `context` has gone.

/// The key in the variable that the provider's own tools read. It serves only the provider's own service.
QString keyFromEnvironment(const Profile& profile);

/// From the keychain or, for the provider's own service, the environment. Empty if there is none.
void findKey(const Profile& profile, QObject* context, const std::function<void(const QString& key)>& done);

/// An empty key is removed. With no keychain the key lasts until the program ends, and `done` is told why.
void storeKey(const QString& origin, const QString& key, QObject* context,
              const std::function<void(const QString& problem)>& done);

} // namespace faultline
