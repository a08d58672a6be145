#include "collect/runners/CargoBuild.h"

#include "collect/CommandLog.h"
#include "collect/Helpers.h"
#include "collect/runners/Counters.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {
namespace {

QStringList notedWords(const QString& path)
{
    return QString::fromUtf8(readBytes(path, 16 << 20).chopped(1)).split(QChar(0));
}

/// The flags that build only the targets of the tests that are wanted, which spares linking the others.
QStringList targetFlags(const QStringList& tests)
{
    QStringList flags;
    for (const QString& test : tests) {
        const QStringList target = test.section('.', 0, 0).split("::");
        // A name from a log has no target.
        if (!test.contains('.') || test.section('.', 0, 0).contains(' '))
            return {};
        if (target.size() == 1)
            flags << "--lib";
        else if (target.size() == 2 && target.last() == "doc")
            flags << "--doc";
        else
            flags << "--" + (target.size() == 2 ? "test" : target[1]) + '=' + target.last();
    }
    flags.removeDuplicates();
    return flags.size() > 1 && flags.contains("--doc") ? QStringList() : flags;
}

class CargoBuilder {
public:
    CargoBuilder(Run& run, CargoBuild::Purpose purpose) : m_run(run), m_purpose(purpose), m_words(run.command()) {}

    CargoBuild build()
    {
        static const QRegularExpression choosesTargets(
            "--(?:lib|doc|all-targets|(?:bin|test|example)s?|bench(?:es)?)(?:=.*)?");
        const QStringList narrowing =
            m_words.indexOf(choosesTargets) < 0 ? targetFlags(m_run.plan().only) : QStringList();
        ProcessResult ended = launch(narrowing);
        // Another version of the project may lack a target.
        if (!narrowing.isEmpty() && ended.output.contains(QRegularExpression(R"(error: no \w+ targets? )")))
            ended = launch({});
        if (ended.output.contains("several matching instances of `target."))
            return {.hasOwnRunner = true};
        if (!readArtifacts())
            m_run.fail(Tr::tr("The tests do not build."), m_words, ended.output);
        for (int number = 1; QFileInfo::exists(noteOf(number) + ".command"); ++number)
            m_build.targets << targetAt(noteOf(number));
        const auto isProgram = [](const CargoTarget& target) { return target.kind != CargoTarget::Documentation; };
        m_build.hasOwnRunner = !ended.succeeded() || std::ranges::count_if(m_build.targets, isProgram) < m_names.size();
        return m_build;
    }

private:
    QString noteOf(int number) const { return m_notes + '/' + QString::number(number); }

    /// Empty for the usual one.
    QString targetFolder() const
    {
        if (m_purpose == CargoBuild::Coverage)
            return m_run.projectCache() + "/cargo-coverage";
        if (!m_run.isInSandbox())
            return {};
        // The user's own build spares compiling the libraries, but a copy of the project leaves it out.
        const bool seesBuild = m_run.launchQuietly({{"test", "-f", "target/CACHEDIR.TAG"}}).succeeded();
        return seesBuild ? m_run.files().folder + "/target" : m_run.projectCache() + "/cargo";
    }

    /// Unlike variables, these do not reach a Cargo that the tests start.
    QStringList settings() const
    {
        QStringList words;
        const auto set = [&](const QString& key, const QJsonValue& value) {
            words << "--config"
                  << key + '=' + QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).mid(1).chopped(1);
        };
        set(R"toml(target."cfg(all())".runner)toml",
            QJsonArray{"sh", m_helpers + "/note-launch.sh", m_notes, "program"});
        if (m_run.isOffline())
            set("net.offline", true);
        if (m_purpose != CargoBuild::Ordinary) {
            const bool measures = m_purpose == CargoBuild::Coverage;
            // Cargo builds again when this path changes, so it does when the flags do.
            const QString wrapper = m_helpers + (measures ? "/measure" : "/debug");
            const QString flags = measures ? rustCoverageFlags().join(' ') : "-Cdebuginfo=2 -Copt-level=0 -Cstrip=none";
            writeScript(wrapper, {"sh", m_helpers + "/add-flags.sh", flags});
            set("build.rustc-workspace-wrapper", wrapper);
        }
        return words;
    }

    ProcessResult launch(const QStringList& narrowing)
    {
        QStringList words = m_words;
        QStringList added = settings() + narrowing + QStringList{"--message-format=json-render-diagnostics"};
        const QString folder = targetFolder();
        if (!folder.isEmpty())
            added << "--target-dir=" + folder;
        takeValues(words, folder.isEmpty() ? "--message-format" : "--message-format|--target-dir");
        const qsizetype subcommand = std::max<qsizetype>(0, words.indexOf(QRegularExpression("t(?:est)?")));
        Launch launch{.command = words.first(subcommand + 1) + added + words.mid(subcommand + 1),
                      .outputFile = m_notes + "/output"};
        const QString rustdoc = m_run.variable("RUSTDOC");
        writeScript(m_notes + "/rustdoc",
                    {"sh", m_helpers + "/note-launch.sh", m_notes, "rustdoc", rustdoc.isEmpty() ? "rustdoc" : rustdoc});
        // A build script may run instrumented code.
        if (m_purpose == CargoBuild::Coverage)
            launch.environment = Counters::variablesFor(m_run.newFolder());
        launch.environment["RUSTDOC"] = m_notes + "/rustdoc";
        return runUnaided(m_run, launch, m_run.limits().silentBuild());
    }

    /// Gives whether the build succeeded.
    bool readArtifacts()
    {
        bool succeeded = false;
        for (const QByteArray& line : readBytes(m_notes + "/output", 1 << 30).split('\n')) {
            const QJsonObject message = QJsonDocument::fromJson(line).object();
            const QString program = message["executable"].toString();
            if (message["reason"] == "build-finished")
                succeeded = message["success"].toBool();
            if (program.isEmpty())
                continue;
            m_build.programs << program;
            const QString kind = message["target"]["kind"][0].toString();
            const QString name = "::" + message["target"]["name"].toString();
            if (message["profile"]["test"].toBool())
                m_names[program] = kind == "test" && name != "::doc"                               ? name
                                   : QStringList{"bin", "example", "bench", "test"}.contains(kind) ? "::" + kind + name
                                                                                                   : QString();
        }
        return succeeded;
    }

    CargoTarget targetAt(const QString& note) const
    {
        static const QRegularExpression ofThatRun(
            "^(?:RUSTDOC|CARGO_MAKEFLAGS|RUST_TEST_NOCAPTURE|FAULTLINE_PROCESS_.*)$");
        const QStringList words = notedWords(note + ".command");
        CargoTarget target{.kind = words[0] == "rustdoc"   ? CargoTarget::Documentation
                                   : words[0] == "harness" ? CargoTarget::Harness
                                                           : CargoTarget::Whole};
        target.launch.folder = words.value(1);
        for (const QString& variable : notedWords(note + ".variables")) {
            if (const QString name = variable.section('=', 0, 0); !name.contains(ofThatRun))
                target.launch.environment[name] = variable.section('=', 1);
        }
        if (!m_run.variable("RUST_TEST_NOCAPTURE").isEmpty())
            target.launch.environment["RUST_TEST_NOCAPTURE"] = "0";
        target.name = target.launch.environment.value("CARGO_PKG_NAME") + m_names.value(words.value(2), "::doc");
        target.takeCommand(words.mid(2));
        return target;
    }

    Run& m_run;
    const CargoBuild::Purpose m_purpose;
    const QStringList m_words;
    const QString m_helpers = helpersFor("cargo");
    const QString m_notes = m_run.newFolder();
    CargoBuild m_build;
    /// What follows the package's name in that of a target, by the path of its program.
    QHash<QString, QString> m_names;
};

} // namespace

QStringList rustCoverageFlags()
{
    return {"-Cinstrument-coverage", "-Cllvm-args=-runtime-counter-relocation", "-Cdebuginfo=1", "-Cstrip=none",
            "-Clink-arg=-Wl,--build-id"};
}

CargoBuild buildWithCargo(Run& run, CargoBuild::Purpose purpose)
{
    run.announce(purpose == CargoBuild::Coverage ? Tr::tr("Building with coverage") : Tr::tr("Building"));
    return CargoBuilder(run, purpose).build();
}

} // namespace faultline
