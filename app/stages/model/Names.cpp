#include "stages/model/Names.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int maxNameLength = 400;

QString undecorated(const QString& name)
{
    static const QRegularExpression decoration(R"([`*"']|^\s*(#+|-|\d+\.)\s+|( \||: | - ).*$)");
    return name.left(maxNameLength).remove(decoration).trimmed();
}

/// With every separator of scopes as a dot, and in lower case.
QString dotted(QString name)
{
    static const QRegularExpression separator(R"(\s*(::|[@#:/$.])\s*)");
    return name.replace(separator, ".").trimmed().toLower();
}

bool endsWithScope(const QString& whole, const QString& end)
{
    return whole == end || whole.endsWith('.' + end);
}

/// By its own name, with or without a package, or by its file's.
bool names(const QString& scope, ClassRef subject)
{
    const QString own = dotted(subject->name);
    const QString file = dotted(subject.file->path);
    return endsWithScope(own, scope) || endsWithScope(scope, own) || endsWithScope(file, scope) ||
           (scope.contains('.') && endsWithScope(file.section('.', 0, -2), scope));
}

int countParameters(QString list)
{
    static const QRegularExpression nested(R"(<[^<>]*>|\[[^\[\]]*\]|^\s*(self|cls)\b,?)");
    while (list.contains(nested))
        list.remove(nested);
    return list.trimmed().isEmpty() ? 0 : int(list.count(',')) + 1;
}

} // namespace

QString labelOf(MethodRef method)
{
    return method.qualifiedName() + '@' + QString::number(method->line);
}

QString labelOf(ClassRef subject, const std::vector<ClassRef>& among)
{
    const bool isShared = std::ranges::count(among, subject->name, [](ClassRef each) { return each->name; }) > 1;
    return isShared ? subject->name + " in " + subject.file->path : subject->name;
}

MethodRef matchMethod(const QString& name, const std::vector<MethodRef>& candidates)
{
    static const QRegularExpression lineAtEnd(
        R"((?:\s*[@:,(]\s*(?:lines?\s*|L)?|\s+(?:at )?line\s+)(\d+)(?:-\d+)?\)?$)");
    static const QRegularExpression parameterList(R"(\((.*)\))");
    QString text = undecorated(name);
    for (const MethodRef method : candidates) {
        if (text == labelOf(method))
            return method;
    }
    const int line = lineAtEnd.match(text).captured(1).toInt();
    const QRegularExpressionMatch list = parameterList.match(text.remove(lineAtEnd));
    const int parameters = list.hasMatch() ? countParameters(list.captured(1)) : -1;
    text = dotted(text.remove(parameterList));
    const QString scope = text.section('.', 0, -2);
    const QString last = text.section('.', -1);

    MethodRef best;
    std::tuple<bool, bool, int> bestFit;
    for (const MethodRef method : candidates) {
        const bool isNamed = dotted(method->name) == last || (method->isConstructor && last == "<init>");
        if (!isNamed || (!scope.isEmpty() && !names(scope, method.ownerRef())))
            continue;
        const int distance = line ? std::max({0, method->line - line, line - method->endLine}) : 0;
        const std::tuple fit(distance == 0, method->parameters == parameters, -distance);
        if (!best || fit > bestFit)
            std::tie(best, bestFit) = std::tie(method, fit);
    }
    return best;
}

std::optional<ClassRef> matchClass(const QString& name, const std::vector<ClassRef>& candidates)
{
    static const QRegularExpression chance(R"(\s*\(.*$)");
    const QString text = undecorated(name).remove(chance);
    const QString scope = dotted(text.section(" in ", 0, 0));
    const std::function<bool(ClassRef)> tests[] = {
        [&](ClassRef each) { return text == each->name + " in " + each.file->path; },
        [&](ClassRef each) { return text == each->name; },
        [&](ClassRef each) {
            return endsWithScope(dotted(each.file->path).section('.', 0, -2), scope) &&
                   endsWithScope(scope, dotted(each->name));
        },
        [&](ClassRef each) { return !scope.isEmpty() && names(scope, each); }};
    for (const auto& test : tests) {
        if (const auto found = std::ranges::find_if(candidates, test); found != candidates.end())
            return *found;
    }
    return std::nullopt;
}

} // namespace faultline
