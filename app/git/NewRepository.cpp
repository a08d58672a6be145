#include "git/NewRepository.h"

#include "git/GitProcess.h"

#include <QDateTime>

namespace faultline {

void createRepository(const QString& folder, const QList<Snapshot>& history, const Task& task)
{
    const auto data = [](const QByteArray& bytes) {
        return "data " + QByteArray::number(bytes.size()) + '\n' + bytes + '\n';
    };
    QByteArray stream;
    QDateTime time = QDateTime::currentDateTime().addDays(-history.size());
    for (const Snapshot& snapshot : history) {
        stream += "commit refs/heads/main\ncommitter Faultline example <example@faultline.invalid> " +
                  QByteArray::number(time.toSecsSinceEpoch()) + " +0000\n" + data(snapshot.subject.toUtf8());
        for (const auto& [path, bytes] : snapshot.files.asKeyValueRange())
            stream += "M 100644 inline " + path.toUtf8() + '\n' + data(bytes);
        time = time.addDays(1);
    }
    runGit(folder, {"init", "--quiet", "--template=", "--initial-branch=main"}, task).outputOrThrow();
    runGit(folder, {"fast-import", "--quiet"}, task, stream).outputOrThrow();
    runGit(folder, {"read-tree", "HEAD"}, task).outputOrThrow();
}

} // namespace faultline
