#pragma once

#include <QJsonObject>

namespace faultline {

/// Two windows have each changed a state from encodeState, starting at `base`. Each change of one alone is kept. Where
/// both changed the same thing, the lines of notes and the items of lists are united, and otherwise `mine` wins.
QJsonObject mergeStates(const QJsonObject& base, const QJsonObject& mine, const QJsonObject& theirs);

} // namespace faultline
