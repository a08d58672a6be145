#include "source/PathMatcher.h"

#include "support/Folders.h"

#include <QDir>

namespace faultline {

PathMatcher::PathMatcher(QString root, const QStringList& files, PathMap prefixes)
    : m_root(std::move(root)), m_prefixes(std::move(prefixes))
{
    for (const QString& file : files)
        m_files[fileNameOf(file).toLower()] << file;
}

bool PathMatcher::contains(const QString& file) const
{
    return m_files.value(fileNameOf(file).toLower()).contains(file);
}

PathMatcher::Match PathMatcher::match(const QString& reportedPath, const QString& package) const
{
    QString path = QDir::cleanPath(QString(reportedPath).replace('\\', '/'));
    // The longest prefix goes first. The empty one stands for all relative paths.
    for (qsizetype end = path.size(); end > 0 && !m_prefixes.isEmpty();) {
        end = path.lastIndexOf('/', end - 1);
        const auto folder = m_prefixes.constFind(path.left(std::max<qsizetype>(end, 0)));
        if (folder == m_prefixes.cend())
            continue;
        const QString mapped = (folder->isEmpty() ? QString() : *folder + '/') + path.mid(end + 1);
        if (contains(mapped))
            return {{mapped}, int(mapped.count('/')) + 1, true, true};
    }
    if (!package.isEmpty() && !path.startsWith('/')) {
        if (const QString own = QDir::cleanPath(package + '/' + path); contains(own))
            return {{own}, int(own.count('/')) + 1, true};
    }
    if (path.startsWith(m_root + '/'))
        path.remove(0, m_root.size() + 1);
    QList<QStringView> parts = QStringView(path).split('/', Qt::SkipEmptyParts);
    parts.removeAll(QStringView(u".."));

    Match best;
    std::tuple<int, bool, bool, bool, bool> bestQuality;
    for (const QString& file : m_files.value(fileNameOf(path).toLower())) {
        const QList<QStringView> own = QStringView(file).split('/');
        int shared = 0;
        bool sameCase = true;
        for (auto a = parts.crbegin(), b = own.rbegin(); a != parts.rend() && b != own.rend(); ++a, ++b, ++shared) {
            if (a->compare(*b, Qt::CaseInsensitive) != 0)
                break;
            if (*a != *b)
                sameCase = false;
        }
        // A file that the path names from the project's top beats one that only ends the same way.
        const std::tuple quality(shared, shared == own.size(), sameCase, shared == parts.size(),
                                 !package.isEmpty() && isWithin(file, package));
        if (quality > bestQuality) {
            bestQuality = quality;
            best = {{}, shared, shared == own.size() || shared == parts.size()};
        }
        if (quality == bestQuality)
            best.files << file;
    }
    return best;
}

} // namespace faultline
