#pragma once

#include "collect/RunPlan.h"

namespace faultline {

/// What the user last ran, from the user's own settings.
std::optional<RunPlan> rememberedPlan(const QString& projectFolder);
void rememberPlan(const RunPlan& plan);
void forgetPlan(const QString& projectFolder);

/// Notes in the user's cache which command wrote a folder's reports. A report never holds a command: it may come from
/// anyone, and go to anyone.
void rememberCommand(const RunPlan& plan, const QString& outputFolder);
/// A plan with the command that wrote this report or folder, if that was on this machine.
std::optional<RunPlan> planThatWrote(const QString& projectFolder, const QString& reports);

} // namespace faultline
