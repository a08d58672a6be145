#include "investigation/AskModel.h"
#include "investigation/ModelUsage.h"
#include "learning/Feedback.h"
#include "learning/Learning.h"
#include "llm/ReplyText.h"
#include "support/Text.h"

namespace faultline {
namespace {

struct ExampleBug {
    const SolvedBug* solved;
    Investigation investigation;
    QString report;
};

/// A step's guidance as it is being rewritten.
struct Draft {
    QString entryId;
    QString original;
    QString text;
    QString reason;
};

/// Each bug gets an equal share.
PromptSlot resultsSlot(const QStringList& results)
{
    const auto within = [results](int tokens) {
        QStringList parts;
        bool isTrimmed = false;
        for (const QString& result : results) {
            const Excerpt part = firstLines(result.split('\n'), (tokens - 8) / int(results.size()) - 3);
            parts << part.text;
            if (part.isTrimmed)
                isTrimmed = true;
        }
        return Excerpt{fenced(parts.join("\n\n")), isTrimmed};
    };
    return {"results", Tr::tr("the results"), within, 5000, 600};
}

class ModelLearner {
public:
    ModelLearner(const QList<Entry>& entries, Conversation& conversation, const Task& task)
        : m_conversation(conversation), m_task(task)
    {
        // What a model learned before is refined. What people wrote, and rules, stay as they are.
        for (const Entry& entry : entries) {
            if (entry.status != EntryStatus::Approved)
                continue;
            Draft& draft = m_drafts[size_t(entry.advice.step)];
            if (!entry.origin.learner.isEmpty() && entry.advice.rule == Rule() && draft.entryId.isEmpty())
                draft = {entry.id, entry.advice.text, entry.advice.text};
            else
                m_fixed << ApprovedEntry{entry.id, entry.advice};
        }
    }

    ModelLearning run(const std::vector<SolvedBug>& bugs, StageInputs inputs, LearningSchedule schedule)
    {
        inputs.settings.engine = Engine::Memfl;
        chooseBatch(bugs, inputs, schedule.batch);
        writeReports();
        for (bool isChanging = true; isChanging && m_result.rounds < schedule.rounds && !isStopped();) {
            m_task.report(Tr::tr("Learning, round %1 of %2").arg(m_result.rounds + 1).arg(schedule.rounds));
            runStages();
            isChanging = !isStopped() && refine();
            if (!isStopped())
                ++m_result.rounds;
        }
        m_result.isFinished = !isStopped();
        const QString untried = Tr::tr("It has not been tried on other bugs, so no gain is claimed for it.");
        QStringList ids;
        for (const ExampleBug& example : m_examples)
            ids << example.solved->id;
        for (const PromptStep step : allSteps) {
            if (const Draft& draft = m_drafts[size_t(step)]; m_result.isFinished && draft.text != draft.original)
                m_result.proposals << Proposal{
                    {step, draft.text},
                    {{}, m_conversation.profile().title(), ids, draft.reason + ' ' + untried},
                    draft.entryId};
        }
        return m_result;
    }

private:
    bool isStopped() const { return m_result.transcript.awaited() || m_conversation.isHalted(); }

    /// In an order that looks random but never changes, so that the work can be taken up again. Bugs that the ranker
    /// gets right come last, as a model has little to learn from those.
    void chooseBatch(const std::vector<SolvedBug>& bugs, const StageInputs& inputs, int size)
    {
        QMap<QString, const SolvedBug*> shuffled;
        for (const SolvedBug& solved : bugs)
            shuffled[fingerprintOf(solved.id.toUtf8())] = &solved;
        std::vector<ExampleBug> easy;
        for (const SolvedBug* solved : std::as_const(shuffled)) {
            if (int(m_examples.size()) == size)
                break;
            Investigation investigation(solved->open(m_task.silenced()), inputs);
            investigation.run(Stage::Confirmation, m_task.silenced());
            const int rank =
                worstCaseRank(rankSuspects(investigation.confirmation()->methods(), Level::Method, true), *solved);
            if (rank > 1 || (rank == 1 && int(easy.size()) < size))
                (rank > 1 ? m_examples : easy).push_back({solved, investigation});
        }
        std::copy_n(easy.begin(), std::min(easy.size(), size - m_examples.size()), std::back_inserter(m_examples));
        if (m_examples.empty())
            throw Error(
                ErrorCode::NothingToDo,
                Tr::tr(
                    "There is nothing to learn from: no solved bug has a faulty method that its evidence leads to."));
    }

    void ask(const std::vector<Question>& questions)
    {
        m_conversation.ask(questions, m_task);
        m_result.transcript += m_conversation.takeTranscript();
    }

    void writeReports()
    {
        m_task.report(Tr::tr("The model is writing bug reports"));
        std::vector<Question> questions;
        for (ExampleBug& example : m_examples) {
            example.report =
                "The fault was in " + SolvedRecord{.faults = example.solved->faults}.culprits().join(", ") + '.';
            questions.emplace_back(reportQuestion(example.investigation, *example.solved, m_task)).use =
                [&example](const QJsonObject& reply) {
                    for (const char* field : {"symptom", "cause", "clue"})
                        example.report += ' ' + proseOf(reply[field], 500);
                    return !proseOf(reply["cause"], 500).isEmpty();
                };
        }
        ask(questions);
    }

    void runStages()
    {
        QList<ApprovedEntry> approved = m_fixed;
        // A step with no guidance may be skipped, and then nothing would be learned about it.
        for (const PromptStep step : allSteps) {
            const QString& text = m_drafts[size_t(step)].text;
            approved.prepend({{}, {step, text.isEmpty() ? "Nothing yet." : text}});
        }
        for (ExampleBug& example : m_examples) {
            StageInputs inputs = example.investigation.inputs();
            inputs.memory.approved = approved;
            example.investigation.setInputs(inputs);
            runWithModel(example.investigation, m_conversation, m_task);
            m_result.transcript += wholeTranscript(example.investigation);
        }
    }

    /// Gives whether any guidance changed.
    bool refine()
    {
        const std::array jobs = {
            "to review a failing test and say what probably caused the failure. It sees the test and its failure, but "
            "none of the project's source",
            "to choose up to 4 of many classes that may hold the fault. It sees one-line summaries, but no source",
            "to choose up to 3 classes that may hold the fault. It sees detailed summaries, but no source",
            "to choose, from their source, up to 3 methods beyond the ranker's first five that may hold the fault",
            "to rank the remaining methods from their source, with the faulty one first"};
        std::array<QStringList, allSteps.size()> resultsByStep;
        bool hasMiss = false;
        for (const PromptStep step : allSteps) {
            for (const ExampleBug& example : m_examples) {
                const StepFeedback feedback = feedbackOn(step, example.investigation, *example.solved, example.report);
                hasMiss = hasMiss || feedback.isMiss;
                if (!feedback.text.isEmpty())
                    resultsByStep[size_t(step)] << feedback.text;
            }
        }
        // Advice that mends nothing only makes every later prompt longer.
        if (!hasMiss)
            return false;
        std::atomic_bool isChanged = false;
        std::vector<Question> questions;
        for (const PromptStep step : allSteps) {
            const QStringList& results = resultsByStep[size_t(step)];
            if (results.isEmpty())
                continue;
            Draft& draft = m_drafts[size_t(step)];
            const auto use = [&draft, &isChanged](const QJsonObject& reply) {
                const QString text = proseOf(reply["guidance"], 1200);
                if (reply["change"].toVariant().toBool() && !text.isEmpty() && wordsOf(text) != wordsOf(draft.text)) {
                    draft.text = text;
                    draft.reason = proseOf(reply["reason"], 400);
                    isChanged = true;
                }
                return true;
            };
            questions.push_back({"refine",
                                 Tr::tr("Guidance: %1").arg(nameOf(step)),
                                 {resultsSlot(results),
                                  dataSlot("guidance", Tr::tr("the team's guidance"),
                                           {draft.text.isEmpty() ? "None yet." : draft.text}, guidanceTokens, 400),
                                  textSlot("job", {}, jobs[size_t(step)], 100, 100)},
                                 "change",
                                 500,
                                 use});
        }
        ask(questions);
        return isChanged;
    }

    Conversation& m_conversation;
    const Task& m_task;
    QList<ApprovedEntry> m_fixed;
    std::array<Draft, allSteps.size()> m_drafts;
    std::vector<ExampleBug> m_examples;
    ModelLearning m_result;
};

} // namespace

ModelLearning learnWithModel(const std::vector<SolvedBug>& bugs, const QList<Entry>& entries, const StageInputs& inputs,
                             LearningSchedule schedule, Conversation& conversation, const Task& task)
{
    return ModelLearner(entries, conversation, task).run(bugs, inputs, schedule);
}

} // namespace faultline
