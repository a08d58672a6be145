#pragma once

#include "common/Pause.h"
#include "session/Job.h"
#include "source/LineMap.h"

#include <QFileSystemWatcher>

namespace faultline {

/// Follows a file that the user may edit elsewhere, and leads between its lines and those that the tests ran.
class FileOnDisk : public QObject {
    Q_OBJECT

public:
    FileOnDisk();

    /// `text` is as the investigation has it. With no path, it stays so.
    void follow(const QString& absolutePath, const QByteArray& text);
    const QByteArray& text() const { return m_text; }
    /// From the investigation's text to the present one.
    const LineMap& lines() const { return m_lines; }
    bool isEdited() const { return !m_lines.hunks().isEmpty(); }

Q_SIGNALS:
    void changed();

private:
    void read();

    QString m_path;
    QByteArray m_original;
    QByteArray m_text;
    LineMap m_lines;
    QFileSystemWatcher m_watcher;
    Pause m_pause{100};
    Job m_job;
};

} // namespace faultline
