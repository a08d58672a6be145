#include "support/Archive.h"

#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QFile>
#include <QSaveFile>

#include <archive.h>
#include <archive_entry.h>

namespace faultline {
namespace {

constexpr int maxDepth = 4;
constexpr qint64 maxUnpackedBytes = qint64(64) << 30;
/// Counting up to the limit above takes a minute, so what swells as no real report does is refused sooner.
constexpr qint64 maxSwelling = 1000;
constexpr qint64 harmlessBytes = 512 << 20;
constexpr size_t pieceBytes = 1 << 17;

/// An Error whose message already starts with a file's name.
struct NamedError : Error {
    explicit NamedError(const Error& error) : Error(error) {}
};

using Visitor = std::function<void(Input&, bool)>;

bool isPacked(const QByteArray& head)
{
    for (const char* magic : {"PK\x03\x04", "PK\x05\x06", "\x1f\x8b", "\x28\xb5\x2f\xfd", "\xfd\x37zXZ"}) {
        if (head.startsWith(magic))
            return true;
    }
    // The digit is the size of bzip2's blocks.
    if (head.startsWith("BZh") && head.mid(4, 6) == "1AY&SY")
        return true;
    return head.mid(257, 5) == "ustar" && head.left(257).contains('\0');
}

/// libarchive reading from an Input.
class Unpacker {
public:
    explicit Unpacker(Input& input) : m_input(input)
    {
        for (auto* support :
             {archive_read_support_filter_gzip, archive_read_support_filter_zstd, archive_read_support_filter_xz,
              archive_read_support_filter_bzip2, archive_read_support_format_zip_streamable,
              archive_read_support_format_tar, archive_read_support_format_raw, archive_read_support_format_empty})
            support(m_archive.get());
        check(archive_read_open(m_archive.get(), this, nullptr, &Unpacker::feed, nullptr));
    }

    archive_entry* nextFile()
    {
        archive_entry* entry = nullptr;
        while (check(archive_read_next_header(m_archive.get(), &entry)) != ARCHIVE_EOF) {
            if (archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry))
                return entry;
        }
        return nullptr;
    }

    /// False for a single compressed file.
    bool hasNames() const { return archive_format(m_archive.get()) != ARCHIVE_FORMAT_RAW; }

    QByteArrayView read()
    {
        return {m_piece.data(), check(archive_read_data(m_archive.get(), m_piece.data(), m_piece.size()))};
    }

private:
    static la_ssize_t feed(archive*, void* self, const void** data)
    {
        auto& unpacker = *static_cast<Unpacker*>(self);
        try {
            const QByteArrayView piece = unpacker.m_input.readPiece();
            *data = piece.data();
            return piece.size();
        } catch (...) {
            // Exceptions must not pass through C.
            unpacker.m_failure = std::current_exception();
            return ARCHIVE_FATAL;
        }
    }

    la_ssize_t check(la_ssize_t result) const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (result < 0 && result != ARCHIVE_WARN)
            throw Error(ErrorCode::BadInput, Tr::tr("the archive is cut off or damaged (%1).")
                                                 .arg(QString::fromUtf8(archive_error_string(m_archive.get()))));
        return result == ARCHIVE_WARN ? 0 : result;
    }

    Input& m_input;
    std::unique_ptr<archive, decltype(&archive_read_free)> m_archive{archive_read_new(), archive_read_free};
    std::vector<char> m_piece = std::vector<char>(pieceBytes);
    std::exception_ptr m_failure;
};

struct Walk {
    const Task& task;
    const Visitor& visit;
    const qint64& packedBytes;
    qint64 unpackedBytes = 0;

    void expect(qint64 moreBytes) const
    {
        if (moreBytes > maxUnpackedBytes - unpackedBytes)
            throw Error(ErrorCode::TooLarge,
                        Tr::tr("it unpacks to more than the limit of %1 GB.").arg(maxUnpackedBytes >> 30));
        if (unpackedBytes > harmlessBytes && unpackedBytes / maxSwelling > packedBytes)
            throw Error(ErrorCode::TooLarge,
                        Tr::tr("it unpacks to more than the limit of %1 times its size. If it is a real report, "
                               "unpack it yourself.")
                            .arg(grouped(maxSwelling)));
    }

    void open(Input& input, int depth, bool inArchive)
    {
        try {
            if (isPacked(input.head()))
                unpack(input, depth, inArchive);
            else
                visit(input, inArchive);
        } catch (const NamedError&) {
            throw;
        } catch (const Error& error) {
            throw NamedError(error.about(input.name()));
        } catch (const std::bad_alloc&) {
            throw NamedError(currentError().about(input.name()));
        }
    }

    void unpack(Input& input, int depth, bool inArchive)
    {
        if (depth == maxDepth)
            throw Error(ErrorCode::TooLarge, Tr::tr("archives are nested deeper than the limit of %1.").arg(maxDepth));
        Unpacker unpacker(input);
        while (archive_entry* entry = unpacker.nextFile()) {
            expect(archive_entry_size(entry));
            const bool named = unpacker.hasNames();
            const QString inner = QString::fromUtf8(archive_entry_pathname(entry));
            Input file(named ? input.name() + '/' + inner.mid(inner.startsWith("./") ? 2 : 0) : input.name(), [&] {
                task.throwIfCancelled();
                const QByteArrayView piece = unpacker.read();
                unpackedBytes += piece.size();
                expect(0);
                return piece;
            });
            open(file, depth + 1, inArchive || named);
            // What is passed over counts towards the limits too, and can be cancelled.
            while (!file.readPiece().empty()) {
            }
        }
    }
};

} // namespace

void forEachPackedFile(const QString& path, const Task& task, const Visitor& visit)
{
    const bool piped = path == "-";
    QFile file(path);
    if (!(piped ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw cannotOpen(path, file.errorString());
    QByteArray piece(pieceBytes, Qt::Uninitialized);
    qint64 bytesRead = 0;
    Input input(piped ? Tr::tr("standard input") : path, [&] {
        task.throwIfCancelled();
        const qint64 size = file.read(piece.data(), piece.size());
        if (size < 0)
            throw Error(ErrorCode::CannotRead, Tr::tr("it cannot be read (%1).").arg(file.errorString()));
        bytesRead += size;
        return QByteArrayView(piece.constData(), size);
    });
    Walk{task, visit, bytesRead}.open(input, 0, false);
}

void writeInPieces(const QString& path,
                   const std::function<void(const std::function<void(const QByteArray&)>&)>& produce)
{
    QSaveFile file(path);
    const std::unique_ptr<archive, decltype(&archive_write_free)> packer(archive_write_new(), archive_write_free);
    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(), archive_entry_free);
    const auto check = [&](bool isDone) {
        if (!isDone)
            throw cannotWrite(path, archive_errno(packer.get()) ? qt_error_string(archive_errno(packer.get()))
                                                                : file.errorString());
    };
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_write_set_format_raw(packer.get());
    archive_write_set_bytes_in_last_block(packer.get(), 1);
    if (path.endsWith(".gz")) {
        archive_write_add_filter_gzip(packer.get());
        archive_write_set_options(packer.get(), "gzip:compression-level=1,gzip:!timestamp");
    }
    check(file.open(QIODevice::WriteOnly) && archive_write_open_fd(packer.get(), file.handle()) == ARCHIVE_OK &&
          archive_write_header(packer.get(), entry.get()) == ARCHIVE_OK);
    produce([&](const QByteArray& piece) {
        check(archive_write_data(packer.get(), piece.data(), piece.size()) == piece.size());
    });
    check(archive_write_close(packer.get()) == ARCHIVE_OK && file.commit());
}

} // namespace faultline
