#include "experiments/ValueTrace.h"

#include "collect/WatchedMethods.h"
#include "support/Text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

#include <map>

namespace faultline {
namespace {

constexpr qsizetype longestString = 80;
constexpr qsizetype longestValue = 160;
constexpr qsizetype textsKept = 6;
constexpr qsizetype valuesPerCall = 120;

QString quotedValue(const QJsonValue& value, const SecretMask& mask)
{
    const QString recorded = value["text"].toString();
    const QString text = mask.masked(recorded);
    const bool isWhole = value["size"].toInt() <= recorded.size();
    const QString shown = cutTo(isWhole ? text : text + u'…', longestString);
    // As JSON, so that line ends and other control characters can be seen.
    QString quoted = value["type"].toString();
    for (const QChar c :
         QString::fromUtf8(QJsonDocument(QJsonArray{shown}).toJson(QJsonDocument::Compact)).mid(1).chopped(1))
        quoted += c.category() == QChar::Other_Format ? QString::asprintf("\\u%04x", c.unicode()) : QString(c);
    return quoted;
}

/// Follows one call from line to line.
class CallFollower {
public:
    CallFollower(MethodRef method, int start, const SecretMask& mask)
        : m_method(method), m_file(*method.file), m_names(namesIn(method)), m_mask(mask)
    {
        const std::vector<int> lines = m_file.statementLines(method.index);
        m_firstStatement = lines.empty() ? method->endLine + 1 : lines.front();
        const bool isNested = start >= m_firstStatement || start > method->bodyLine;
        m_line = isNested ? start : lineOfName();
        m_call = {.heading = {m_file.path, m_line}, .name = method.qualifiedName()};
        static const QRegularExpression declaration(R"(^\s*(?:\w+ )*(?:def|fn|function\*?) +(\w+))");
        if (const QString own = declaration.match(m_file.lines(m_line, m_line)).captured(1);
            isNested && !own.isEmpty() && own != method->name)
            m_call.name += '.' + own;
    }

    void take(const QJsonObject& event)
    {
        // An exception that is followed by more has been caught.
        m_raised = event["raised"].toString();
        if (event.contains("locals"))
            step(event["line"].toInt(), event["locals"].toArray());
        else if (event.contains("cut"))
            m_call.isCut = true;
        else if (!event["returned"].isNull() && !event["returned"].isUndefined())
            add(m_line, RecordedValue::Returned, {}, valueAsText(m_method->name, event["returned"], m_mask));
    }

    RecordedCall finish()
    {
        if (!m_raised.isEmpty())
            add(m_line, RecordedValue::Raised, {}, cutTo(m_raised, longestString));
        std::ranges::stable_sort(m_call.values, {}, &RecordedValue::line);
        return m_call;
    }

private:
    /// Annotations and decorators come before it.
    int lineOfName() const
    {
        for (const Token& token : onLines(m_file.tokens, m_method->line, m_method->bodyLine)) {
            if (toString(token.text) == m_method->name)
                return token.line;
        }
        return m_method->line;
    }

    /// The fields that the method names stand by themselves, in place of their object.
    QList<std::pair<QString, QString>> variablesIn(const QJsonArray& locals) const
    {
        QList<std::pair<QString, QString>> variables;
        for (const QJsonValue local : locals) {
            const QString name = local[0].toString();
            const qsizetype before = variables.size();
            for (const QJsonValue field :
                 SecretMask::hides(name, local[1]) ? QJsonArray() : local[1]["fields"].toArray()) {
                if (const QString key = field[0].toString(); m_names.contains(key))
                    variables.emplaceBack(name + '.' + key, valueAsText(key, field[1], m_mask));
            }
            if (variables.size() == before)
                variables.emplaceBack(name, valueAsText(name, local[1], m_mask));
        }
        return variables;
    }

    bool assigns(const Statement* statement, const QString& name) const
    {
        return statement && std::ranges::any_of(onLines(m_file.writes, statement->line, statement->headEnd),
                                                [&](const Write& write) {
                                                    const bool isField = write.isMember || name.startsWith("this.");
                                                    return toString(write.name) ==
                                                           (isField ? name.section('.', 1) : name.section('.', 0, 0));
                                                });
    }

    const Statement* parentOf(const Statement* statement) const
    {
        return statement && statement->parent >= 0 ? &m_file.statements[statement->parent] : nullptr;
    }

    /// A loop whose head has run unseen since `last`, and has set the variable again.
    const Statement* loopThatChanged(const QString& name, const Statement* last, const Statement* next) const
    {
        for (const Statement* loop = parentOf(last); loop; loop = parentOf(loop)) {
            if (loop->kind != StatementKind::Loop)
                continue;
            if (loop == next)
                break;
            const bool goesOn = next && LineSpan{loop->line, loop->endLine}.contains(next->line);
            if (assigns(loop, name) && (goesOn ? next->line <= last->line : last->kind != StatementKind::Return))
                return loop;
            if (goesOn)
                break;
        }
        return nullptr;
    }

    /// Not every helper stops at a loop's head in each round.
    int lineThatChanged(const QString& name, const Statement* next) const
    {
        const Statement* last = m_file.statementAt(m_line);
        if (assigns(last, name)) {
            const Statement* loop = loopThatChanged(name, last, next);
            return loop ? loop->line : m_line;
        }
        for (const Statement* outer = parentOf(next); outer; outer = parentOf(outer)) {
            if (outer->kind == StatementKind::Loop && assigns(outer, name))
                return outer->line;
        }
        // As in Rust's `let x = if …`, a declaration may end with a statement inside it.
        for (const Statement* outer = parentOf(last); outer && !m_before.contains(name); outer = parentOf(outer)) {
            if (!outer->isCompound() && assigns(outer, name))
                return outer->line;
        }
        return m_line;
    }

    /// C and JavaScript list a variable before its declaration has run, when it holds nothing of the program's.
    bool isDeclaredAt(int line, const QString& name) const
    {
        const QString variable = name.section('.', 0, 0);
        int last = line;
        if (m_hasStarted && m_file.statementAt(line))
            last = m_file.statementAt(line)->headEnd;
        else if (!m_hasStarted && m_firstStatement > line)
            last = m_firstStatement - 1;
        return !m_names.contains(variable) || variable == "this" ||
               std::ranges::any_of(onLines(m_file.tokens, line, last),
                                   [&](const Token& token) { return toString(token.text) == variable; });
    }

    /// After its block, an inner variable's name means the outer one again.
    bool leavesScopeOf(const QString& name, int nextLine) const
    {
        return m_file.language->globalKeyword.isEmpty() &&
               std::ranges::any_of(onLines(m_file.writes, m_firstStatement, m_line), [&](const Write& write) {
                   const Statement* declaration = m_file.statementAt(write.line);
                   if (!write.isDeclaration || toString(write.name) != name || !declaration || declaration->parent < 0)
                       return false;
                   const Statement& block = m_file.statements[declaration->parent];
                   return m_line <= block.endLine && (nextLine > block.endLine || nextLine <= block.headEnd);
               });
    }

    void step(int line, const QJsonArray& locals)
    {
        const Statement* last = m_hasStarted ? m_file.statementAt(m_line) : nullptr;
        const Statement* next = m_file.statementAt(line);
        const bool leavesAssignment = last && last != next && last->kind != StatementKind::Loop;
        QHash<QString, QString> now;
        for (const auto& [name, text] : variablesIn(locals)) {
            now[name] = text;
            const int credited = m_hasStarted ? lineThatChanged(name, next) : m_line;
            // JavaScript gives this for a variable that is not set yet, also in each round of a loop.
            const bool isUnset =
                text == "undefined" && !name.contains('.') && (m_hasStarted || !isDeclaredAt(credited, name));
            const bool hasChanged =
                m_before.value(name) != text && !isUnset && (m_before.contains(name) || isDeclaredAt(credited, name));
            if (m_hasStarted && leavesScopeOf(name, line))
                continue;
            if (hasChanged || (leavesAssignment && assigns(last, name) && !m_toldOfLine.contains(name))) {
                add(credited, RecordedValue::Variable, name, text);
                m_toldOfLine << name;
            }
        }
        m_before = now;
        m_hasStarted = true;
        // A closing brace is no statement, so what is returned there belongs to the line before.
        if (next && next != last && m_file.methodAt(line) == m_method.index) {
            m_line = next->line;
            m_toldOfLine.clear();
        }
    }

    void add(int line, RecordedValue::Kind kind, const QString& name, const QString& text)
    {
        const auto known = std::ranges::find_if(m_call.values, [&](const RecordedValue& value) {
            return value.line == line && value.kind == kind && value.name == name;
        });
        if (known == m_call.values.end()) {
            if (m_call.values.size() < valuesPerCall || kind != RecordedValue::Variable)
                m_call.values << RecordedValue{line, kind, name, {text}};
        } else if (known->texts.size() < textsKept) {
            known->texts << text;
        } else {
            known->texts.last() = text;
            ++known->leftOut;
        }
    }

    const MethodRef m_method;
    const SourceFile& m_file;
    const QStringList m_names;
    const SecretMask& m_mask;
    RecordedCall m_call;
    int m_firstStatement = 0;
    /// The one that has just run.
    int m_line = 0;
    bool m_hasStarted = false;
    QHash<QString, QString> m_before;
    QSet<QString> m_toldOfLine;
    QString m_raised;
};

/// Whether the recording of the method had to stop.
bool reachedLimit(const QList<QJsonObject>& events, int method)
{
    int ofMethod = 0, inAll = 0;
    for (const QJsonObject& event : events) {
        if (const QJsonValue limits = event["limits"]; limits.isArray()) {
            ofMethod += int(event["method"] == method);
            if (++inAll >= limits[1].toInt() || ofMethod >= limits[0].toInt())
                return true;
        }
    }
    return false;
}

} // namespace

QString valueAsText(const QString& name, const QJsonValue& value, const SecretMask& mask)
{
    if (SecretMask::hides(name, value) || mask.spellsSecret(value))
        return SecretMask::mark;
    if (value.isString())
        return cutTo(value.toString().simplified(), longestString);
    if (value["text"].isString())
        return quotedValue(value, mask);
    QStringList parts;
    for (const QJsonValue item : value["items"].toArray())
        parts << valueAsText({}, item, mask);
    for (const QJsonValue pair : value["pairs"].toArray())
        parts << valueAsText({}, pair[0], mask) + ": " + valueAsText(pair[0]["text"].toString(), pair[1], mask);
    for (const QJsonValue field : value["fields"].toArray())
        parts << field[0].toString() + '=' + valueAsText(field[0].toString(), field[1], mask);
    const bool isContainer = value["items"].isArray() || value["pairs"].isArray();
    if (const int size = value["size"].toInt(); size > parts.size())
        parts << (isContainer ? QString("… (%1)").arg(size) : "…");
    const QString type = value["type"].toString().simplified();
    const QString all = cutTo(parts.join(", "), longestValue);
    if (!isContainer || value["wraps"].toBool())
        return parts.isEmpty() ? '<' + type + '>' : type + '(' + all + ')';
    if (value["pairs"].isArray() || type.endsWith("set", Qt::CaseInsensitive))
        return '{' + all + '}';
    return type == "tuple" ? '(' + all + ')' : '[' + all + ']';
}

void learnSecrets(const QList<QJsonObject>& events, const QList<MethodRef>& methods, SecretMask& mask)
{
    QHash<int, QString> nameOfCall;
    for (const QJsonObject& event : events) {
        if (const MethodRef method = methods.value(event["method"].toInt(-1)))
            nameOfCall[event["call"].toInt()] = method->name;
        for (const QJsonValue local : event["locals"].toArray())
            mask.learn(local[0].toString(), local[1]);
        if (event.contains("returned"))
            mask.learn(nameOfCall.value(event["call"].toInt()), event["returned"]);
    }
}

QList<RecordedCall> callsIn(const QList<QJsonObject>& events, const QList<MethodRef>& methods, const SecretMask& mask)
{
    std::map<int, std::pair<int, CallFollower>> followers;
    for (const QJsonObject& event : events) {
        const int id = event["call"].toInt();
        if (const int number = event["method"].toInt(-1); methods.value(number) && !followers.contains(id))
            followers.emplace(id, std::pair(number, CallFollower(methods[number], event["start"].toInt(), mask)));
        if (const auto follower = followers.find(id); follower != followers.end())
            follower->second.second.take(event);
    }
    QMap<std::pair<int, int>, QList<RecordedCall>> byFunction;
    for (auto& [id, follower] : followers) {
        const RecordedCall call = follower.second.finish();
        byFunction[{follower.first, call.heading.line}] << call;
    }
    QList<RecordedCall> all;
    for (const auto& [function, calls] : byFunction.asKeyValueRange()) {
        for (int number = 0; RecordedCall call : calls) {
            call.number = ++number;
            call.count = int(calls.size());
            all << call;
        }
        all.last().isLastRecorded = reachedLimit(events, function.first);
    }
    return all;
}

} // namespace faultline
