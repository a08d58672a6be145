#include "session/Examples.h"

#include "support/Application.h"
#include "support/Files.h"

#include <QCoreApplication>

namespace faultline {

const QList<BundledExample>& examples()
{
    static const QList<BundledExample> all = {{"lending", "Python"}, {"parcels", "Java"}, {"timetable", "C++"}};
    return all;
}

QString unpackExample(const QString& name)
{
    const QString folder = dataFolder() + "/examples/" + QCoreApplication::applicationVersion() + '/' + name;
    unpackResources(":/examples/" + name, folder);
    return folder;
}

} // namespace faultline
