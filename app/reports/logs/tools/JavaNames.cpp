#include "reports/logs/tools/JavaNames.h"

#include <QRegularExpression>

namespace faultline {

QString qualifiedByTrace(const QString& className, const QString& trace)
{
    static const QRegularExpression frame(R"(\bat (?:[\w.@-]*+/){0,2}((?:\w++\.)+?)([A-Z]\w*+)[.$])");
    const QString outermost = className.section('$', 0, 0);
    for (const QRegularExpressionMatch& match : frame.globalMatch(trace)) {
        if (match.capturedView(2) == outermost)
            return match.captured(1) + className;
    }
    return className;
}

} // namespace faultline
