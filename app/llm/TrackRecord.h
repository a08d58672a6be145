#pragma once

#include "llm/Profile.h"

namespace faultline {

/// How a saved profile's model has done on solved bugs where its first pick was not the built-in one. Agreeing with
/// the ranker shows nothing. It is kept with the profile, for each model's name.
struct TrackRecord {
    int bugs = 0;
    int right = 0;
    /// The sum of the chances that it gave those picks.
    double claimed = 0;

    static TrackRecord of(const Profile& profile);
    /// It takes the place of an earlier entry for that bug. Nothing is kept for a profile that has been removed.
    static void add(const QString& profileId, const QString& model, const QString& bugId, double claim, bool wasRight);
};

/// The part of its claims that the model is expected to make good: the profile's weight at first, and then its record.
double weightOf(const Profile& profile);

} // namespace faultline
