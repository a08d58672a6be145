#pragma once

#include "memory/CodeNames.h"
#include "session/Job.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStringListModel;

namespace faultline {

/// A rule's targets, with commas between. It completes the project's names, and says how much code each matches.
class TargetsField : public QWidget {
    Q_OBJECT

public:
    TargetsField(const char* objectName, const QString& accessibleName);

    void setTargets(const QStringList& targets);
    /// Null while the project is being read.
    void setNames(std::shared_ptr<const CodeNames> names);

Q_SIGNALS:
    void edited(const QStringList& targets);

private:
    QStringList targets() const;
    void showReach();

    std::shared_ptr<const CodeNames> m_names;
    Job m_matching;
    QLineEdit* m_text;
    QStringListModel* m_completions;
    QLabel* m_reach;
    QLabel* m_unmatched;
};

} // namespace faultline
