#include "harness/Sandbox.h"

#include "cli/Cli.h"
#include "investigation/exports/Export.h"
#include "reports/Import.h"
#include "support/Application.h"
#include "support/Files.h"
#include "support/Folders.h"
#include "support/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QSettings>

namespace faultline {

Sandbox::Sandbox()
{
    if (QCoreApplication::applicationName() != "faultline")
        setUpApplication();
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, path(QString(".home/") + name).toUtf8());
    for (const char* name : {"OPENAI_API_KEY", "ANTHROPIC_API_KEY"})
        qunsetenv(name);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, qEnvironmentVariable("XDG_CONFIG_HOME"));
}

QString Sandbox::path(const QString& relative) const
{
    return QDir::cleanPath(m_folder.path() + '/' + relative);
}

QString Sandbox::write(const QString& relative, const QByteArray& content) const
{
    QDir().mkpath(folderOf(path(relative)));
    QFile file(path(relative));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    offerAsSeed(content);
    return file.fileName();
}

void offerAsSeed(const QByteArray& input)
{
    const QString folder = qEnvironmentVariable("FAULTLINE_SEEDS");
    if (!folder.isEmpty() && input.size() < 65536)
        writeAtomically(folder + '/' + fingerprintOf(input), input);
}

QString Sandbox::copyExample(const QString& relative) const
{
    return copy("lending", relative);
}

QString Sandbox::copyMarks() const
{
    return copy("marks", "marks");
}

QString Sandbox::copy(const QString& name, const QString& relative) const
{
    const QString example = FAULTLINE_SOURCE_DIR "/resources/examples/" + name;
    for (const QString& file : filesBelow(example, Task()))
        write(relative + '/' + file, readFile(example + '/' + file));
    return path(relative);
}

QString Sandbox::copyExampleWithMemory(const QString& relative) const
{
    for (const QFileInfo& file :
         QDir(FAULTLINE_SOURCE_DIR "/resources/examples/lending/.faultline/solved").entryInfoList(QDir::Files))
        write(relative + "/.faultline/solved/" + file.fileName(), readFile(file.filePath()));
    return copyExample(relative);
}

void Sandbox::replace(const QString& relative, const QByteArray& before, const QByteArray& after) const
{
    QByteArray text = readFile(path(relative));
    if (!text.contains(before))
        qFatal("%s does not hold %s", qPrintable(relative), before.constData());
    write(relative, text.replace(text.indexOf(before), before.size(), after));
}

bool Sandbox::shell(const QString& command) const
{
    QProcess process;
    process.setWorkingDirectory(path());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("/bin/sh", {"-ec", command});
    if (process.waitForFinished(120000) && process.exitCode() == 0)
        return true;
    qInfo() << process.readAll().constData();
    return false;
}

bool Sandbox::commit(const QString& relative, const QString& message) const
{
    return shell("cd " + relative +
                 "; export GIT_CONFIG_GLOBAL=/dev/null; git init -q; git add -A; "
                 "git -c user.name=test -c user.email=test@example.invalid commit -qm '" +
                 message + "'");
}

Evidence Sandbox::import(const QStringList& relativePaths) const
{
    QStringList paths;
    for (const QString& relative : relativePaths)
        paths << path(relative);
    return importReports(paths, Task());
}

Investigation Sandbox::investigate(const QString& relative, const StageInputs& inputs) const
{
    Investigation investigation(importBug(path(relative), {}, Task()), inputs);
    investigation.run(Stage::Confirmation, Task());
    return investigation;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QByteArray junit(const QStringList& cases)
{
    QString xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"suite\">\n";
    for (const QString& each : cases) {
        const QString id = each.section('!', 0, 0).toHtmlEscaped();
        xml += QString(R"(<testcase classname="%1" name="%2">)").arg(id.section('#', 0, 0), id.section('#', 1));
        if (each.contains('!'))
            xml += "<failure>" + each.section('!', 1).toHtmlEscaped() + "</failure>";
        xml += "</testcase>\n";
    }
    return (xml + "</testsuite>\n").toUtf8();
}

QByteArray lcov(const QString& test, const QString& file, const QList<int>& ran, const QList<int>& notRun)
{
    QString text = "TN:" + test + "\nSF:" + file + '\n';
    for (const int line : ran + notRun)
        text += QString("DA:%1,%2\n").arg(line).arg(int(ran.contains(line)));
    return (text + "end_of_record\n").toUtf8();
}

QStringList linesOf(const Evidence& evidence, const QString& testName)
{
    const LineTable& table = evidence.spectrum.lines;
    QStringList lines;
    for (size_t test = 0; test < evidence.tests.size(); ++test) {
        if (evidence.tests[test].name == testName) {
            evidence.spectrum.rows[test].forEach(
                [&](LineId id) { lines << table.files()[table[id].file] + ':' + QString::number(table[id].number); });
        }
    }
    lines.sort();
    return lines;
}

QString warningsOf(const Evidence& evidence)
{
    QStringList texts;
    for (const Warning& warning : evidence.warnings)
        texts << warning.toString();
    return texts.join('\n');
}

QStringList namesOf(const std::vector<Suspect>& suspects)
{
    QStringList names;
    for (const Suspect& suspect : suspects)
        names << suspect.name();
    return names;
}

QJsonObject everythingOf(const Investigation& investigation)
{
    return QJsonDocument::fromJson(asJson({investigation, Level::Line, 0, {}, Task()}, Task()).toUtf8()).object();
}

QJsonObject CliRun::json() const
{
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

QStringList CliRun::column(const QString& list, const QString& key) const
{
    QStringList values;
    for (const auto& item : json()[list].toArray())
        values << item.toObject()[key].toVariant().toString();
    return values;
}

CliRun cli(const QStringList& arguments)
{
    CliRun run;
    QTextStream out(&run.out);
    QTextStream err(&run.err);
    run.status = runCli(arguments, out, err);
    return run;
}

} // namespace faultline
