#include "reports/logs/tools/PytestFailures.h"

#include "reports/logs/Lines.h"

#include <QHash>
#include <QSet>

namespace faultline {
namespace {

QString replacedOutsideParameters(const QString& name, const QString& before, const QString& after)
{
    const qsizetype bracket = name.indexOf('[');
    return name.left(bracket).replace(before, after) + (bracket < 0 ? QString() : name.mid(bracket));
}

/// What the heading of the node's traceback says.
QString titleOf(const QString& nodeId)
{
    return replacedOutsideParameters(nodeId.contains("::") ? nodeId.section("::", 1) : nodeId, "::", ".");
}

/// With no summary, the test's file is known only from the frames, and under --tb=line the test not at all.
QString nodeIdOf(const PytestFailures::Traceback& traceback)
{
    static const LinePattern frame(R"(((?:[\w.-]+[/\\])*(?:test_\w*|\w+_test|tests)\.py):\d+:)");
    if (traceback.title.isEmpty())
        return traceback.lines.last().chopped(1);
    if (traceback.phase == "collecting")
        return traceback.title;
    const auto first = std::ranges::find_if(traceback.lines, [](const QString& line) { return bool(frame(line)); });
    return (first == traceback.lines.end() ? QString() : frame(*first)[1] + "::") +
           replacedOutsideParameters(traceback.title, ".", "::");
}

} // namespace

QList<PytestFailures::Mention> PytestFailures::mentions() const
{
    QList<Mention> headings;
    for (const Traceback& traceback : tracebacks) {
        // A test may print what looks like a heading.
        if (traceback.title.contains("test", Qt::CaseInsensitive) || !traceback.lines.filter(".py").isEmpty())
            headings << Mention{traceback.phase.isEmpty() ? "FAILED" : "ERROR", nodeIdOf(traceback)};
    }
    // A traceback with no frame in a test file gets its file from another mention of the test.
    QHash<QString, QString> nodeIds;
    for (const Mention& mention : headings + progress) {
        if (mention.nodeId.contains(".py::"))
            nodeIds[titleOf(mention.nodeId)] = mention.nodeId;
    }
    for (Mention& heading : headings) {
        if (!heading.nodeId.contains(".py::"))
            heading.nodeId = nodeIds.value(replacedOutsideParameters(heading.nodeId, "::", "."), heading.nodeId);
    }
    QList<Mention> mentions;
    for (const bool isError : {false, true}) {
        const auto ofKind = [&](QList<Mention> source) {
            source.removeIf([&](const Mention& mention) { return mention.isError() != isError; });
            return source;
        };
        // Under -s, a test's output may part its outcome from its name.
        const QList<Mention> others = ofKind(ofKind(progress).size() < ofKind(headings).size() ? headings : progress);
        mentions << (ofKind(summary).isEmpty() ? others : ofKind(summary));
    }
    return mentions;
}

QList<const PytestFailures::Traceback*> PytestFailures::tracebacksOf(const QList<Mention>& mentions) const
{
    QHash<std::pair<bool, QString>, QList<const Traceback*>> byTitle;
    for (const Traceback& traceback : tracebacks)
        byTitle[{!traceback.phase.isEmpty(), traceback.title}] << &traceback;
    QList<const Traceback*> found;
    QList<qsizetype> unpaired[2];
    for (const Mention& mention : mentions) {
        QList<const Traceback*>& fitting = byTitle[{mention.isError(), titleOf(mention.nodeId)}];
        if (fitting.isEmpty())
            unpaired[mention.isError()] << found.size();
        found << (fitting.isEmpty() ? nullptr : fitting.takeFirst());
    }
    const QSet<const Traceback*> taken(found.cbegin(), found.cend());
    QList<const Traceback*> left[2];
    for (const Traceback& traceback : tracebacks) {
        if (!taken.contains(&traceback))
            left[!traceback.phase.isEmpty()] << &traceback;
    }
    for (const int kind : {0, 1}) {
        for (qsizetype index = 0; left[kind].size() == unpaired[kind].size() && index < left[kind].size(); ++index)
            found[unpaired[kind][index]] = left[kind][index];
    }
    return found;
}

} // namespace faultline
