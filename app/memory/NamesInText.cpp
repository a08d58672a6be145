#include "memory/NamesInText.h"

#include "support/Folders.h"

#include <QRegularExpression>

namespace faultline {
namespace {

template <typename Accepts>
QSet<QString> namesAccepted(const QString& text, Accepts accepts)
{
    static const QRegularExpression name(R"([A-Za-z_$][A-Za-z0-9_$]*(?:(?:\.|::|#)[A-Za-z0-9_$]+)*)");
    static const QRegularExpression anyLetters(R"([\w$]+(?:(?:\.|::|#)[\w$]+)*)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    QSet<QString> names;
    // Chinese puts no space around a name, and a name may have letters beyond English.
    for (const QRegularExpression& pattern : {name, anyLetters}) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            if (!accepts(match))
                continue;
            const QString dotted = match.captured().replace("::", ".").replace('#', '.');
            names << dotted << dotted.section('.', -2);
            if (const QString last = dotted.section('.', -1); last[0].isUpper() && dotted[0].isLower())
                names << last;
        }
    }
    return names;
}

QString firstAmong(const QSet<QString>& names, const QStringList& wanted)
{
    const auto found = std::ranges::find_if(wanted, [&](const QString& name) { return names.contains(name); });
    return found == wanted.end() ? QString() : *found;
}

} // namespace

QSet<QString> namesIn(const QString& text)
{
    return namesAccepted(text, [](const QRegularExpressionMatch&) { return true; });
}

QSet<QString> codeNamesIn(const QString& text)
{
    static const QRegularExpression unlikeProse(R"([._:#]|\p{Lu})");
    return namesAccepted(text, [&](const QRegularExpressionMatch& match) {
        const QString next = text.mid(match.capturedEnd(), 1);
        return next == "(" || next == "`" || match.captured().contains(unlikeProse);
    });
}

QString nameOfMethodAmong(const QSet<QString>& names, MethodRef method)
{
    const QString qualified = method.owner().simpleName() + '.' + method->name;
    return firstAmong(names, method->isConstructor ? QStringList{qualified} : QStringList{qualified, method->name});
}

QString nameOfOwnerAmong(const QSet<QString>& names, MethodRef method)
{
    return firstAmong(names, {method.owner().simpleName(), method.owner().name, fileNameOf(method.file->path)});
}

} // namespace faultline
