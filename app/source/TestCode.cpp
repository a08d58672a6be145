#include "source/TestCode.h"

#include "support/Folders.h"

#include <set>

#include <QRegularExpression>

namespace faultline {
namespace {

constexpr int maxHelpers = 12;
constexpr size_t maxSupportFiles = 16;

/// A callback goes by its title, or by the function that it is given to, and nothing can call it by that name.
bool isDeclaredByName(MethodRef method)
{
    const auto isNamed = [&](const Token& token) {
        return token.isIdentifier() && toString(token.text) == method->name;
    };
    const auto isCalled = [&](const Call& call) { return toString(call.name) == method->name; };
    return std::ranges::any_of(onLines(method.file->tokens, method->line, std::max(method->line, method->bodyLine)),
                               isNamed) &&
           (method->line == method->endLine ||
            std::ranges::none_of(onLines(method.file->calls, method->line, method->line), isCalled));
}

/// The simple names of a test's class, of those around it, and of their bases.
QSet<QString> lineageOf(MethodRef test, const std::vector<const SourceFile*>& files)
{
    const QStringList own = test.owner().name.split('.');
    QSet<QString> names(own.begin(), own.end());
    for (qsizetype known = 0; std::exchange(known, names.size()) < names.size();) {
        for (const SourceFile* file : files) {
            for (const Class& declared : file->classes) {
                for (const std::string_view base :
                     names.contains(declared.simpleName()) ? declared.bases : std::vector<std::string_view>())
                    names << toString(base);
            }
        }
    }
    return names;
}

/// "Inner" for "pkg.Outer$Inner", and "P" for GoogleTest's "Numbers/P".
QString simpleClassName(const TestCase& test)
{
    return QString(test.className).replace('$', '.').replace('/', '.').section('.', -1);
}

} // namespace

QString fileOfTest(const TestCase& test, const SourceIndex& sources)
{
    if (const QString file = sources.matcher().match(test.definition.file, test.package).file(); !file.isEmpty())
        return file;
    for (const Language& language : allLanguages()) {
        const QString file = language.findTestFile ? language.findTestFile(test, sources) : QString();
        if (!file.isEmpty())
            return file;
    }
    // Any of the dots may be a folder's end or a class's start.
    for (QString stem = test.className.section('$', 0, 0).replace('.', '/'); !stem.isEmpty(); stem = folderOf(stem)) {
        for (const Language& language : allLanguages()) {
            if (!language.namesTestsByPath)
                continue;
            const PathMatcher::Match match =
                sources.matcher().match(stem + '.' + language.extensions.first(), test.package);
            if (match.isComplete && !match.file().isEmpty())
                return match.file();
        }
    }
    return {};
}

const QMultiHash<QString, int>& TestCode::methodsByName(const SourceFile& file)
{
    QMultiHash<QString, int>& methods = m_methods[&file];
    for (int index = int(file.methods.size()) - 1; index >= 0 && methods.size() < qsizetype(file.methods.size());
         --index)
        methods.insert(file.methods[index].name, index);
    return methods;
}

const std::vector<const SourceFile*>& TestCode::withSupport(const SourceFile& file)
{
    std::vector<const SourceFile*>& files = m_support[&file];
    if (!files.empty())
        return files;
    files.push_back(&file);
    const QString extension = file.path.mid(file.path.lastIndexOf('.'));
    const auto add = [&](const QString& path) {
        if (files.size() < maxSupportFiles && isTestPath(path) && !std::ranges::count(files, path, &SourceFile::path))
            files.push_back(&m_sources.file(path));
    };
    const auto addNamed = [&](std::string_view name) {
        add(m_sources.matcher().match(folderOf(file.path) + '/' + toString(name) + extension).file());
    };
    for (size_t index = 0; index < files.size(); ++index) {
        for (const Class& declared : files[index]->classes)
            std::ranges::for_each(declared.bases, addNamed);
    }
    std::set<std::string_view> names;
    for (const Token& token : file.tokens) {
        if (token.isIdentifier() && names.insert(token.text).second)
            addNamed(token.text);
    }
    const QString& fixtureFile = file.language->fixtureFile;
    for (QString folder = file.path; !fixtureFile.isEmpty() && !folder.isEmpty();) {
        folder = folderOf(folder);
        if (const QString path = folder + (folder.isEmpty() ? "" : "/") + fixtureFile; m_sources.contains(path))
            add(path);
    }
    return files;
}

MethodRef TestCode::methodOf(const TestCase& test)
{
    const QString path = fileOfTest(test, m_sources);
    if (path.isEmpty())
        return {};
    for (const SourceFile* file : withSupport(m_sources.file(path))) {
        MethodRef found;
        for (const int index : methodsByName(*file).values(test.functionName())) {
            const MethodRef method{file, index};
            if (!found || method.owner().simpleName() == simpleClassName(test))
                found = method;
        }
        if (found)
            return found;
    }
    return {};
}

QList<MethodRef> TestCode::helpersOf(MethodRef test)
{
    QList<MethodRef> found = {test};
    const QSet<QString> lineage = lineageOf(test, withSupport(*test.file));
    // What is not called, but found by its name, cannot be in the class of other tests.
    const auto addNamed = [&](const QString& name, int arguments) {
        MethodRef best;
        int bestNearness = -1;
        for (const SourceFile* file : withSupport(*test.file)) {
            for (const int index : methodsByName(*file).values(name)) {
                const MethodRef method{file, index};
                const bool isKin = lineage.contains(method.owner().simpleName());
                if ((arguments >= 0 && method->parameters != arguments && !method->isFlexible) ||
                    (arguments < 0 && !isKin && method->owner != 0) || !isDeclaredByName(method))
                    continue;
                // Rust's tests lie beside the code that they test.
                if (test->isTestCode && !method->isTestCode)
                    continue;
                if (const int nearness = isKin + (method.ownerRef() == test.ownerRef()); nearness > bestNearness) {
                    best = method;
                    bestNearness = nearness;
                }
            }
        }
        if (best && !found.contains(best))
            found << best;
    };
    // pytest's fixtures are named by the test's parameters.
    for (const Write& parameter : onLines(test.file->writes, test->line, test->bodyLine - 1))
        addNamed(toString(parameter.name), -1);
    for (qsizetype next = 0; next < found.size() && found.size() <= maxHelpers; ++next) {
        const MethodRef caller = found[next];
        for (const Call& call : onLines(caller.file->calls, caller->line, caller->endLine)) {
            const auto isReceiver = [&](const SourceFile* file) {
                return file->classes[0].name == toString(call.receiver);
            };
            if (call.receiver.empty() || std::ranges::any_of(withSupport(*test.file), isReceiver))
                addNamed(toString(call.name), call.arguments);
        }
    }
    for (const char* name : {"setUp", "SetUp", "setup_method"})
        addNamed(name, -1);
    return found.mid(1, maxHelpers);
}

QList<MethodRef> hooksBefore(MethodRef test)
{
    static const QRegularExpression annotated(R"(@Before(?:Each|All|Class|Method)?\b)");
    const QStringList lines = QString::fromUtf8(test.file->text).split('\n');
    const auto indentOf = [&](int line) { return lines[line - 1].indexOf(lines[line - 1].trimmed()); };
    QList<MethodRef> hooks;
    for (int index = 0; index < int(test.file->methods.size()); ++index) {
        const MethodRef hook{test.file, index};
        bool applies = hook->name.startsWith("before") && !isDeclaredByName(hook) && hook->endLine < test->line;
        // It serves the block that it is in, which ends where the code is indented less.
        for (int line = hook->endLine + 1; applies && line <= test->line; ++line)
            applies = lines[line - 1].trimmed().isEmpty() || indentOf(line) >= indentOf(hook->line);
        if (applies ||
            (hook->owner == test->owner && !hook->isLooseCode && lines.value(hook->line - 1).contains(annotated)))
            hooks << hook;
    }
    return hooks;
}

} // namespace faultline
