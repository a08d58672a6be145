#include "collect/runners/CMakeCommand.h"

#include "platform/Shell.h"
#include "support/Folders.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace faultline {
namespace {

using Settings = QMap<QString, QString>;

/// The latest of the least deep: a build holds further caches, for what it downloads.
QString ownBuildFolder(const ProjectFiles& files)
{
    QStringList level = {"."};
    for (int depth = 0; depth <= 3 && level.size() < 2000; ++depth) {
        QFileInfo latest;
        QStringList below;
        for (const QString& folder : std::as_const(level)) {
            const QDir directory(files.folder + '/' + folder);
            if (const QFileInfo cache(directory, "CMakeCache.txt");
                cache.isFile() && (!latest.isFile() || cache.lastModified() > latest.lastModified()))
                latest = cache;
            for (const QString& name : directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
                below << folder + '/' + name;
        }
        if (latest.isFile())
            return latest.path();
        level = below;
    }
    return {};
}

/// What a build's cache holds of the entries whose name and type match.
Settings cached(const ProjectFiles& files, const QString& buildFolder, const QString& pattern)
{
    const QRegularExpression entry("^(?=(?:" + pattern + R"()=)([^:\n]+):\w+=([^\r\n]+))",
                                   QRegularExpression::MultilineOption);
    const QDir project(files.folder);
    const QString path = project.relativeFilePath(project.absoluteFilePath(buildFolder)) + "/CMakeCache.txt";
    Settings settings;
    for (const QRegularExpressionMatch& match :
         entry.globalMatch(buildFolder.isEmpty() ? QString() : files.textOf("./" + path)))
        settings.insert(match.captured(1), match.captured(2));
    return settings;
}

/// The settings that decide what code the compiler makes, and where libraries are.
Settings toolchainOf(const ProjectFiles& files, const QString& buildFolder)
{
    Settings settings = cached(
        files, buildFolder,
        R"(CMAKE_(?:BUILD_TYPE|PREFIX_PATH|TOOLCHAIN_FILE|C(?:XX)?_(?:COMPILER|FLAGS|STANDARD)|(?:EXE|SHARED)_LINKER_FLAGS):\w+)");
    settings.removeIf([](Settings::iterator entry) { return *entry == "/usr/bin/cc" || *entry == "/usr/bin/c++"; });
    return settings;
}

/// The project's switches that must differ from their defaults: those for the tests, and those that the user has set.
Settings switchesOf(const ProjectFiles& files, const QString& buildFolder)
{
    static const QRegularExpression declared(
        R"re(\b(?:cmake_dependent_)?option\s*\(\s*(\w+)\s+(?:"[^"]*"|\$\{\w+\})\s*([^\s)]*))re",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression buildsTests(
        R"((?:^|_)(?:BUILD|ENABLE|WITH)_?(?:UNIT_?)?TEST(?:S|ING)?$|^[^_]+_TEST(?:S|ING)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const Settings own = cached(files, buildFolder, R"(\w+:BOOL)");
    // Given with -D, and declared nowhere.
    Settings switches = cached(files, buildFolder, R"((?!CMAKE_)\w+:UNINITIALIZED)");
    for (const QString& path : files.matching(R"((?:^|/)CMakeLists\.txt$|\.cmake$)").mid(0, 1000)) {
        for (const QRegularExpressionMatch& match : declared.globalMatch(files.textOf(path))) {
            const QString name = match.captured(1);
            const QString byDefault = match.captured(2).isEmpty() ? "OFF" : match.captured(2).toUpper();
            const bool isForTests = path == "CMakeLists.txt" && buildsTests.match(name).hasMatch();
            if (const QString wanted = isForTests ? "ON" : own.value(name, byDefault).toUpper(); wanted != byDefault)
                switches[name] = wanted;
        }
    }
    return switches;
}

QStringList asOptions(const Settings& settings)
{
    QStringList words;
    for (const auto& [name, value] : settings.asKeyValueRange())
        words << "-D" + name + '=' + value;
    return words;
}

/// Takes out the options that match, each with the word after it.
QStringList takeOptions(QStringList& words, const QString& pattern)
{
    QStringList taken;
    for (qsizetype index; (index = words.indexOf(QRegularExpression(pattern))) >= 0 && index + 1 < words.size();) {
        taken << words.mid(index, 2);
        words.remove(index, 2);
    }
    return taken;
}

} // namespace

CMakeCommand readCMakeCommand(const ProjectFiles& files, QStringList words, bool choosesCompiler)
{
    CMakeCommand command{words.takeFirst()};
    for (qsizetype index; (index = words.indexOf(QRegularExpression("-[SB].+"))) >= 0;) {
        words.insert(index + 1, words[index].mid(2));
        words[index].truncate(2);
    }
    command.targets = takeOptions(words, "--target");
    command.ctestOptions = takeOptions(words, "-R|-E|-L|-LE|--(?:tests|exclude|label)-regex|--label-exclude");
    takeOptions(words, "-S");
    const QString named = takeOptions(words, "-B|--test-dir").value(1);
    const QString own = named.isEmpty() ? ownBuildFolder(files) : named;
    words.removeAll(".");
    if (fileNameOf(command.program) == "ctest") {
        command.program = command.program.chopped(5) + "cmake";
        const QStringList preset = takeOptions(words, "--preset");
        words = preset.isEmpty() ? asOptions(switchesOf(files, own)) : preset;
    }
    Settings toolchain =
        words.indexOf(QRegularExpression("--preset(?:=.*)?")) < 0 ? toolchainOf(files, own) : Settings();
    toolchain.removeIf([&](Settings::iterator entry) {
        return (choosesCompiler && entry.key().endsWith("_COMPILER")) ||
               words.indexOf(QRegularExpression("(?:-D)?" + entry.key() + "[:=].*")) >= 0;
    });
    command.options = asOptions(toolchain) + words;
    return command;
}

QString detectCMake(const ProjectFiles& files)
{
    if (!files.has("CMakeLists.txt"))
        return {};
    const QString own = ownBuildFolder(files);
    Settings settings = switchesOf(files, own);
    settings.insert(toolchainOf(files, own));
    return joinCommand(QStringList{"cmake"} + asOptions(settings));
}

} // namespace faultline
