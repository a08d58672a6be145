#pragma once

#include "git/IgnoreRules.h"
#include "memory/FailureFacts.h"
#include "memory/MarkdownFile.h"

namespace faultline {

struct Fault {
    QString file;
    /// The method around the lines; both 0 if there is none.
    int start = 0;
    int end = 0;
    QList<int> lines;
    QString method;

    /// "Invoice.total · src/Invoice.java:42".
    QString describe() const { return method + " · " + file + ':' + QString::number(lines.value(0, start)); }
};

/// What the team keeps of a solved bug, apart from its evidence and source.
struct SolvedRecord {
    static constexpr int factsKept = 20;

    QString id;
    QString title;
    QString date;
    QString commit;
    FailureFacts facts;
    QList<Fault> faults;
    /// The fix as a unified diff; empty if it is not known.
    QString patch;
    bool isShared = false;
    /// Tells the very reports that it was confirmed with from those of a later run; empty if they are not known.
    QString run;
    /// Only for a bug from the repository's history, whose `commit` and `date` are those of its fix: what that said.
    QString message;

    bool isFromHistory() const { return !message.isEmpty(); }
    /// The faulty methods, or else files.
    QStringList culprits() const;

    /// Throws an Error that gives `name`, the line and the cause.
    static SolvedRecord parse(const QString& id, const QString& text, const QString& name);
    QByteArray toBytes() const;
};

/// The evidence and the source at `paths`, in one compressed piece. Coverage of lines that no failing
/// test ran is left out, as the ranker never looks at it, and so are the reports' paths.
QByteArray packBug(const Bug& bug, const QStringList& paths, const IgnoreRules& rules, const Task& task);
/// Throws an Error if it is damaged. Files that the pack lacks are those of the project as it is now.
std::shared_ptr<const Bug> unpackBug(const QByteArray& pack, const QString& projectFolder, const Task& task);

/// The same for its source alone.
QHash<QString, QByteArray> unpackSource(const QByteArray& pack);

} // namespace faultline
