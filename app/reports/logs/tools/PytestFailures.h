#pragma once

#include <QStringList>

namespace faultline {

/// pytest tells of a failure in up to three places, and options switch each of them off.
struct PytestFailures {
    /// A failure as one line of the progress or of the short summary gives it.
    struct Mention {
        QString word;
        QString nodeId;
        QString message;

        bool isError() const { return word == "ERROR"; }
    };

    struct Traceback {
        /// Empty under --tb=line.
        QString title;
        /// "setup", "teardown" or "collecting" for an error.
        QString phase;
        QStringList lines;
    };

    QList<Mention> progress;
    QList<Traceback> tracebacks;
    QList<Mention> summary;

    /// Failures, then errors, each from the best source that the log has.
    QList<Mention> mentions() const;
    /// The traceback of each, or null. They are paired by title and, where none fits, by order.
    QList<const Traceback*> tracebacksOf(const QList<Mention>& mentions) const;
};

} // namespace faultline
