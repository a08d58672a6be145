#include "source/PathMatcher.h"

#include "support/Folders.h"

#include <QDir>

namespace faultline {

PathMatcher::PathMatcher(QString root, const QStringList& files) : m_root(std::move(root))
{
    for (const QString& file : files)
        m_files[fileNameOf(file).toLower()] << file;
}

PathMatcher::Match PathMatcher::match(const QString& reportedPath) const
{
    QString path = QDir::cleanPath(QString(reportedPath).replace('\\', '/'));
    if (path.startsWith(m_root + '/'))
        path.remove(0, m_root.size() + 1);
    QList<QStringView> parts = QStringView(path).split('/', Qt::SkipEmptyParts);
    parts.removeAll(QStringView(u".."));

    Match best;
    std::tuple<int, bool, bool, bool> bestQuality;
    for (const QString& file : m_files.value(fileNameOf(path).toLower())) {
        const QList<QStringView> own = QStringView(file).split('/');
        int shared = 0;
        bool sameCase = true;
        for (auto a = parts.crbegin(), b = own.rbegin(); a != parts.rend() && b != own.rend(); ++a, ++b, ++shared) {
            if (a->compare(*b, Qt::CaseInsensitive) != 0)
                break;
            sameCase &= *a == *b;
        }
        // A file that the path names from the project's top beats one that only ends the same way.
        const std::tuple quality(shared, shared == own.size(), sameCase, shared == parts.size());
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
