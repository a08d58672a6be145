#pragma once

#include "bug/Groups.h"
#include "memory/Entry.h"
#include "stages/Confirmation.h"

namespace faultline {

class PromptContext;
class Conversation;
struct Ranker;

enum class Engine { Builtin, Spectrum, Memfl, Hierarchical, Agent };
inline bool usesModel(Engine engine)
{
    return engine >= Engine::Memfl;
}
enum class Stage { Review, Condensation, Confirmation };
inline constexpr std::array allStages = {Stage::Review, Stage::Condensation, Stage::Confirmation};

/// "builtin", "spectrum", "memfl", "hierarchical", "agent", in the order of Engine.
const QStringList& engineIds();
/// "review", "condensation", "confirmation", in the order of Stage.
const QStringList& stageIds();
QString nameOf(Stage stage);

/// All that the user decides. With the bug and any opinions of a model, it determines every result.
struct Choices {
    Engine engine = Engine::Builtin;
    const Formula* formula = &formulas().front();
    std::optional<QString> reviewText;
    Verdicts verdicts;
    ChangedLines changes;
    /// Null for the shipped one.
    std::shared_ptr<const Ranker> ranker;
    /// The profile's id, and the stages at which its model is asked. The engines that search ask only at the last.
    QString profile;
    std::array<bool, allStages.size()> asksModel = {true, true, true};
    /// The paper's ablation: confirmation is shown the suspects uncondensed.
    bool skipsCondensation = false;
    /// From the project's memory.
    QList<ApprovedEntry> approved;
    QList<SimilarBug> similarBugs;
    AgentLimits agent;
    Grouping grouping;
    /// By dismissalOf.
    QStringList dismissed;
    /// Reviews that the user wrote for other sets of failures than the present one, by Investigation::failureSet.
    QMap<QString, QString> shelvedReviews;

    bool operator==(const Choices&) const = default;
};

/// What has been found out about one set of failures, and cannot be worked out again. Each part may be null.
struct FailureRecord {
    std::array<std::shared_ptr<const Opinion>, allStages.size()> opinions;
    std::shared_ptr<const Clues> clues;
};

/// One bug going through the three stages. Copies are cheap and independent, so a worker thread can take one.
class Investigation {
public:
    Investigation(std::shared_ptr<const Bug> bug, Choices choices);

    /// With only the failures that are being investigated.
    const Bug& bug() const { return *m_bug; }
    const std::shared_ptr<const Bug>& sharedBug() const { return m_bug; }
    /// With all of them. Tests and lines have the same numbers in both.
    const Bug& wholeRun() const { return *m_wholeRun; }
    const std::shared_ptr<const Bug>& sharedWholeRun() const { return m_wholeRun; }
    const Choices& choices() const { return m_choices; }
    /// Marks stale the stages that the change bears on. They keep their old results until they run again.
    void choose(Choices choices);
    /// The same run with other groups. If it leaves other failures out, no stage has run, and it has the record that
    /// was made for those failures before.
    Investigation regrouped(Grouping grouping) const;
    /// Names the set of failures that are being investigated.
    const QString& failureSet() const { return m_failureSet; }
    /// For each set of failures that has been investigated, the present one too.
    QMap<QString, FailureRecord> records() const;
    void setRecords(QMap<QString, FailureRecord> records);

    /// Runs `last`, and before it any stage that is stale. Later stages become stale.
    void run(Stage last, const Task& task);
    bool isFresh(Stage stage) const { return int(stage) < m_freshStages; }

    /// Whether a model is to be asked at this stage, and has not answered or failed yet.
    bool wantsOpinion(Stage stage) const;
    bool isModelBacked(Stage stage) const;
    /// Fresh, and neither it nor an earlier stage wants an opinion.
    bool isDone(Stage stage) const;
    /// Asks the model for one stage, forgets what it said at later ones, and runs every stage again with the answer.
    void consult(Stage stage, Conversation& conversation, const Task& task);
    /// Runs every stage, asking wherever an opinion is wanted. False if it stops to await a person's reply.
    bool runWith(Conversation& conversation, const Task& task);
    /// Null if there is none.
    const Opinion* opinion(Stage stage) const { return m_opinions[size_t(stage)].get(); }
    void setOpinion(Stage stage, Opinion opinion);
    void forgetOpinions(Stage first);
    /// What pinpointing found; null if it has not run. Clues are about the bug, so they outlast any change of choices.
    const Clues* clues() const { return m_clues.get(); }
    void setClues(std::shared_ptr<const Clues> clues);

    /// What a stage's prompts say of the bug, and the first of them in full. Condensation must have run.
    PromptContext promptContextFor(Stage stage) const;
    QString firstPrompt() const;

    /// Each is null until its stage has run; the bare formula has no condensation.
    const Review* review() const { return m_review.get(); }
    const Condensation* condensation() const { return m_condensation.get(); }
    const Confirmation* confirmation() const { return m_confirmation.get(); }

    /// What condensation starts from, before any approved entry, and the ranker's inputs. It must have run, with a
    /// ranker.
    std::vector<Candidate> candidates() const;
    Measurements measurements() const { return m_assessment->measurements(); }
    const Assessment& assessment() const { return *m_assessment; }
    /// All that the built-in engine has spent on a stage.
    double secondsOf(Stage stage) const { return m_seconds[size_t(stage)]; }

    /// Why there are no suspects, for the user; empty if there are some.
    QString whyNoSuspects() const;
    /// Tests ran and none failed.
    bool isPassingRun() const;

private:
    void runCondensation(const Task& task);
    void runConfirmation();
    std::shared_ptr<const Review> makeReview() const;

    std::shared_ptr<const Bug> m_wholeRun;
    std::shared_ptr<const Bug> m_bug;
    Choices m_choices;
    int m_freshStages = 0;
    std::array<double, allStages.size()> m_seconds{};
    std::array<std::shared_ptr<const Opinion>, allStages.size()> m_opinions;
    std::shared_ptr<const Clues> m_clues;
    QString m_failureSet;
    QMap<QString, FailureRecord> m_otherRecords;
    std::shared_ptr<const Review> m_review;
    std::shared_ptr<const Assessment> m_assessment;
    std::shared_ptr<const Condensation> m_condensation;
    std::shared_ptr<const Confirmation> m_confirmation;
};

} // namespace faultline
