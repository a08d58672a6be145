#include "memory/Summary.h"

#include "git/IgnoreRules.h"
#include "source/Indexer.h"
#include "source/Outline.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int membersListed = 12;

/// The first paragraph that says what something is, or else the first that is prose rather than a title, badges, code
/// or a licence.
QString introductionOf(const SourceIndex& sources)
{
    static const QRegularExpression readme(R"(^readme(\.\w+)?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gap(R"(\n\s*\n)");
    static const QRegularExpression title(R"(^(#.*|.*\n[=-]{3,}\s*)$)", QRegularExpression::MultilineOption);
    static const QRegularExpression link(R"(\[([^\[\]]*)\](\([^()]*\)|\[\w*\]))");
    static const QRegularExpression other(R"(^[<|!\[.`]|^[-*>] |```|[Ll]icen[sc]e|Copyright)");
    const QStringList paths = IgnoreRules(sources.folder()).notIgnored(sources.paths().filter(readme), Task());
    const QString text = paths.isEmpty() ? QString() : QString::fromUtf8(sources.textOf(paths.first()).left(8000));
    QStringList prose;
    for (QString paragraph : text.split(gap)) {
        paragraph = paragraph.remove(title).simplified();
        if (paragraph.count(' ') >= 5 && !paragraph.contains(other))
            prose << elided(paragraph.replace(link, "\\1"), 400);
    }
    return (prose.mid(0, 4).filter(QRegularExpression(R"(\A[^.]{0,60}\b(?:is an?|provides) )")) + prose).value(0);
}

} // namespace

QString describeOrigin(const Summary& summary)
{
    QString origin;
    switch (summary.origin) {
    case Summary::BuiltIn:
        origin = Tr::tr("built-in");
        break;
    case Summary::Model:
        origin = Tr::tr("by %1").arg(summary.model);
        break;
    case Summary::Edited:
        origin = Tr::tr("edited");
        break;
    }
    return summary.isStale ? Tr::tr("%1; the source has changed since").arg(origin) : origin;
}

QStringList ownLines(ClassRef subject)
{
    const SourceFile& file = *subject.file;
    const QStringList all = file.lines(subject->line, subject->endLine).split('\n');
    QStringList lines;
    for (int offset = 0; offset < all.size(); ++offset) {
        if (file.methods[file.methodAt(subject->line + offset)].owner == subject.index &&
            !all[offset].trimmed().isEmpty())
            lines << all[offset];
    }
    return lines;
}

Summary builtInSummary(ClassRef subject)
{
    const SourceFile& file = *subject.file;
    const Outline outline(file);
    std::vector<int> members;
    for (int index = 0; index < int(file.methods.size()); ++index) {
        if (file.methods[index].owner == subject.index && !file.methods[index].isLooseCode)
            members.push_back(index);
    }
    // Long methods say more about a class than its accessors do.
    std::ranges::stable_sort(members, std::greater(),
                             [&](int index) { return file.methods[index].endLine - file.methods[index].line; });
    QStringList names;
    QStringList lines;
    for (const int index : members) {
        if (names.contains(file.methods[index].name) || names.size() == membersListed)
            continue;
        names << file.methods[index].name;
        const QString doc = firstSentence(outline.methodDoc(index), 100);
        lines << "- " + outline.signature(index) + (doc.isEmpty() ? QString() : ": " + doc);
    }
    QStringList bases;
    std::ranges::transform(subject->bases, std::back_inserter(bases), toString);
    const QString doc = outline.classDoc(subject.index);
    const QString kin = bases.isEmpty() ? QString() : "Derives from " + bases.join(", ") + ". ";
    const QString inventory = names.isEmpty() ? "Has no methods." : "Has " + names.mid(0, 4).join(", ") + '.';
    lines.prepend((kin + elided(doc, 360)).trimmed());
    return {.brief = doc.isEmpty() ? elided(kin + inventory, 120) : firstSentence(doc, 120),
            .detail = lines.join('\n').trimmed(),
            .sourceHash = fingerprintOf((subject->name + doc + ownLines(subject).join('\n')).toUtf8())};
}

Summary builtInSummary(const SourceIndex& sources)
{
    const QStringList paths = sources.productPaths();
    static const QRegularExpression aside(R"((?:\A|/)(?:docs?|_?examples?|samples?|bench\w*|scripts)(?:/|\z))");
    QMap<QString, int> sizes;
    for (const QString& path : paths) {
        if (!folderOf(path).contains(aside))
            ++sizes[path.contains('/') ? folderOf(path) : "its top folder"];
    }
    QStringList folders = sizes.keys();
    std::ranges::stable_sort(folders, std::greater(), [&](const QString& folder) { return sizes[folder]; });
    QString layout = QString("It has %1 source files").arg(paths.size());
    const bool isGathered = 2 * (sizes.value(folders.value(0)) + sizes.value(folders.value(1))) > paths.size();
    layout += isGathered ? ", mostly in " + folders.mid(0, 2).join(" and ") + '.' : ".";
    const QString introduction = introductionOf(sources);
    return {.brief = introduction.isEmpty() ? layout : firstSentence(introduction, 120),
            .detail = (introduction + ' ' + layout).trimmed(),
            .sourceHash = fingerprintOf((introduction + paths.join('\n')).toUtf8())};
}

std::vector<ClassRef> projectClasses(const SourceIndex& sources, const Task& task)
{
    const QStringList paths = IgnoreRules(sources.folder()).notIgnored(sources.productPaths(), task);
    sources.load(paths, task);
    std::vector<ClassRef> classes;
    for (const QString& path : paths) {
        const SourceFile& file = sources.file(path);
        std::vector<bool> hasMethods(file.classes.size());
        for (const Method& method : file.methods) {
            if (!method.isLooseCode && !method.isTestCode)
                hasMethods[method.owner] = true;
        }
        for (int index = 0; index < int(hasMethods.size()); ++index) {
            if (hasMethods[index])
                classes.push_back({&file, index});
        }
    }
    return classes;
}

} // namespace faultline
