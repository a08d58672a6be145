#include "evidence/Spectrum.h"

#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

constexpr LineId maxLines = 5'000'000;
constexpr int maxLinesInFile = 1'000'000;

int LineTable::addFile(const QString& path)
{
    if (const auto known = m_fileIds.constFind(path); known != m_fileIds.cend())
        return *known;
    m_files << path;
    m_idsByFile.emplace_back();
    return m_fileIds[path] = int(m_files.size()) - 1;
}

LineId LineTable::addLine(int file, int number, bool ran)
{
    LineId id = m_likelyNext;
    if (id == m_lines.size() || m_lines[id].number != number || m_lines[id].file != file)
        id = m_idsByFile[file].value(number, LineId(m_lines.size()));
    if (id == maxLines)
        throw Error(ErrorCode::TooLarge,
                    Tr::tr("the reports name more than the limit of %1 lines.").arg(grouped(maxLines)));
    if (id == m_lines.size()) {
        if (m_idsByFile[file].size() == maxLinesInFile)
            throw Error(
                ErrorCode::TooLarge,
                Tr::tr("the reports name more than the limit of %1 lines in one file.").arg(grouped(maxLinesInFile)));
        m_lines.push_back({file, number});
        m_idsByFile[file].insert(number, id);
    }
    m_lines[id].ran |= ran;
    m_likelyNext = id + 1;
    return id;
}

const QHash<int, LineId>& LineTable::linesOf(const QString& path) const
{
    static const QHash<int, LineId> none;
    const int file = m_fileIds.value(path, -1);
    return file < 0 ? none : m_idsByFile[file];
}

std::optional<LineId> LineTable::find(const QString& path, int number) const
{
    const QHash<int, LineId>& ids = linesOf(path);
    const auto id = ids.constFind(number);
    return id == ids.cend() ? std::nullopt : std::optional(*id);
}

void Spectrum::renameFiles(const QStringList& paths)
{
    LineTable renamed;
    std::vector<LineId> newIds;
    for (int id = 0; id < lines.size(); ++id)
        newIds.push_back(renamed.addLine(renamed.addFile(paths[lines[id].file]), lines[id].number, lines[id].ran));
    if (renamed.size() != lines.size()) {
        const Renumbering renumbering(std::move(newIds));
        for (LineSet& row : rows)
            row = row.renumbered(renumbering);
    }
    lines = std::move(renamed);
}

} // namespace faultline
