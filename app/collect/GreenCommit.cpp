#include "collect/GreenCommit.h"

#include "git/Repository.h"
#include "support/Application.h"

#include <QSettings>

namespace faultline {

void rememberGreenCommit(const QString& projectFolder, const Task& task)
{
    if (const QString head = Repository(projectFolder).headIfKnown(task); !head.isEmpty())
        QSettings().setValue(settingsGroupOf(projectFolder) + "/greenCommit", head);
}

QString lastGreenCommit(const QString& projectFolder)
{
    return QSettings().value(settingsGroupOf(projectFolder) + "/greenCommit").toString();
}

} // namespace faultline
