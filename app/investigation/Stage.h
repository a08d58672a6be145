#pragma once

#include <QStringList>

#include <array>

namespace faultline {

enum class Stage { Review, Condensation, Confirmation };
inline constexpr std::array allStages = {Stage::Review, Stage::Condensation, Stage::Confirmation};

/// "review", "condensation", "confirmation", in the order of Stage.
const QStringList& stageIds();
QString nameOf(Stage stage);

} // namespace faultline
