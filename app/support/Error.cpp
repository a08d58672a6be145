#include "support/Error.h"

#include "support/Logging.h"
#include "support/Task.h"
#include "support/Tr.h"

namespace faultline {

Error::Error(ErrorCode code, const QString& message) : std::runtime_error(message.toStdString()), m_code(code)
{
    // Many are caught and become a warning or a fallback, so this is the one place where all can be seen.
    qCDebug(logErrors).noquote() << message.section('\n', 0, 0);
}

Error cannotOpen(const QString& path, const QString& cause)
{
    return {ErrorCode::CannotRead, Tr::tr("%1: it cannot be opened (%2).").arg(path, cause)};
}

Error cannotWrite(const QString& path, const QString& cause)
{
    return {ErrorCode::CannotWrite, Tr::tr("%1: it cannot be written (%2).").arg(path, cause)};
}

Error notOwnFile(const QString& path)
{
    return {ErrorCode::BadRequest,
            Tr::tr("%1 cannot be changed, as it is not among the project's own files.").arg(path)};
}

Error newerFormat()
{
    return {ErrorCode::NewerFormat, Tr::tr("it was written by a newer Faultline. Upgrade to open it.")};
}

Error cutOffOrDamaged()
{
    return {ErrorCode::BadInput, Tr::tr("it is cut off or damaged.")};
}

Error currentError()
{
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const Cancelled&) {
        return {ErrorCode::Cancelled, Tr::tr("Cancelled.")};
    } catch (const std::bad_alloc&) {
        return {ErrorCode::OutOfMemory, Tr::tr("There is not enough memory.")};
    } catch (const std::exception& error) {
        return {ErrorCode::Internal, QString::fromUtf8(error.what())};
    }
}

} // namespace faultline
