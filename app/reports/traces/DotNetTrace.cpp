#include "reports/traces/Traces.h"

#include <QRegularExpression>

namespace faultline {
namespace {

/// "Run" from "Shop.Cart.Run", "Shop.Cart.<Run>d__3.MoveNext" and "Shop.Cart.<>c.<Run>b__0".
QString bareDotNetFunction(const QString& name)
{
    static const QRegularExpression generated(R"(<(\w+)>[bdg]__)");
    if (const auto match = generated.match(name); match.hasMatch())
        return match.captured(1);
    return name.endsWith("..ctor") ? name.chopped(6).section('.', -1) : name.section('[', 0, 0).section('.', -1);
}

} // namespace

Trace parseDotNetTrace(const QStringList& lines)
{
    // The words "at", "in" and "line" are translated on other systems.
    static const QRegularExpression frame(
        R"(^\s*\S+ ([^\s(]+)\s?\(.*\)(?: \[0x\w+\])? \S+ (.+\.(?:cs|fs|vb)):(?:\S+ )?(\d+)\.?\s*$)");
    static const QRegularExpression heading(R"(((?:\w+\.)+\w*Exception)(?: \(0x\w+\))? ?: ?(.*))");
    static const QRegularExpression endOfInner(R"(^\s*--- .*(?:inner|intern).* ---)");
    Trace trace;
    // The messages come outermost first, and then the frames innermost first.
    qsizetype framesOf = -1;
    for (const QString& line : lines) {
        if (const auto match = frame.match(line); match.hasMatch()) {
            if (trace.isEmpty())
                trace.emplace_back();
            if (framesOf < 0)
                framesOf = trace.size() - 1;
            trace[framesOf].frames << Frame{match.captured(2), match.captured(3).toInt(),
                                            bareDotNetFunction(match.captured(1))};
        } else if (endOfInner.match(line).hasMatch()) {
            framesOf = std::max<qsizetype>(0, (framesOf < 0 ? trace.size() - 1 : framesOf) - 1);
        } else if (framesOf < 0) {
            for (const QString& part : line.split("--->")) {
                if (const auto thrown = heading.match(part); thrown.hasMatch())
                    trace << Thrown{thrown.captured(1), thrown.captured(2)};
            }
        }
    }
    return trace;
}

} // namespace faultline
