#include "memory/CodeNames.h"

#include "source/Indexer.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <numeric>

namespace faultline {
namespace {

constexpr qsizetype mostSlips = 2;

/// Levenshtein's distance.
qsizetype slipsBetween(const QString& one, const QString& other)
{
    std::vector<qsizetype> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : one) {
        qsizetype diagonal = row[0]++;
        for (qsizetype index = 0; index < other.size(); ++index) {
            const qsizetype replaced = diagonal + (letter == other[index] ? 0 : 1);
            diagonal = row[index + 1];
            row[index + 1] = std::min({replaced, diagonal + 1, row[index] + 1});
        }
    }
    return row.back();
}

} // namespace

CodeNames::CodeNames(const SourceIndex& sources, const Task& task) : m_paths(sources.paths())
{
    QStringList paths = m_paths;
    paths.removeIf([](const QString& path) { return !isIndexable(path); });
    sources.load(paths, task);
    for (const QString& path : paths) {
        const SourceFile& file = sources.file(path);
        std::vector<Named>& named = m_code.emplace_back();
        m_all << path << folderOf(path) + '/';
        for (int index = 0; index < int(file.methods.size()); ++index) {
            const MethodRef method{&file, index};
            named.push_back({TargetNames(method), !method->isLooseCode});
            if (!method->isLooseCode)
                m_all << method.owner().name;
            if (!method->isLooseCode && !method->isTestCode)
                m_all << recordNameOf(method);
        }
    }
    m_all.removeAll("/");
    m_all.removeDuplicates();
    m_all.sort(Qt::CaseInsensitive);
}

CodeNames::Reach CodeNames::reachOf(const QString& target) const
{
    Reach reach;
    for (const std::vector<Named>& file : m_code) {
        bool isMeant = false;
        for (const Named& code : file) {
            if (code.names.isMeantBy(target)) {
                isMeant = true;
                reach.methods += int(code.isMethod);
            }
        }
        reach.files += int(isMeant);
    }
    if (reach.files == 0)
        reach.files = int(std::ranges::count_if(
            m_paths, [&](const QString& path) { return path == target || path.endsWith('/' + target); }));
    return reach;
}

QString CodeNames::nearestTo(const QString& target) const
{
    const QString wanted = target.toLower();
    for (const QString& name : m_all) {
        if (name.startsWith(target, Qt::CaseInsensitive))
            return name;
    }
    QString nearest;
    qsizetype fewest = std::min(mostSlips, target.size() / 3) + 1;
    for (const QString& whole : m_all) {
        for (const QString& name : {whole, whole.contains('/') ? fileNameOf(whole) : whole.section('.', -1)}) {
            if (std::abs(name.size() - wanted.size()) >= fewest)
                continue;
            if (const qsizetype slips = slipsBetween(name.toLower(), wanted); slips < fewest) {
                fewest = slips;
                nearest = name;
            }
        }
    }
    return nearest;
}

QString CodeNames::describe(const QString& target) const
{
    if (const Reach reach = reachOf(target); reach.files > 0)
        return Tr::tr("%1: %2 in %3.")
            .arg(target, Tr::tr("%n method(s)", nullptr, reach.methods), Tr::tr("%n file(s)", nullptr, reach.files));
    const QString nearest = nearestTo(target);
    return nearest.isEmpty() ? Tr::tr("%1 matches no code.").arg(target)
                             : Tr::tr("%1 matches no code. Did you mean %2?").arg(target, nearest);
}

} // namespace faultline
