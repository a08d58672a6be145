#include "investigation/saving/ReceivedFolder.h"

#include "support/Application.h"

namespace faultline {

QString receivedFolder()
{
    return dataFolder() + "/received/";
}

bool isReceived(const QString& projectFolder)
{
    return projectFolder.startsWith(receivedFolder());
}

} // namespace faultline
