#include "memory/EntryWarnings.h"

#include "llm/Prompt.h"
#include "memory/CodeNames.h"
#include "support/Text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {

QStringList codeQuotedIn(const QString& text)
{
    static const QRegularExpression quoted(R"(`([\w/]+\.[\w.]+|\w+(?=\(\)`))(?:\(\))?`)");
    QStringList names;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(text))
        names << match.captured(1);
    return names;
}

QString describeConditions(const Rule& rule, const QList<SolvedRecord>& solved)
{
    // A record keeps too few of its frames to tell.
    if (solved.isEmpty() || !rule.frame.isEmpty() || (rule.test + rule.exception + rule.message).isEmpty())
        return {};
    const auto met = std::ranges::count_if(solved, [&](const SolvedRecord& each) { return rule.matches(each.facts); });
    return Tr::tr("These conditions hold for %1 of the %n solved bug(s).", nullptr, int(solved.size())).arg(met);
}

QString gistOf(const Advice& advice)
{
    Rule rule = advice.rule;
    rule.factor = Rule::defaultFactor;
    const QString fields = QJsonDocument(QJsonObject::fromVariantMap(rule.toFields({}))).toJson();
    return rule.hasEffect() ? fields : stepIds[int(advice.step)] + fields + wordsOf(advice.text).join(' ');
}

QString guidanceOf(const Advice& advice)
{
    // Training acts through the built-in order, which the model is shown.
    if (advice.rule.isTraining())
        return {};
    QString text = advice.text;
    if (advice.rule.keepClasses)
        text += QString(" Choose %1 classes.").arg(advice.rule.keepClasses);
    if (advice.rule.keepMethods)
        text += QString(" Choose %1 methods.").arg(advice.rule.keepMethods);
    return text.simplified();
}

QHash<QString, QStringList> warningsAbout(const QList<Entry>& entries, const SourceIndex& sources, const Task& task)
{
    QHash<QString, QStringList> flags;
    QHash<QString, QString> firstWithGist;
    std::array<int, allSteps.size()> tokens{};
    std::optional<CodeNames> code;
    for (const EntryStatus status : {EntryStatus::Approved, EntryStatus::Proposed}) {
        for (const Entry& entry : entries) {
            if (entry.status != status)
                continue;
            task.throwIfCancelled();
            const Advice& advice = entry.latest();
            if (QString& first = firstWithGist[gistOf(advice)]; first.isEmpty())
                first = entry.id;
            else
                flags[entry.id] << Tr::tr("It says the same as %1.").arg(first);

            QStringList gone = advice.rule.targets() + codeQuotedIn(advice.text);
            gone.removeIf([&](const QString& name) {
                return (code ? *code : code.emplace(sources, task)).reachOf(name).files > 0;
            });
            if (!gone.isEmpty())
                flags[entry.id] << Tr::tr("It names code that the project does not have: %1.").arg(firstFew(gone));

            const int own = tokensIn(guidanceOf(advice));
            int& used = tokens[size_t(advice.step)];
            if (own > 0 && used + own + 3 > guidanceTokens)
                flags[entry.id]
                    << Tr::tr("The guidance for this step has outgrown its %1 tokens of a prompt, so a model may "
                              "not see this entry. Shorten or retire some.")
                           .arg(guidanceTokens);
            used += status == EntryStatus::Approved && own > 0 ? own + 3 : 0;
        }
    }
    return flags;
}

} // namespace faultline
