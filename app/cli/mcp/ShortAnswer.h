#pragma once

#include <QJsonObject>

namespace faultline::mcp {

/// Of compact JSON: some 3,000 to 4,000 tokens. Clients divert longer results to a file, or cut them blindly.
inline constexpr qsizetype maxAnswerBytes = 12'000;

/// An answer that fits is given as it is. Any other loses detail, the least useful first, and gains the key `omitted`,
/// which says for each place how much is left: {"failures": "the first 5 of 312 items"}.
QJsonObject shortAnswer(QJsonObject answer);

} // namespace faultline::mcp
