#pragma once

#include "evidence/Location.h"
#include "llm/Transcript.h"

#include <QJsonObject>
#include <QMap>

namespace faultline {

/// What one mutant did to the tests that reach its line.
struct MutantOutcome {
    enum State { Ran, Unbuilt, Hung };

    Location location;
    /// The code that gave way, and what took its place.
    QString before;
    QString after;
    bool isDeletion = false;
    State state = Ran;
    /// Of the failing tests that were run: those that pass, and those that pass or fail in another way.
    int failingRun = 0;
    int fixed = 0;
    int changed = 0;
    int passingRun = 0;
    int broken = 0;
    /// A unified diff, if every failing test passes with it and none breaks.
    QString repair;
};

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
struct Viewed {
    Location location;
    QMap<QString, double> scores;

    double mean() const;
};

/// Two statements, shown to a model in both orders.
struct Duel {
    Location first;
    Location second;
    /// Invalid unless both orders gave the same answer.
    Location winner;
    QString reason;
};

/// All that pinpointing has found. Any part may be missing.
struct Clues {
    QList<MutantOutcome> mutants;
    /// The most important first.
    QList<Feature> features;
    QList<Viewed> views;
    QList<Duel> duels;
    /// What was done, and what could not be.
    QStringList notes;
    QStringList warnings;
    Transcript transcript;
    double seconds = 0;
    /// Of those, spent recording features.
    double featureSeconds = 0;

    bool isEmpty() const { return mutants.isEmpty() && features.isEmpty() && views.isEmpty() && duels.isEmpty(); }
    QJsonObject toJson() const;
    static Clues fromJson(const QJsonValue& json);
};

} // namespace faultline
