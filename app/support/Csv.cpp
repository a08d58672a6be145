#include "support/Csv.h"

#include "support/Text.h"

namespace faultline {

QString csvCell(const QString& raw)
{
    QString text = withoutControlCodes(raw);
    if (const QString start = text.trimmed().left(1); !start.isEmpty() && QString("=+-@").contains(start))
        text.prepend('\'');
    return text.isEmpty() ? text : '"' + text.replace('"', "\"\"") + '"';
}

} // namespace faultline
