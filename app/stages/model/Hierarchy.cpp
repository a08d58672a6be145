#include "stages/model/Consult.h"

#include "llm/ReplyText.h"
#include "llm/TrackRecord.h"
#include "stages/model/Names.h"
#include "support/Folders.h"
#include "support/Spans.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

enum Tier { FileTier, ClassTier, MethodTier, LineTier };

/// Below this the model is unsure.
constexpr double leastConfidence = 0.4;
constexpr qsizetype narrowChoice = 5;
constexpr qsizetype wideChoice = 15;
constexpr qsizetype mostPicks = 3;
constexpr int mostRequests = 12;

/// A file, class, method or line, with the suspect methods in it.
struct Option {
    QString label;
    Location location;
    std::vector<Listed> methods;
};

struct Pick {
    qsizetype option = 0;
    double confidence = 0;
    QString reason;
};

/// How the model is asked to choose at one tier.
struct TierPrompt {
    QString title;
    QString noun;
    PromptStep step;
};

TierPrompt promptFor(Tier tier)
{
    switch (tier) {
    case FileTier:
        return {Tr::tr("Choosing a file"), "file", PromptStep::Classes};
    case ClassTier:
        return {Tr::tr("Choosing a class"), "class", PromptStep::Shortlist};
    case MethodTier:
        return {Tr::tr("Choosing a method"), "method", PromptStep::Methods};
    case LineTier:
        break;
    }
    return {Tr::tr("Choosing a line"), "line", PromptStep::Confirmation};
}

/// The file or class around a method, or the method itself.
Option optionAround(const ScoredMethod& scored, Tier tier)
{
    const MethodRef method = scored.method;
    const QString& path = method.file->path;
    if (tier == FileTier)
        return {path, {path, scored.bestLine()}};
    if (tier == ClassTier)
        return {method.owner().name, {path, method.owner().line}};
    return {labelOf(method), {path, method->line}};
}

QList<Option> optionsIn(const std::vector<Listed>& methods, Tier tier)
{
    QList<Option> options;
    if (tier == LineTier) {
        const ScoredMethod& scored = methods.front().candidate->scored;
        std::vector<ScoredLine> lines = scored.lines;
        std::ranges::stable_sort(lines, std::greater(), &ScoredLine::score);
        for (const ScoredLine& line : lines)
            options << Option{
                QString("line %1: %2").arg(line.line).arg(elided(scored.method.file->lines(line.line, line.line), 120)),
                {scored.method.file->path, line.line},
                methods};
        return options;
    }
    QHash<QString, qsizetype> places;
    for (const Listed& listed : methods) {
        const Option option = optionAround(listed.candidate->scored, tier);
        if (!places.contains(option.label)) {
            places[option.label] = options.size();
            options << option;
        }
        options[places[option.label]].methods.push_back(listed);
    }
    return options;
}

class Search {
public:
    Search(const PromptContext& context, Conversation& conversation, const Task& task)
        : m_context(context), m_conversation(conversation), m_task(task)
    {
    }

    Opinion run()
    {
        descend(m_context.methods(), FileTier, 1);
        std::ranges::stable_sort(m_leads, std::greater(), [](const auto& lead) { return lead.first; });
        for (const auto& lead : std::as_const(m_leads)) {
            if (!std::ranges::count(m_opinion.hypotheses, lead.second.method, &Hypothesis::method))
                m_opinion.hypotheses << lead.second;
        }
        // A search that ended unsure counts for no more than its best confidence.
        m_opinion.weight =
            weightOf(m_conversation.profile()) * (m_leads.isEmpty() ? 0 : std::min(1.0, m_leads[0].first));
        return m_opinion;
    }

private:
    /// Gives whether the search is over: it has reached a line with confidence, or can ask no more.
    bool descend(const std::vector<Listed>& methods, Tier tier, double confidenceSoFar)
    {
        const QList<Option> options = methods.empty() ? QList<Option>() : optionsIn(methods, tier);
        if (options.isEmpty())
            return false;
        if (options.size() == 1 && tier != LineTier) {
            m_opinion.path << SearchStep{tier, Tr::tr("%1, the only choice").arg(options[0].label),
                                         options[0].location};
            return descend(options[0].methods, Tier(tier + 1), confidenceSoFar);
        }
        const qsizetype first = tier == LineTier ? 2 * narrowChoice : narrowChoice;
        QList<Pick> picks = ask(options.mid(0, first), tier);
        if (!picks.isEmpty() && picks[0].confidence < leastConfidence && options.size() > first) {
            m_opinion.path << SearchStep{tier, Tr::tr("Unsure among the first %1, so the choice widens").arg(first)};
            picks = ask(options.mid(0, first + wideChoice), tier);
        }
        if (picks.isEmpty())
            return true;
        // There is nothing above the files to go back to.
        const bool isUnsure = picks[0].confidence < leastConfidence && tier != FileTier;
        for (const Pick& pick : std::as_const(picks))
            noteLead(options[pick.option], pick, tier, confidenceSoFar, &pick == picks.constData() && !isUnsure);
        // After its picks come the options that it passed over, in the ranker's order.
        for (qsizetype option = 0; option < options.size() && picks.size() < mostPicks; ++option) {
            if (!std::ranges::count(picks, option, &Pick::option))
                picks << Pick{option, 0};
        }
        for (const Pick& pick : std::as_const(picks)) {
            const Option& option = options[pick.option];
            const QString text = pick.confidence > 0 ? Tr::tr("%1, %2 sure").arg(option.label, percent(pick.confidence))
                                                     : Tr::tr("%1, next in the ranking").arg(option.label);
            m_opinion.path << SearchStep{tier, isUnsure ? Tr::tr("%1: going back").arg(text) : text, option.location,
                                         isUnsure};
            if (isUnsure)
                return false;
            if (tier == LineTier || descend(option.methods, Tier(tier + 1), confidenceSoFar * pick.confidence))
                return true;
        }
        return false;
    }

    void noteLead(const Option& option, const Pick& pick, Tier tier, double confidenceSoFar, bool isChosen)
    {
        if (tier < MethodTier)
            return;
        Hypothesis hypothesis{methodKey(option.methods[0].candidate->scored.method), pick.reason};
        hypothesis.confidence = confidenceSoFar * pick.confidence;
        if (tier == LineTier)
            hypothesis.lines = {option.location.line};
        // The line at which the search ends leads, whatever came before.
        m_leads << std::pair(tier == LineTier && isChosen ? 2 : confidenceSoFar * pick.confidence, hypothesis);
    }

    /// The surest first. Empty if there is no usable answer, or none yet.
    QList<Pick> ask(const QList<Option>& options, Tier tier)
    {
        if (++m_requests > mostRequests) {
            m_opinion.path << SearchStep{
                tier, Tr::tr("The search stops at its limit of %1 requests").arg(mostRequests), {}, true};
            return {};
        }
        const TierPrompt prompt = promptFor(tier);
        m_task.report(prompt.title);
        QStringList lines;
        std::vector<Listed> shown;
        for (const Option& option : options) {
            lines << QString("Option %1. %2").arg(lines.size() + 1).arg(option.label + detailOf(option, tier));
            if (tier == MethodTier || (tier == LineTier && shown.empty()))
                shown.push_back(option.methods[0]);
        }
        QList<PromptSlot> own = {dataSlot("options", Tr::tr("the choices"), lines, 2000, 900),
                                 textSlot("tier", {}, prompt.noun, 10, 10)};
        if (!shown.empty())
            own.prepend(m_context.sourceOf(shown, 3500));
        Question question = m_context.question("narrow", prompt.step, prompt.title, own);
        QList<Pick> picks;
        question.key = "choices";
        question.replyTokens = 400;
        question.use = [&](const QJsonObject& reply) {
            for (const QJsonValue& item : itemsOf(reply["choices"])) {
                const qsizetype option = item["option"].toVariant().toInt() - 1;
                if (option >= 0 && option < options.size() && picks.size() < mostPicks &&
                    !std::ranges::count(picks, option, &Pick::option))
                    picks << Pick{option, std::max(0.01, chanceIn(item["confidence"])), proseOf(item["reason"], 400)};
            }
            return !picks.isEmpty();
        };
        m_conversation.ask({question}, m_task);
        std::ranges::stable_sort(picks, std::greater(), &Pick::confidence);
        return picks;
    }

    QString detailOf(const Option& option, Tier tier) const
    {
        if (tier == LineTier)
            return {};
        const Listed& best = option.methods[0];
        if (tier == MethodTier)
            return " |" + headingOf(m_context.bug, best).section('|', -1);
        QStringList names;
        for (const Listed& listed : atMost(5, option.methods))
            names << listed.candidate->scored.method->name;
        return QString(" | best rank %1 | %2 | suspects: %3")
            .arg(QString::number(best.rank),
                 elided(m_context.memory.summaryOf(best.candidate->scored.method.ownerRef()).brief, 160),
                 names.join(", "));
    }

    const PromptContext& m_context;
    Conversation& m_conversation;
    const Task& m_task;
    Opinion m_opinion;
    QList<std::pair<double, Hypothesis>> m_leads;
    int m_requests = 0;
};

} // namespace

Opinion searchHierarchy(const PromptContext& context, Conversation& conversation, const Task& task)
{
    return Search(context, conversation, task).run();
}

} // namespace faultline
