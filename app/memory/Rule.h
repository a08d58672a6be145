#pragma once

#include "memory/FailureFacts.h"

#include <QVariantMap>

namespace faultline {

/// The part of an entry that the built-in engine obeys. In every pattern "*" stands for any text.
struct Rule {
    static constexpr double defaultFactor = 30;

    /// Each that is given must occur in the failure, in any letter case.
    QString test;
    QString exception;
    QString message;
    QString frame;
    /// Paths, classes or methods.
    QStringList raise;
    QStringList lower;
    QStringList plumbing;
    double factor = defaultFactor;
    /// 0 leaves the number as it is.
    int keepClasses = 0;
    int keepMethods = 0;
    /// What training on the project's own bugs has found: added to the ranker's weights, by column, and to the
    /// log-odds of methods, by `recordNameOf`.
    QMap<QString, double> weights;
    QMap<QString, double> trackRecord;

    QStringList targets() const { return raise + lower + plumbing; }
    bool isTraining() const { return !weights.isEmpty() || !trackRecord.isEmpty(); }
    bool hasEffect() const { return !targets().isEmpty() || keepClasses || keepMethods || isTraining(); }
    bool matches(const FailureFacts& facts) const;
    /// A sentence for each part; none for an empty rule.
    QStringList describe() const;

    /// Over `fields`, whose other keys stay.
    QVariantMap toFields(QVariantMap fields) const;
    /// Throws an Error that names the key at fault.
    static Rule fromFields(const QVariantMap& fields);

    bool operator==(const Rule&) const = default;
};

/// Throws an Error for a key that looks like a condition, misspelt or in the wrong place.
void refuseStrayConditions(const QVariantMap& fields);

/// "Class.method", which is also a target that means it.
QString recordNameOf(MethodRef method);

/// The names by which a rule can mean a method.
class TargetNames {
public:
    explicit TargetNames(MethodRef method);

    /// A path, a folder or the end of either; a class; or a method, with or without its class.
    bool isMeantBy(const QString& target) const;

private:
    QString m_path;
    QStringList m_names;
};

} // namespace faultline
