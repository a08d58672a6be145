#include "platform/ProgramFile.h"

#include <cstring>
#include <elf.h>

namespace faultline {
namespace {

QByteArrayView partOfProgram(QByteArrayView bytes, quint64 start, quint64 size)
{
    const bool fits = start <= quint64(bytes.size()) && size <= quint64(bytes.size()) - start;
    return fits ? bytes.sliced(qsizetype(start), qsizetype(size)) : QByteArrayView();
}

/// All zeros if it is not there.
template <typename Record>
Record recordAt(QByteArrayView bytes, quint64 start)
{
    Record record{};
    if (const QByteArrayView part = partOfProgram(bytes, start, sizeof record); !part.isEmpty())
        std::memcpy(&record, part.data(), sizeof record);
    return record;
}

} // namespace

QHash<QByteArray, QByteArrayView> sectionsOfProgram(QByteArrayView bytes)
{
    const auto header = recordAt<Elf64_Ehdr>(bytes, 0);
    if (!bytes.startsWith(ELFMAG) || header.e_ident[EI_CLASS] != ELFCLASS64)
        return {};
    const auto sectionAt = [&](quint64 index) {
        return recordAt<Elf64_Shdr>(bytes, header.e_shoff + index * sizeof(Elf64_Shdr));
    };
    const Elf64_Shdr table = sectionAt(header.e_shstrndx);
    const QByteArrayView names = partOfProgram(bytes, table.sh_offset, table.sh_size);
    constexpr qsizetype longestName = 64;
    QHash<QByteArray, QByteArrayView> sections;
    for (quint64 index = 0; index < header.e_shnum; ++index) {
        const Elf64_Shdr section = sectionAt(index);
        if (section.sh_name >= names.size())
            continue;
        const QByteArrayView name = names.sliced(section.sh_name);
        sections.insert(name.first(qsizetype(qstrnlen(name.data(), std::min(name.size(), longestName)))).toByteArray(),
                        partOfProgram(bytes, section.sh_offset, section.sh_size));
    }
    return sections;
}

QByteArray buildIdOfProgram(QByteArrayView bytes)
{
    const QByteArrayView note = sectionsOfProgram(bytes).value(".note.gnu.build-id");
    const auto header = recordAt<Elf64_Nhdr>(note, 0);
    return partOfProgram(note, sizeof header + header.n_namesz, header.n_descsz).toByteArray();
}

} // namespace faultline
