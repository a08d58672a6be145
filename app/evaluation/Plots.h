#pragma once

#include "evaluation/Evaluation.h"
#include "learning/Replay.h"

namespace faultline {

/// The figures of one chart. With no series, `note` says why.
struct Plot {
    enum Kind { Bars, Ranks };
    struct Series {
        /// Its name, and where it leads.
        Link link;
        QList<double> values;
    };

    QString note;
    Kind kind = Bars;
    QString xTitle;
    QString yTitle;
    QStringList categories;
    QList<Series> series;
    int decimals = 0;
    /// For each category, the stage that it belongs to, if they belong to stages.
    QList<Stage> stages;
};

// For these all stages must have run. Ranks are given for the leading methods, and for `chosen` if there is one.
Plot plotFormulas(const Investigation& investigation, MethodRef chosen);
Plot plotStages(const Investigation& investigation, MethodRef chosen);
Plot plotFunnel(const Investigation& investigation);
Plot plotTime(const Investigation& investigation);
Plot plotCost(const Investigation& investigation);

/// How many solved bugs are found with the approved entries and without.
Plot plotMemory(const Replays& replays, const QList<Entry>& entries, const Task& task);
/// Runs that `evaluate` saved. Throws an Error that names a file which is none.
Plot plotEvaluations(const QStringList& paths);

} // namespace faultline
