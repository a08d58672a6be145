#pragma once

#include <QString>

#include <stdexcept>

namespace faultline {

/// What kind of thing went wrong. Code decides by this, never by the message, which is translated.
enum class ErrorCode {
    /// The command line is wrong.
    Usage,
    /// What was asked for makes no sense, or lacks something.
    BadRequest,
    /// The request is sound, but there is nothing to work on, such as no failing test.
    NothingToDo,
    /// A file, folder, commit or name does not exist.
    NotFound,
    CannotRead,
    CannotWrite,
    /// A file is cut off, damaged or of an unknown format.
    BadInput,
    /// A later release wrote the file.
    NewerFormat,
    /// Past one of the limits on size or nesting.
    TooLarge,
    /// Somebody else has changed the file, or is changing it.
    Conflict,
    ToolMissing,
    ToolFailed,
    /// A helper must be downloaded, and the user has not allowed that.
    DownloadNotAllowed,
    NoSandbox,
    /// The user has not agreed to send the project to this model.
    NoConsent,
    ModelFailed,
    /// A shorter prompt may do. Any other failure of a model would meet the next request too.
    PromptTooLong,
    TimedOut,
    Cancelled,
    OutOfMemory,
    /// A fault of Faultline's own, or of a library.
    Internal,
};

/// A failure that is shown to the user: the message is translated and names the cause.
class Error : public std::runtime_error {
public:
    Error(ErrorCode code, const QString& message);

    ErrorCode code() const { return m_code; }
    QString message() const { return QString::fromUtf8(what()); }
    /// The same, with the name of the file that it concerns in front.
    Error about(const QString& path) const { return {m_code, path + ": " + message()}; }

private:
    ErrorCode m_code;
};

// `cause` is the system's word for it.
Error cannotOpen(const QString& path, const QString& cause);
Error cannotWrite(const QString& path, const QString& cause);

Error notOwnFile(const QString& path);

// The caller adds the file's name with `about`.
Error newerFormat();
Error cutOffOrDamaged();

/// The exception that is being handled, whatever its type, as an Error.
Error currentError();

} // namespace faultline
