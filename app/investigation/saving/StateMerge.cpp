#include "investigation/saving/StateMerge.h"

#include <QJsonArray>

namespace faultline {
namespace {

/// Theirs, less what I have removed and with what I have added.
template <typename List>
List mergeLists(const List& base, List mine, List theirs)
{
    for (const auto& item : base) {
        if (!mine.removeOne(item))
            theirs.removeOne(item);
    }
    mine.removeIf([&](const auto& item) { return theirs.contains(item); });
    return theirs + mine;
}

QStringList linesOf(const QJsonValue& text)
{
    return text.toString().isEmpty() ? QStringList() : text.toString().split('\n');
}

QJsonValue mergeValues(const QJsonValue& base, const QJsonValue& mine, const QJsonValue& theirs, const QString& path)
{
    static const QStringList sets = {"/dismissed", "/setAside", "/notes/lines"};
    if (mine == base || theirs == base || mine == theirs)
        return mine == base ? theirs : mine;
    if (mine.isObject() && theirs.isObject()) {
        QJsonObject merged;
        for (const QString& key : mine.toObject().keys() + theirs.toObject().keys())
            merged.insert(key, mergeValues(base[key], mine[key], theirs[key], path + '/' + key));
        return merged;
    }
    if (sets.contains(path))
        return QJsonArray::fromVariantList(mergeLists(base.toArray().toVariantList(), mine.toArray().toVariantList(),
                                                      theirs.toArray().toVariantList()));
    const bool isProse = (path.startsWith("/notes/") || path.startsWith("/shelvedReviews/")) && !path.endsWith("/file");
    if (isProse && (mine.isString() || theirs.isString()))
        return mergeLists(linesOf(base), linesOf(mine), linesOf(theirs)).join('\n');
    return mine;
}

} // namespace

QJsonObject mergeStates(const QJsonObject& base, const QJsonObject& mine, const QJsonObject& theirs)
{
    return mergeValues(base, mine, theirs, {}).toObject();
}

} // namespace faultline
