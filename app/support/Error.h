#pragma once

#include <QString>

#include <stdexcept>

namespace faultline {

/// A failure that is shown to the user: the message is translated and names the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace faultline
