#pragma once

#include "git/IgnoreRules.h"
#include "llm/Conversation.h"
#include "memory/PromptStep.h"
#include "memory/StaticMemory.h"
#include "source/IgnoredTextFilter.h"
#include "stages/Condensation.h"
#include "stages/model/Listing.h"

namespace faultline {

struct Clues;

/// What every step's prompt says of the bug. All that it refers to must outlive it.
class PromptContext {
public:
    /// `review` is what a model or the user wrote, if either did; `builtIn` has the ranker's order.
    /// Throws an Error if git ignores all the suspects.
    PromptContext(const Bug& bug, const QString& review, const Condensation& builtIn, Guidance guidance,
                  const Clues* clues = nullptr);

    const Bug& bug;
    const Condensation& builtIn;
    const StaticMemory memory;
    const IgnoredTextFilter ignored;

    /// A step's question. `own` is its subject, which is trimmed after the background and before the failure.
    Question question(PromptStep step, const QString& title, const QList<PromptSlot>& own) const;

    /// The same with the prompt of that `name`, and the guidance of `step`.
    Question question(const QString& name, PromptStep step, const QString& title, const QList<PromptSlot>& own) const;
    /// The failure and the failing test, for prompts outside the stages.
    QList<PromptSlot> bugInformation() const;

    /// The methods that `accepts` takes, in the built-in order, without those that the user dropped or git ignores.
    /// Test code is among them only if there is no other.
    std::vector<Listed> methods(const std::function<bool(const Condensation::MethodEntry&)>& accepts = {}) const;
    PromptSlot sourceOf(std::vector<Listed> methods, int most) const;
    bool hasGuidance(PromptStep step) const { return !m_guidance[size_t(step)].isEmpty(); }
    /// For any of the project's files, also one that `ignored` has not looked at.
    bool mayShow(const QString& path) const;

private:
    const IgnoreRules m_rules;
    mutable std::mutex m_askingRules;
    QStringList m_findings;
    QString m_review;
    Guidance m_guidance;
    QString m_project;
};

std::vector<MethodRef> refsOf(const std::vector<Listed>& methods);

/// The items of a list in a reply, which a loose model may give as one item.
QList<QJsonValue> itemsOf(const QJsonValue& list);
/// An item's name, whether it is a string or an object that holds one.
QString nameIn(const QJsonValue& item);
/// Those of a reply's line numbers that the method has.
QList<int> linesIn(const QJsonValue& list, MethodRef method);

/// From 0 to 1, for a percentage. It is 0 only if none is given.
double chanceIn(const QJsonValue& value);
/// The names of the code that a reply asks to see.
QStringList neededIn(const QJsonObject& reply);

void noteInvented(Conversation& conversation, const QStringList& names);

} // namespace faultline
