#include "experiments/SharedState.h"

#include "source/TestCode.h"
#include <QRegularExpression>

namespace faultline {
namespace {

constexpr qsizetype maxSharingLines = 3;

using LinesByFile = QHash<const SourceFile*, QSet<int>>;

/// What the coverage says, and the test's own method, which is often not measured.
LinesByFile linesRunBy(const Bug& bug, int test, TestCode& code)
{
    LinesByFile lines;
    if (bug.evidence().hasPerTestCoverage()) {
        bug.evidence().spectrum.rows[test].forEach([&](LineId id) {
            const SourceFile& file = bug.sources().file(bug.lines().files()[bug.lines()[id].file]);
            const int line = bug.lines()[id].number;
            if (file.isParsed && !file.methods[file.methodAt(line)].isLooseCode)
                lines[&file] << line;
        });
    }
    if (const MethodRef method = code.methodOf(bug.evidence().tests[test])) {
        for (int line = method->line; line <= method->endLine; ++line)
            lines[method.file] << line;
    }
    return lines;
}

QSet<QString> namesOn(const LinesByFile& lines)
{
    QSet<QString> names;
    for (const auto& [file, numbers] : lines.asKeyValueRange()) {
        for (const Token& token : file->tokens) {
            if (token.isIdentifier() && numbers.contains(token.line))
                names << toString(token.text);
        }
    }
    return names;
}

/// Variables that are set outside any method, and so may outlive a test.
QSet<QString> lastingNamesIn(const QList<const SourceFile*>& files)
{
    QSet<QString> names;
    for (const SourceFile* file : files) {
        for (const Write& write : file->writes) {
            if (file->methods[file->methodAt(write.line)].isLooseCode)
                names << toString(write.name);
        }
    }
    return names;
}

/// It only has the same name as a variable that lasts.
bool isLocalAt(const SourceFile& file, int line, const QString& name)
{
    const Method& method = file.methods[file.methodAt(line)];
    const QString& keyword = file.language->globalKeyword;
    const QRegularExpression global("\\b" + keyword + "\\b.*\\b" + QRegularExpression::escape(name) + "\\b");
    return std::ranges::any_of(onLines(file.writes, method.line, method.endLine), [&](const Write& write) {
        return !write.isMember && toString(write.name) == name &&
               (keyword.isEmpty() ? write.isDeclaration
                                  : !file.lines(method.line, method.endLine).contains(global) &&
                                        !file.lines(write.line, write.line).contains(name + '['));
    });
}

struct Sharing {
    /// Higher is likelier.
    int merit = 0;
    Location place;
    QString name;
};

QList<Sharing> sharingsOf(const LinesByFile& ofSpoiler, const LinesByFile& ofVictim)
{
    const QSet<QString> used = namesOn(ofVictim);
    const QSet<QString> lasting = lastingNamesIn(ofVictim.keys() + ofSpoiler.keys());
    QList<Sharing> found;
    for (const auto& [file, numbers] : ofSpoiler.asKeyValueRange()) {
        const QSet<int> ofBoth = ofVictim.value(file);
        for (const Write& write : file->writes) {
            const QString name = toString(write.name);
            const bool isSetByTest = write.isMember && file->methods[file->methodAt(write.line)].isTestCode;
            if (numbers.contains(write.line) && !write.isDeclaration && used.contains(name) &&
                (lasting.contains(name) || isSetByTest) && (write.isMember || !isLocalAt(*file, write.line, name)))
                found << Sharing{ofBoth.contains(write.line) ? 2 : 4, {file->path, write.line}, name};
        }
        for (const Call& call : file->calls) {
            const QString name = toString(call.receiver);
            if (numbers.contains(call.line) && !ofBoth.contains(call.line) && used.contains(name) &&
                lasting.contains(name) && !isLocalAt(*file, call.line, name))
                found << Sharing{3, {file->path, call.line}, name};
        }
    }
    return found;
}

} // namespace

SharedState findSharedState(const Bug& bug, const QList<int>& spoilers, int victim)
{
    TestCode code(bug.sources());
    const LinesByFile ofVictim = linesRunBy(bug, victim, code);
    QList<Sharing> sharings;
    for (const int spoiler : spoilers)
        sharings << sharingsOf(linesRunBy(bug, spoiler, code), ofVictim);
    std::ranges::sort(sharings, [](const Sharing& one, const Sharing& other) {
        return one.merit != other.merit ? one.merit > other.merit : one.place < other.place;
    });
    SharedState state{sharings.value(0).name};
    QSet<Location> listed;
    for (const Sharing& sharing : std::as_const(sharings)) {
        if (sharing.name == state.name && listed.size() < maxSharingLines && !listed.contains(sharing.place)) {
            listed << sharing.place;
            state.lines << LineRange{sharing.place.file, sharing.place.line, sharing.place.line};
        }
    }
    for (const int spoiler : sharings.isEmpty() ? spoilers : QList<int>()) {
        if (const MethodRef method = code.methodOf(bug.evidence().tests[spoiler]))
            state.lines << LineRange{method.file->path, method->line, method->endLine};
    }
    return state;
}

} // namespace faultline
