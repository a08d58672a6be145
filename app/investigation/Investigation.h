#pragma once

#include "bug/Groups.h"
#include "investigation/StageInputs.h"
#include "stages/Confirmation.h"

namespace faultline {

/// What has been found out about one set of failures, and cannot be worked out again. Each part may be null.
struct FailureRecord {
    std::array<std::shared_ptr<const Opinion>, allStages.size()> opinions;
    std::shared_ptr<const Clues> clues;
};

/// One bug going through the three stages. Copies are cheap and independent, so a worker thread can take one.
class Investigation {
public:
    Investigation(std::shared_ptr<const Bug> bug, StageInputs inputs);

    /// With only the failures that are being investigated.
    const Bug& bug() const { return *m_bug; }
    const std::shared_ptr<const Bug>& sharedBug() const { return m_bug; }
    /// With all of them. Tests and lines have the same numbers in both.
    const Bug& wholeRun() const { return *m_wholeRun; }
    const std::shared_ptr<const Bug>& sharedWholeRun() const { return m_wholeRun; }

    const StageInputs& inputs() const { return m_inputs; }
    const EngineSettings& settings() const { return m_inputs.settings; }
    const UserEdits& edits() const { return m_inputs.edits; }
    const ChangedLines& changes() const { return m_inputs.changes; }
    /// Empty while it is switched off.
    const RecalledMemory& memory() const;
    /// The approved entries whose conditions these failures meet.
    QList<ApprovedEntry> applyingEntries() const;
    /// Marks stale the stages that the change bears on. They keep their old results until they run again.
    Outdated setInputs(StageInputs inputs);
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
    /// Runs the stages that are stale, if any are.
    void catchUp(const Task& task);
    bool isFresh(Stage stage) const { return int(stage) < m_freshStages; }

    /// Whether a model is to be asked at this stage, and has not answered or failed yet.
    bool wantsOpinion(Stage stage) const;
    bool isModelBacked(Stage stage) const;
    /// Fresh, and neither it nor an earlier stage wants an opinion.
    bool isDone(Stage stage) const;
    /// Missing if all are done.
    std::optional<Stage> firstNotDone() const;
    /// Null if there is none.
    const Opinion* opinion(Stage stage) const { return m_opinions[size_t(stage)].get(); }
    /// The one whose text is the model's review.
    const Opinion* reviewingOpinion() const;
    void setOpinion(Stage stage, Opinion opinion);
    void forgetOpinions(Stage first);
    /// What pinpointing found; null if it has not run. Clues are about the bug, so they outlast any change of inputs.
    const Clues* clues() const { return m_clues.get(); }
    const std::shared_ptr<const Clues>& sharedClues() const { return m_clues; }
    void setClues(std::shared_ptr<const Clues> clues);

    /// Each is null until its stage has run; the bare formula has no condensation.
    const Review* review() const { return m_review.get(); }
    const Condensation* condensation() const { return m_condensation.get(); }
    const Confirmation* confirmation() const { return m_confirmation.get(); }

    const std::shared_ptr<const Confirmation>& sharedConfirmation() const { return m_confirmation; }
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
    void markStale(Stage first) { m_freshStages = std::min(m_freshStages, int(first)); }
    void runCondensation(const Task& task);
    void runConfirmation();
    std::shared_ptr<const Review> makeReview() const;

    std::shared_ptr<const Bug> m_wholeRun;
    std::shared_ptr<const Bug> m_bug;
    StageInputs m_inputs;
    int m_freshStages = 0;
    std::array<double, allStages.size()> m_seconds{};
    std::array<std::shared_ptr<const Opinion>, allStages.size()> m_opinions;
    std::shared_ptr<const Clues> m_clues;
    QString m_failureSet;
    QMap<QString, FailureRecord> m_otherRecords;
    std::shared_ptr<const Review> m_review;
    std::shared_ptr<const Assessment> m_assessment;
    /// It takes the most time, so it is kept through changes of engine.
    std::shared_ptr<const Assessment> m_rankersAssessment;
    std::shared_ptr<const Condensation> m_condensation;
    std::shared_ptr<const Confirmation> m_confirmation;
};

} // namespace faultline
