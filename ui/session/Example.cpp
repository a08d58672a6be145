#include "session/Example.h"

#include "support/Application.h"
#include "support/Files.h"

#include <QCoreApplication>

namespace faultline {

const QList<Example>& examples()
{
    static const QList<Example> all = {{"lending", "Python"}, {"parcels", "Java"}, {"timetable", "C++"}};
    return all;
}

QString unpackExample(const QString& name)
{
    const QString folder = dataFolder() + "/examples/" + QCoreApplication::applicationVersion() + '/' + name;
    unpackResources(":/examples/" + name, folder);
    return folder;
}

} // namespace faultline
