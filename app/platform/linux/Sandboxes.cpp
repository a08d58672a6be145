#include "platform/linux/Sandboxes.h"

#include "platform/linux/Landlock.h"
#include "support/Error.h"
#include "support/Logging.h"
#include "support/Tr.h"

namespace faultline {

std::unique_ptr<ProjectSandbox> ProjectSandbox::open(const SandboxRequest& request, const Task& task)
{
    if (request.choices.isOff) {
        qCDebug(logSandbox) << "no sandbox, as the user chose: an unconfined copy of" << request.projectFolder;
        return openCopySandbox(request, std::nullopt);
    }
    const Bubblewrap bubblewrap(request.choices.allowsNetwork, task);
    if (bubblewrap.problem().isEmpty()) {
        if (auto layered = request.mayLayer ? openOverlaySandbox(request, bubblewrap, task) : nullptr) {
            qCDebug(logSandbox) << "bubblewrap with overlays on" << request.projectFolder;
            return layered;
        }
        qCDebug(logSandbox) << "bubblewrap with a copy of" << request.projectFolder;
        return openCopySandbox(request, bubblewrap);
    }
    if (Landlock::isAvailable()) {
        qCDebug(logSandbox) << "Landlock with a copy of" << request.projectFolder << "as" << bubblewrap.problem();
        return openCopySandbox(request, std::nullopt);
    }
    throw Error(ErrorCode::NoSandbox,
                Tr::tr("Changed code runs only in a sandbox, and this machine has none: %1, and Landlock is missing or "
                       "forbidden. Install bubblewrap and allow user namespaces, or use Linux 5.19 or later with "
                       "Landlock. To do without, at the risk of your files, give --no-sandbox or tick its box under "
                       "Choices.")
                    .arg(bubblewrap.problem()));
}

} // namespace faultline
