#pragma once

#include <QRegularExpression>

namespace faultline {

/// A regular expression that ignores letter case.
inline QRegularExpression inAnyCase(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace faultline
