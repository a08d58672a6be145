#pragma once

#include <QSettings>

namespace faultline {

// Visitors of a value's fields, so that one list of keys serves both ways.

/// A field that the settings lack keeps its value.
inline auto readingFrom(const QSettings& settings)
{
    return [&settings]<typename Value>(const char* key, Value& value) {
        value = settings.value(key, value).template value<Value>();
    };
}

inline auto writingTo(QSettings& settings)
{
    return [&settings](const char* key, const auto& value) { settings.setValue(key, value); };
}

} // namespace faultline
