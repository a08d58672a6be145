#include "source/ChangeSet.h"

#include "source/Encoding.h"
#include "source/SourceTree.h"
#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

namespace faultline {

void ChangeSet::edit(const QString& projectFolder, const SourceFile& file, const QByteArray& text)
{
    write(file.path, withSourceText(bytesOnDisk(projectFolder, file), text));
}

QByteArray bytesOnDisk(const QString& projectFolder, const SourceFile& file)
{
    const QByteArray bytes = readBytes(projectFolder + '/' + file.path, SourceTree::maxFileBytes);
    if (sourceTextOf(bytes) != file.text)
        throw Error(ErrorCode::Conflict,
                    Tr::tr("%1 has changed since it was read. Run the tests again first.").arg(file.path));
    return bytes;
}

} // namespace faultline
