#pragma once

#include "investigation/Investigation.h"

#include <QJsonObject>

namespace faultline {

/// What `inspect` prints.
QJsonObject evidenceAsJson(const Evidence& evidence);
QString evidenceAsText(const Evidence& evidence);

/// What `locate` prints. All stages must have run.
QJsonObject suspectsAsJson(const Investigation& investigation, const std::vector<Suspect>& suspects,
                           const QStringList& moreWarnings = {});
QString suspectsAsText(const Investigation& investigation, const std::vector<Suspect>& suspects);

/// At a fixed precision that never rounds a score down to nothing.
QString formatScore(double score);
/// "3", or "=3" for a tie.
QString formatRank(const Suspect& suspect);

} // namespace faultline
