#pragma once

#include "ranking/Suspects.h"

#include <QJsonObject>

namespace faultline {

QJsonObject totalsAsJson(const Evidence& evidence);
/// What `inspect` prints.
QJsonObject evidenceAsJson(const Evidence& evidence);
QString evidenceAsText(const Evidence& evidence);

/// At a fixed precision that never rounds a score down to nothing.
QString formatScore(double score);
/// "3", or "=3" for a tie.
template <typename Ranked>
QString formatRank(const Ranked& ranked)
{
    return (ranked.isTied ? "=" : "") + QString::number(ranked.rank);
}

} // namespace faultline
