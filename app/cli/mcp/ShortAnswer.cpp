#include "cli/mcp/ShortAnswer.h"

#include "cli/mcp/Messages.h"
#include "support/Text.h"

#include <QJsonArray>
#include <QMap>
#include <QStringList>

#include <algorithm>
#include <functional>

namespace faultline::mcp {
namespace {

/// Keeps so many items of the lists at a path, or characters of the texts. For 0, the key goes.
struct Cut {
    const char* path;
    int kept;
};

/// In the order in which they are made, until the answer fits. The cause, the best fix and the first suspects come
/// last.
constexpr Cut cutsInOrder[] = {
    {"groups.suspects.contributions", 0},
    {"groups.suspects.reasons", 0},
    {"suspects.contributions", 0},
    {"reports.left", 3},
    {"reports.taken", 5},
    {"failures.frames", 5},
    {"failures.message", 800},
    {"failures.rootCause.message", 400},
    {"failures.expected", 300},
    {"failures.actual", 300},
    {"groups.tests", 5},
    {"leftOut", 5},
    {"failures", 10},
    {"groups", 8},
    {"passing", 10},
    {"failing", 20},
    {"lastChange.diff", 800},
    {"similar.fix", 800},
    {"summaries.text", 600},
    {"groups.suspects", 2},
    {"failures", 5},
    {"values.calls", 3},
    {"values.calls.lines", 25},
    {"fixes", 2},
    {"groups.tests", 2},
    {"groups", 5},
    {"failures.message", 400},
    {"failures.frames", 3},
    {"suspects.reasons", 3},
    {"warnings", 5},
    {"failures", 3},
    {"groups.suspects", 1},
    {"suspects", 20},
    {"memory", 20},
    {"similar.fix", 0},
    {"values.calls", 1},
    {"fixes", 1},
    {"cause.undoing", 0},
    {"suspects.reasons", 2},
    {"suspects.reasons", 1},
    {"suspects", 10},
    {"memory", 10},
    {"memory.text", 500},
    {"suspects", 5},
    {"fixes.diff", 4000},
};

class Shortener {
public:
    explicit Shortener(QJsonObject answer) : m_answer(std::move(answer)) {}

    bool fits() const { return compactJson(answer()).size() <= maxAnswerBytes; }

    void cut(const QString& wanted, int kept)
    {
        cutEach([&](const QString& path, const QJsonValue&) { return path == wanted ? kept : -1; });
    }

    void cutEverything(int items, int characters)
    {
        cutEach([&](const QString&, const QJsonValue& value) {
            return value.isArray() ? items : value.isString() ? characters : -1;
        });
    }

    QJsonObject answer() const
    {
        QJsonObject omitted;
        for (const auto& [path, loss] : m_losses.asKeyValueRange()) {
            // Within a list, each item's part has a length of its own.
            omitted[path] = loss.kept == 0 ? QString("left out")
                                           : QString("the first %1 of %2%3 %4")
                                                 .arg(loss.kept)
                                                 .arg(loss.isInList ? "up to " : "")
                                                 .arg(loss.whole)
                                                 .arg(loss.isText ? "characters" : "items");
        }
        QJsonObject answer = m_answer;
        if (!omitted.isEmpty())
            answer["omitted"] = omitted;
        return answer;
    }

private:
    /// How much of a value to keep; -1 for all.
    using Limit = std::function<int(const QString& path, const QJsonValue& value)>;

    struct Loss {
        int kept = 0;
        qsizetype whole = 0;
        bool isText = false;
        bool isInList = false;
    };

    void cutEach(const Limit& limit) { m_answer = cutFields(m_answer, {}, false, limit); }

    QJsonObject cutFields(const QJsonObject& object, const QString& prefix, bool isInList, const Limit& limit)
    {
        QJsonObject kept;
        for (auto field = object.begin(); field != object.end(); ++field) {
            const QString path = prefix + field.key();
            if (limit(path, *field) == 0)
                m_losses[path] = {};
            else
                kept[field.key()] = cutValue(*field, path, isInList, limit);
        }
        return kept;
    }

    QJsonValue cutValue(const QJsonValue& value, const QString& path, bool isInList, const Limit& limit)
    {
        if (value.isObject())
            return cutFields(value.toObject(), path + '.', isInList, limit);
        const int kept = limit(path, value);
        const qsizetype whole = value.isString() ? value.toString().size() : value.toArray().size();
        const bool isCut = kept > 0 && whole > kept;
        if (isCut)
            m_losses[path] = {kept, std::max(whole, m_losses[path].whole), value.isString(), isInList};
        if (value.isString() && isCut)
            return cutTo(value.toString(), kept);
        if (!value.isArray())
            return value;
        const QJsonArray all = value.toArray();
        QJsonArray items;
        for (qsizetype index = 0; index < (isCut ? kept : whole); ++index)
            items << cutValue(all[index], all[index].isObject() ? path : path + "[]", true, limit);
        return items;
    }

    QJsonObject m_answer;
    QMap<QString, Loss> m_losses;
};

} // namespace

QJsonObject shortAnswer(QJsonObject answer)
{
    Shortener shortener(std::move(answer));
    for (const Cut& cut : cutsInOrder) {
        if (shortener.fits())
            return shortener.answer();
        shortener.cut(cut.path, cut.kept);
    }
    // What is still too long has long names, or long lists in unusual places.
    for (int items = 64; items > 0 && !shortener.fits(); items /= 2)
        shortener.cutEverything(items, 64 * items);
    return shortener.answer();
}

} // namespace faultline::mcp
