#include "stages/model/ProjectCode.h"

#include "source/Indexer.h"
#include "stages/model/CodeLines.h"
#include "stages/model/Names.h"
#include "support/Folders.h"
#include "support/Spans.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr size_t mostFilesParsed = 40;
constexpr size_t methodsWithConstants = 10;
constexpr int mostTokensOfConstant = 160;

/// "total" for "Invoice.total(int)@41".
QString lastWordOf(const QString& name)
{
    static const QRegularExpression word(R"(([\w$]+)\W*\z)", QRegularExpression::UseUnicodePropertiesOption);
    return word.match(name.section('@', 0, 0).section('(', 0, 0)).captured(1);
}

Excerpt listDeclarations(const Bug& bug, const QList<Declaration>& declarations, int tokens, int tokensOfEach)
{
    QStringList parts;
    MethodRef last;
    bool isTrimmed = false;
    for (const Declaration& each : declarations) {
        const SourceFile& file = *each.owner.file;
        const QString heading =
            each.owner == last ? QString() : "## " + labelOf(each.owner) + " | in " + fileNameOf(file.path) + '\n';
        const int room = std::min(tokensOfEach, tokens - 8 - tokensIn(parts.join('\n') + heading));
        const Excerpt code = CodeLines(file, each.line, each.endLine, numberedMargin(bug, file)).within(room, {});
        isTrimmed = isTrimmed || code.isTrimmed;
        if (!code.text.isEmpty()) {
            parts << heading + code.text;
            last = each.owner;
        }
    }
    return {fenced(parts.join('\n')), isTrimmed};
}

} // namespace

std::vector<const SourceFile*> ProjectCode::filesNaming(const QString& name) const
{
    const SourceIndex& sources = m_context.bug.sources();
    const QByteArray word = lastWordOf(name).toUtf8();
    QStringList paths = word.isEmpty() ? QStringList() : m_context.bug.reachedFiles() + sources.paths();
    paths.removeDuplicates();
    std::vector<const SourceFile*> files;
    for (const QString& path : std::as_const(paths)) {
        m_task.throwIfCancelled();
        if (files.size() == mostFilesParsed)
            break;
        if (isIndexable(path) && !isTestPath(path) &&
            (sources.textOf(path).contains(word) || fileNameOf(path).startsWith(word + '.')) && m_context.mayShow(path))
            files.push_back(&sources.file(path));
    }
    return files;
}

QList<Declaration> ProjectCode::constantsNamed(const QString& name) const
{
    QList<Declaration> found;
    for (const SourceFile* file : filesNaming(name))
        found << declarationsIn(*file, {lastWordOf(name)});
    return found.mid(0, 2);
}

std::optional<ClassRef> ProjectCode::classNamed(const QString& name) const
{
    std::vector<ClassRef> classes;
    for (const MethodRef method : refsOf(m_context.methods()))
        classes.push_back(method.ownerRef());
    if (const std::optional<ClassRef> suspect = matchClass(name, classes))
        return suspect;
    for (const SourceFile* file : filesNaming(name)) {
        for (int index = 0; index < int(file->classes.size()); ++index)
            classes.push_back({file, index});
    }
    return matchClass(name, classes);
}

MethodRef ProjectCode::method(const QString& name) const
{
    std::vector<MethodRef> methods = refsOf(m_context.methods());
    const int line = name.section('@', 1).toInt();
    const MethodRef suspect = matchMethod(name, methods);
    // An overload that no failing test ran has the name of a suspect, and another line.
    if (suspect && (line == 0 || (suspect->line <= line && line <= suspect->endLine)))
        return suspect;
    for (const SourceFile* file : filesNaming(name.section(".<", 0, 0))) {
        for (int index = 0; index < int(file->methods.size()); ++index) {
            if (!m_context.bug.isTestCode({file, index}))
                methods.push_back({file, index});
        }
    }
    const MethodRef any = matchMethod(name, methods);
    return any ? any : constantsNamed(name).value(0).owner;
}

MethodRef ProjectCode::homeOfMissing(const QString& name) const
{
    const std::optional<ClassRef> home = classNamed(name.section('(', 0, 0).replace("::", ".").section('.', 0, -2));
    for (int index = 0; home && index < int(home->file->methods.size()); ++index) {
        if (const MethodRef method{home->file, index}; method->isLooseCode && method->owner == home->index)
            return method;
    }
    return {};
}

QList<Declaration> ProjectCode::constantsOf(const std::vector<MethodRef>& methods) const
{
    static const QRegularExpression capitals(R"(\A_*[A-Z][A-Z\d_]{2,}\z)");
    const Bug& bug = m_context.bug;
    QList<Declaration> all;
    for (const MethodRef method : atMost(methodsWithConstants, methods)) {
        const QStringList used = method->isLooseCode ? QStringList() : outerNamesIn(method);
        QSet<QString> names(used.begin(), used.end());
        // Beyond its own file, a name is followed only where it can hardly mean anything else.
        const bool sharesFolder = !method.file->language->moduleManifest.isEmpty();
        QStringList paths = {method.file->path};
        for (const QString& path : bug.sources().paths()) {
            if (folderOf(path) == folderOf(method.file->path) && isIndexable(path) && !isTestPath(path) &&
                paths.size() < 100)
                paths << path;
        }
        paths << bug.reachedFiles().mid(0, mostFilesParsed);
        paths.removeDuplicates();
        for (const QString& path : std::as_const(paths)) {
            m_task.throwIfCancelled();
            const QByteArray text = names.isEmpty() ? QByteArray() : bug.sources().textOf(path);
            if (std::ranges::none_of(names, [&](const QString& name) { return text.contains(name.toUtf8()); }) ||
                isTestPath(path) || !m_context.mayShow(path))
                continue;
            for (const Declaration& found : declarationsIn(bug.sources().file(path), names)) {
                names.remove(found.name);
                const auto isSame = [&](const Declaration& other) {
                    return other.owner == found.owner && other.line == found.line;
                };
                if (std::ranges::none_of(all, isSame) && std::ranges::find(methods, found.owner) == methods.end())
                    all << found;
            }
            names.removeIf([&](const QString& name) { return !sharesFolder && !name.contains(capitals); });
        }
    }
    return all;
}

PromptSlot ProjectCode::constantsSlot(const std::vector<MethodRef>& methods) const
{
    const auto within = [&bug = m_context.bug, constants = constantsOf(methods)](int tokens) {
        return listDeclarations(bug, constants, tokens, mostTokensOfConstant);
    };
    return {"constants", Tr::tr("the constants"), within, 500};
}

PromptSlot ProjectCode::othersSlot(const std::vector<MethodRef>& shown) const
{
    QStringList labels;
    for (const MethodRef method : refsOf(m_context.methods())) {
        if (labels.size() < 24 && std::ranges::find(shown, method) == shown.end())
            labels << labelOf(method);
    }
    return dataSlot("others", Tr::tr("the other suspects"), {labels.join(", ")}, 400);
}

Excerpt ProjectCode::listNamed(const QString& name, int tokens) const
{
    const MethodRef found = method(name);
    if (const QList<Declaration> constants = found && found->isLooseCode ? constantsNamed(name) : QList<Declaration>();
        !constants.isEmpty())
        return listDeclarations(m_context.bug, constants, tokens, tokens);
    if (found && (!found->isConstructor || name.contains('@'))) {
        const Candidate unranked{{found}};
        return listMethods(m_context.bug, {{&unranked}}, tokens);
    }
    const std::optional<ClassRef> subject = classNamed(name);
    if (!subject)
        return {};
    const SourceFile& file = *subject->file;
    return listDeclarations(m_context.bug,
                            {{{&file, file.methodAt((*subject)->line)},
                              {},
                              std::max(1, (*subject)->line),
                              std::min((*subject)->endLine, file.lineCount)}},
                            tokens, tokens);
}

PromptSlot ProjectCode::askedSlot(const QStringList& names) const
{
    const auto within = [*this, names](int tokens) {
        Excerpt all;
        for (qsizetype index = 0; index < names.size(); ++index) {
            const Excerpt part = listNamed(names[index], (tokens - tokensIn(all.text)) / int(names.size() - index));
            all = {(all.text + '\n' + part.text).trimmed(), all.isTrimmed || part.isTrimmed};
        }
        return all;
    };
    return {"asked", Tr::tr("the code that the model asked for"), within, 3000, 600};
}

} // namespace faultline
