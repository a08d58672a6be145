#include "collect/RecordedNames.h"

#include "support/Text.h"

#include <QRegularExpression>

namespace faultline {

QString cleanName(const QString& name)
{
    return withoutControlCodes(name.simplified()).replace(QChar::ByteOrderMark, ' ').simplified();
}

QString recordedName(const TestCase& test)
{
    return cleanName(test.fullName());
}

bool isTestOrSubtest(const QString& name, const QString& test)
{
    return name == test || name.startsWith(test + '/');
}

bool standForEachOther(const QString& one, const QString& other)
{
    return isTestOrSubtest(one, other) || isTestOrSubtest(other, one);
}

QString escapedForPattern(QString name)
{
    static const QRegularExpression special(R"(([\\.+*?()|\[\]{}^$]))");
    return name.replace(special, R"(\\1)");
}

} // namespace faultline
