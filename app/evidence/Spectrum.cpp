#include "evidence/Spectrum.h"

#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {

constexpr int maxLines = 10'000'000;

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
    QHash<int, LineId>& ids = m_idsByFile[file];
    if (const auto known = ids.constFind(number); known != ids.cend()) {
        m_lines[*known].ran |= ran;
        return *known;
    }
    if (size() == maxLines)
        throw Error(Tr::tr("the reports name more than the limit of %1 lines.").arg(grouped(maxLines)));
    m_lines.push_back({file, number, ran});
    return ids[number] = LineId(m_lines.size() - 1);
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
        for (LineSet& row : rows)
            row = row.renumbered(newIds);
    }
    lines = std::move(renamed);
}

} // namespace faultline
