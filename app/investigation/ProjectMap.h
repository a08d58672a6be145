#pragma once

#include "ranking/Assessment.h"

namespace faultline {

/// A folder, file or method of the heatmap.
struct MapNode {
    QString name;
    /// The most suspect line, or else the start. Invalid for a folder.
    Location location;
    /// Lines; estimated from the size where the file has not been parsed.
    double weight = 0;
    double score = 0;
    /// Lines that the reports show as run and as not run, and statements that no report mentions.
    int ran = 0;
    int notRun = 0;
    int unmentioned = 0;
    /// Heaviest first.
    std::vector<MapNode> children;
    /// The leading suspects in it, by their places in the ranking, from 0.
    QList<int> leaders;

    bool hasCoverage() const { return ran + notRun > 0; }
    /// The share of lines known to have run.
    double coverage() const { return hasCoverage() ? double(ran) / (ran + notRun + unmentioned) : 0; }
};

/// All of the project's source but its uncovered tests. Folders with one subfolder are merged with it.
MapNode mapProject(const Bug& bug, const std::vector<ScoredMethod>& methods, const QList<MethodRef>& leaders,
                   const Task& task);

/// Only the suspects, by file, and weighed by their statements that are suspect. The leaders are enlarged, so that
/// their names fit.
MapNode mapSuspects(const Bug& bug, const std::vector<ScoredMethod>& methods, const QList<MethodRef>& leaders);

} // namespace faultline
