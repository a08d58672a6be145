#include "support/Files.h"

#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDateTime>
#include <QDirIterator>
#include <QSaveFile>

namespace faultline {

QByteArray readBytes(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw cannotOpen(path, file.errorString());
    if (file.size() > maxBytes)
        throw Error(ErrorCode::TooLarge,
                    Tr::tr("%1: it is larger than the limit of %2 KB.").arg(path, grouped(maxBytes >> 10)));
    return file.read(file.size());
}

QString readText(const QString& path, qint64 maxBytes)
{
    return decodeText(readBytes(path, maxBytes));
}

void writeAtomically(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    // Qt 6.4's commit overlooks a failure to flush, and would put a cut-off file in place.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        throw cannotWrite(path, file.errorString());
}

void unpackResources(const QString& resourceFolder, const QString& folder)
{
    for (QDirIterator files(resourceFolder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString source = files.next();
        if (const QString copy = folder + source.mid(resourceFolder.size()); !QFile::exists(copy))
            writeAtomically(copy, readBytes(source, files.fileInfo().size()));
    }
}

QByteArray stampOf(const QFileInfoList& files)
{
    QByteArray stamp;
    for (const QFileInfo& file : files) {
        stamp += file.fileName().toUtf8() + ' ' + QByteArray::number(file.size()) + ' ' +
                 QByteArray::number(file.metadataChangeTime().toMSecsSinceEpoch()) + '\n';
    }
    return stamp;
}

void removeFile(const QString& path)
{
    if (QFile file(path); file.exists() && !file.remove())
        throw Error(ErrorCode::CannotWrite, Tr::tr("%1: it cannot be removed (%2).").arg(path, file.errorString()));
}

bool isFileOfKind(const QString& path, const QString& ending, QByteArrayView start)
{
    QFile file(path);
    return QFileInfo(path).isFile() && (path.endsWith(ending, Qt::CaseInsensitive) ||
                                        (file.open(QIODevice::ReadOnly) && file.read(start.size()) == start));
}

QByteArrayView mappedBytes(QFile& file)
{
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return {bytes, bytes ? file.size() : 0};
}

} // namespace faultline
