#pragma once

#include "evidence/RecordedValues.h"
#include "experiments/Cause.h"
#include "experiments/MutantOutcome.h"
#include "experiments/TestedFix.h"
#include "llm/Transcript.h"

#include <QJsonObject>
#include <QMap>

namespace faultline {

/// Something that held in some tests and not in others, and that the forest found to tell them apart.
struct Feature {
    Location location;
    /// As the plug-in names them, such as "value" and "zero".
    QString kind;
    QString answer;
    /// The code that it is about; for a pair the other variable, and for a use the line of the definition.
    QString subject;
    QString other;
    /// The further lines that its importance counts for.
    QList<int> lines;
    /// The tests in which it held, and those in which it could be observed.
    int failingHeld = 0;
    int failing = 0;
    int passingHeld = 0;
    int passing = 0;
    /// From 0 to 1.
    double importance = 0;
};

/// FaultScape's views, as their prompts are named.
inline const QStringList viewIds = {"semantics", "fault-type", "root-cause", "repair"};

/// A model's scores for a statement, from 0 to 1, by view.
struct ViewScores {
    Location location;
    QMap<QString, double> scores;
    /// They come from the built-in network, and not from a prompt.
    bool isLearned = false;
    /// One of faultKindNames, if that network finds one likely.
    QString faultKind;

    double mean() const;
};

/// Two statements, shown to a model in both orders.
struct PairComparison {
    Location first;
    Location second;
    /// Invalid unless both orders gave the same answer.
    Location winner;
    QString reason;

    bool isLostBy(const Location& line) const
    {
        return winner.isValid() && winner != line && (first == line || second == line);
    }
};

/// All that pinpointing has found. Any part may be missing.
struct Clues {
    Cause cause;
    /// The best first.
    QList<TestedFix> fixes;
    RecordedValues values;
    QList<MutantOutcome> mutants;
    /// The most important first.
    QList<Feature> features;
    QList<ViewScores> views;
    QList<PairComparison> comparisons;
    /// What was done, and what could not be.
    QStringList notes;
    QStringList warnings;
    Transcript transcript;
    double seconds = 0;
    /// Of those, spent recording features, and values.
    double featureSeconds = 0;
    double valueSeconds = 0;

    bool isEmpty() const
    {
        return !cause && fixes.isEmpty() && values.calls.isEmpty() && mutants.isEmpty() && features.isEmpty() &&
               views.isEmpty() && comparisons.isEmpty();
    }
    /// For handing on: without what quotes the files that `isLeftOut` accepts, and without the fixes' edits.
    Clues without(const std::function<bool(const QString& path)>& isLeftOut) const;
    QJsonObject toJson() const;
    static Clues fromJson(const QJsonValue& json);
};

/// Those that a model's patch changes, if one has passed the tests.
QList<LineRange> linesOfPatch(const Clues& clues);

} // namespace faultline
