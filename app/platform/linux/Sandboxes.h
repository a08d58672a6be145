#pragma once

#include "platform/ProjectSandbox.h"
#include "platform/linux/Bubblewrap.h"

namespace faultline {

// The kinds among which ProjectSandbox::open chooses.

/// Null if the project cannot be layered.
std::unique_ptr<ProjectSandbox> openOverlaySandbox(const SandboxRequest& request, const Bubblewrap& bubblewrap,
                                                   const Task& task);
/// With no `bubblewrap`, Landlock confines it, unless the sandbox is off.
std::unique_ptr<ProjectSandbox> openCopySandbox(const SandboxRequest& request, std::optional<Bubblewrap> bubblewrap);

} // namespace faultline
