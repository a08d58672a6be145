#pragma once

#include "memory/PromptStep.h"
#include "memory/Rule.h"

namespace faultline {

enum class EntryStatus { Proposed, Approved, Rejected, Retired };
/// In the order of EntryStatus.
inline const QStringList statusIds = {"proposed", "approved", "rejected", "retired"};
QString nameOf(EntryStatus status);

/// What an entry says.
struct Advice {
    PromptStep step = PromptStep::Review;
    QString text;
    Rule rule;

    /// The text or, if it has none, what the rule does.
    QString headline() const;
    /// The text, and then what the rule does.
    QString withEffect() const;
    /// The step, the text and the rule, for reading and comparing.
    QString inWords() const;
    bool operator==(const Advice&) const = default;
};

/// An entry's advice as the stages get it.
struct ApprovedEntry {
    QString id;
    Advice advice;

    bool operator==(const ApprovedEntry&) const = default;
};

struct EntryOrigin {
    /// A person, or else a learner: "built-in" or a model's name.
    QString by;
    QString learner;
    /// The solved bugs that it was learned from, and what spoke for it.
    QStringList bugs;
    QString note;
};

struct EntryEvent {
    QString time;
    QString by;
    /// An id, such as "approved".
    QString what;
    /// The advice that gave way, if some did.
    QString replaced;

    QString describe() const;
};

/// One piece of dynamic memory. Only an approved one has any effect.
struct Entry {
    QString id;
    Advice advice;
    EntryStatus status = EntryStatus::Proposed;
    /// Proposed to an approved entry, whose own advice stays in force meanwhile.
    std::optional<Advice> change;
    EntryOrigin origin;
    /// The file as it was read: empty for a new entry. A save goes ahead only if the file is still so.
    QString source;
    /// All of the front matter, so that unknown keys survive.
    QVariantMap fields;

    bool awaitsReview() const { return status == EntryStatus::Proposed || change; }
    /// What approving it would put in force.
    const Advice& latest() const { return change ? *change : advice; }
    QList<EntryEvent> history() const;

    /// One that no other clone will make.
    static QString newId();
    static Entry propose(const Advice& advice, const EntryOrigin& origin, const QString& id = newId());
    // Each adds to the history, unless it changes nothing.
    void edit(const Advice& edited, const QString& by);
    void approve(const QString& by);
    /// Where a change is proposed, only that is rejected.
    void reject(const QString& by);
    void retire(const QString& by);

    /// Throws an Error that gives `name`, the line and the cause.
    static Entry parse(const QString& id, const QString& text, const QString& name);
    QString toText() const;

private:
    void record(const QString& what, const QString& by, const std::optional<Advice>& replaced = {});
};

/// The advice of the approved entries.
QList<ApprovedEntry> approvedAmong(const QList<Entry>& entries);

/// Relative to the project.
inline QString pathOfEntry(const QString& id)
{
    return ".faultline/entries/" + id + ".md";
}

} // namespace faultline
