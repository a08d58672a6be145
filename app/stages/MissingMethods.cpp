#include "stages/MissingMethods.h"

#include "support/Spans.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr size_t maxFailuresRead = 20;
constexpr int maxAncestors = 6;

struct Lack {
    QString className;
    QString method;
};

/// What a message says in so many words, or by an object that could not describe or compare itself.
Lack lackIn(const Symptom& symptom)
{
    static const QList<std::pair<QRegularExpression, QString>> complaints = {
        {QRegularExpression(R"('(?<class>\w+)'(?: object)? has no attribute '(?<method>\w+)')"), {}},
        {QRegularExpression(R"('(?<class>\w+)' object is not subscriptable)"), "__getitem__"},
        {QRegularExpression(R"('(?<class>\w+)' object is not iterable)"), "__iter__"},
        {QRegularExpression(R"('(?<class>\w+)' object is not callable)"), "__call__"},
        {QRegularExpression(R"('(?<class>\w+)' object does not support item assignment)"), "__setitem__"},
        {QRegularExpression(R"(object of type '(?<class>\w+)' has no len)"), "__len__"},
        {QRegularExpression(R"(unhashable type: '(?<class>\w+)')"), "__hash__"},
        {QRegularExpression(R"('<' not supported between instances of '(?<class>\w+)' and '\k<class>')"), "__lt__"},
        {QRegularExpression(R"(^(?:assert )?<[\w.]*\b(?<class>\w+) object at \w+> [=!]= <[\w.]*\b\k<class> object)"),
         "__eq__"},
        {QRegularExpression(R"(NoSuchMethodError: .*?(?<class>\w+)\.(?<method>\w+)\()"), {}},
        {QRegularExpression(R"((?<class>\w+) cannot be cast to (?:class )?java\.lang\.Comparable)"), "compareTo"},
        // JUnit adds the class's name where two unequal objects print alike.
        {QRegularExpression(R"(expected: ?<?[\w.$]*?\b(?<class>\w+)[@<].* but was: ?<?[\w.$]*?\b\k<class>[@<])"),
         "equals"},
    };
    const Thrown& cause = symptom.rootCause();
    const QString message = cause.message.left(600);
    for (const auto& [pattern, method] : complaints) {
        for (const QString& text : {message, QString(cause.type + ": " + message)}) {
            if (const auto match = pattern.match(text); match.hasMatch())
                return {match.captured("class"), method.isEmpty() ? match.captured("method") : method};
        }
    }
    return {};
}

std::optional<ClassRef> classNamed(const QString& name, const QSet<const SourceFile*>& files)
{
    QList<ClassRef> found;
    for (const SourceFile* file : files) {
        for (int index = 1; index < int(file->classes.size()); ++index) {
            if (file->classes[index].simpleName() == name)
                found << ClassRef{file, index};
        }
    }
    return found.size() == 1 ? std::optional(found.first()) : std::nullopt;
}

/// As a method or a field, in the class or in the project's classes above it.
bool declares(ClassRef type, const QString& name, const QSet<const SourceFile*>& files, int depth = 0)
{
    const auto isMethod = [&](const Method& method) { return method.owner == type.index && method.name == name; };
    const auto isField = [&](const Write& write) { return write.isMember && toString(write.name) == name; };
    return std::ranges::any_of(type.file->methods, isMethod) ||
           std::ranges::any_of(onLines(type.file->writes, type->line, type->endLine), isField) ||
           (depth < maxAncestors && std::ranges::any_of(type->bases, [&](std::string_view base) {
                const std::optional<ClassRef> above = classNamed(toString(base), files);
                return above && declares(*above, name, files, depth + 1);
            }));
}

} // namespace

QList<MissingMethod> missingMethodsOf(const Bug& bug, const QSet<const SourceFile*>& files)
{
    QList<MissingMethod> found;
    for (const Symptom& symptom : atMost(maxFailuresRead, bug.symptoms())) {
        const Lack lack = lackIn(symptom);
        const std::optional<ClassRef> type = lack.method.isEmpty() ? std::nullopt : classNamed(lack.className, files);
        if (!type || declares(*type, lack.method, files))
            continue;
        const MethodRef home{type->file, type->file->methodAt((*type)->line)};
        if (home->isLooseCode && !bug.isTestCode(home) && std::ranges::count(found, home, &MissingMethod::home) == 0)
            found << MissingMethod{home, lack.method, &symptom,
                                   symptom.frames.isEmpty() || bug.isTestCode(symptom.frames.first().method)};
    }
    return found;
}

} // namespace faultline
