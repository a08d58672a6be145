#include "llm/TrackRecord.h"

#include "support/Text.h"

#include <QSettings>

namespace faultline {
namespace {

/// The profile's weight counts as much as so many sure claims.
constexpr double strengthOfWeight = 3;
constexpr qsizetype bugsKept = 50;

/// A list of "BUG CLAIM RIGHT", under the profile's version.
QString keyOfRecord(const QString& profileId, const QString& model)
{
    return "profiles/" + profileId + "/record-" + fingerprintOf(model.toUtf8());
}

} // namespace

TrackRecord TrackRecord::of(const Profile& profile)
{
    TrackRecord record;
    if (profile.id.isEmpty())
        return record;
    for (const QString& entry : QSettings().value(keyOfRecord(profile.id, profile.title())).toStringList()) {
        ++record.bugs;
        record.claimed += std::clamp(entry.section(' ', -2, -2).toDouble(), 0.0, 1.0);
        record.right += entry.endsWith(" 1") ? 1 : 0;
    }
    return record;
}

void TrackRecord::add(const QString& profileId, const QString& model, const QString& bugId, double claim, bool wasRight)
{
    QSettings settings;
    if (profileId.isEmpty() || !settings.contains("profiles/" + profileId + "/version"))
        return;
    QStringList entries = settings.value(keyOfRecord(profileId, model)).toStringList();
    entries.removeIf([&](const QString& entry) { return entry.startsWith(bugId + ' '); });
    entries << bugId + ' ' + QString::number(claim) + (wasRight ? " 1" : " 0");
    settings.setValue(keyOfRecord(profileId, model), entries.mid(std::max<qsizetype>(0, entries.size() - bugsKept)));
}

double weightOf(const Profile& profile)
{
    const TrackRecord record = TrackRecord::of(profile);
    // A weight of 0 is the user's wish that the model only explain.
    if (record.bugs == 0 || profile.weight == 0)
        return profile.weight;
    return std::min(1.0, (strengthOfWeight * profile.weight + record.right) / (strengthOfWeight + record.claimed));
}

} // namespace faultline
