#pragma once

#include "stages/Confirmation.h"

namespace faultline {

struct Ranker;

enum class Engine { Builtin, Spectrum };
enum class Stage { Review, Condensation, Confirmation };
inline constexpr std::array allStages = {Stage::Review, Stage::Condensation, Stage::Confirmation};

/// "builtin", "spectrum", in the order of Engine.
const QStringList& engineIds();

/// All that the user decides. With the bug, it determines every result.
struct Choices {
    Engine engine = Engine::Builtin;
    const Formula* formula = &formulas().front();
    std::optional<QString> reviewText;
    Verdicts verdicts;
    Changes changes;
    /// Null for the shipped one.
    std::shared_ptr<const Ranker> ranker;

    bool operator==(const Choices&) const = default;
};

/// Reads a project and its reports; with no reports, those that build tools have left in it.
std::shared_ptr<const Bug> importBug(const QString& projectFolder, QStringList reports, const Task& task);

/// What differs in the bug's source from `base`, or if that is empty from the last commit.
Changes changesOf(const Bug& bug, const QString& base, const Task& task);

/// One bug going through the three stages. Copies are cheap and independent, so a worker thread can take one.
class Investigation {
public:
    Investigation(std::shared_ptr<const Bug> bug, Choices choices);

    const Bug& bug() const { return *m_bug; }
    const Choices& choices() const { return m_choices; }
    /// Marks stale the stages that the change bears on. They keep their old results until they run again.
    void choose(Choices choices);

    /// Runs `last`, and before it any stage that is stale. Later stages become stale.
    void run(Stage last, const Task& task);
    bool isFresh(Stage stage) const { return int(stage) < m_freshStages; }

    /// Each is null until its stage has run; the bare formula has no condensation.
    const Review* review() const { return m_review.get(); }
    const Condensation* condensation() const { return m_condensation.get(); }
    const Confirmation* confirmation() const { return m_confirmation.get(); }

    /// Why there are no suspects, for the user; empty if there are some.
    QString whyNoSuspects() const;
    /// Tests ran and none failed.
    bool isPassingRun() const;

private:
    void runCondensation(const Task& task);

    std::shared_ptr<const Bug> m_bug;
    Choices m_choices;
    int m_freshStages = 0;
    std::shared_ptr<const Review> m_review;
    std::shared_ptr<const Assessment> m_assessment;
    std::shared_ptr<const Condensation> m_condensation;
    std::shared_ptr<const Confirmation> m_confirmation;
};

} // namespace faultline
