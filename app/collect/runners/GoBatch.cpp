#include "collect/runners/GoBatch.h"

#include "collect/runners/GoOverlay.h"
#include "collect/runners/GoTests.h"
#include "source/languages/Grammar.h"
#include "support/Error.h"
#include "support/Folders.h"
#include "support/Tr.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include <cmath>

namespace faultline {
namespace {

/// Each variant's lines are numbered from a multiple of this on, so that a complaint shows whose it is.
constexpr int linesPerVariant = 100'000;
/// The compiler finds some kinds of error only once the others are gone.
constexpr int maxBuilds = 5;

/// The file with each function's variants in closures at the start of its body. `changed` are whole files, by trial.
QByteArray withVariants(const QString& path, const QByteArray& original, const QMap<int, QByteArray>& changed)
{
    const SyntaxTree tree(*languageOf(path).grammar, original);
    const auto directive = [&](int line) {
        return "/*line " + fileNameOf(path).toUtf8() + ':' + QByteArray::number(line) + "*/";
    };
    QByteArray text;
    qsizetype copied = 0;
    qsizetype placed = 0;
    for (const Node function : Node(tree.root(), original.constData()).children()) {
        const std::string_view body = function["body"].text();
        const qsizetype start = body.empty() ? -1 : body.data() - original.constData();
        const qsizetype after = original.size() - start - qsizetype(body.size());
        const QByteArray result = QByteArray::fromStdString(std::string(function["result"].text()));
        for (const auto& [number, bytes] : changed.asKeyValueRange()) {
            if (start < 0 || !bytes.startsWith(original.first(start + 1)) || !bytes.endsWith(original.last(after + 1)))
                continue;
            const QByteArray call = "func() " + result + bytes.mid(start, bytes.size() - start - after) + "()";
            text += original.mid(copied, start + 1 - copied) + directive((number + 1) * linesPerVariant) +
                    "if faultlinevariant.Enter(\"" + QByteArray::number(number) + "\") {" +
                    (result.isEmpty() ? call + "; return" : "return " + call) + "};" +
                    directive(function["body"].line());
            copied = start + 1;
            ++placed;
        }
    }
    if (placed != changed.size())
        throw Error(ErrorCode::ToolFailed, Tr::tr("The tests do not build."));
    return text + original.mid(copied);
}

class GoBatch {
public:
    GoBatch(Batch& batch, const Task& task)
        : m_batch(batch), m_task(task), m_run(batch.plan, batch.sandbox, task), m_command(m_run),
          m_packages(m_command.listPackages(false))
    {
    }

    void run()
    {
        static const QRegularExpression withoutMarks(R"(go1\.1?\d\b)");
        m_programs.canMark = !m_run.launchQuietly(m_command.tool({"version"})).output.contains(withoutMarks);
        for (const int package : GoTests(m_run, m_command, m_packages).chosenPackages())
            build(package);
        const int last = int(m_batch.trials.size()) - 1;
        for (int number = 0; number <= last; ++number) {
            if (number == last || !m_batch.lastStart.hasExpired())
                m_batch.results[number] =
                    m_complaints.contains(number) ? Batch::Result{.problem = m_complaints[number]} : runTrial(number);
        }
    }

private:
    QString writeOverlay()
    {
        GoOverlay overlay(m_run, m_packages, "faultlinevariant", "variant/variant.go");
        for (const auto& [path, original] : m_batch.originals.asKeyValueRange()) {
            QMap<int, QByteArray> changed;
            for (int number = 0; number < m_batch.trials.size(); ++number) {
                if (m_batch.trials[number].changes.contains(path) && !m_complaints.contains(number))
                    changed[number] = m_batch.trials[number].changes[path].value_or("");
            }
            overlay.replace(m_run.files().folder + '/' + path,
                            QString::fromUtf8(withVariants(path, original.value_or(""), changed)));
        }
        return overlay.save();
    }

    /// Leaves out the variants that the compiler complains of.
    void build(int package)
    {
        static const QRegularExpression complaint(R"(\.go:(\d+)(?::\d+)?: (.*))");
        const QString program = m_run.newFolder() + "/variants.test";
        for (int builds = 1;; ++builds) {
            Launch launch = m_command.build(m_packages[package].importPath, program, writeOverlay());
            launch.command.insert(2, "-gcflags=" + m_packages[package].modulePath + "/...=-e");
            const ProcessResult ended = m_run.launchQuietly(launch);
            if (ended.succeeded())
                break;
            const qsizetype before = m_complaints.size();
            for (const QRegularExpressionMatch& match : complaint.globalMatch(ended.output)) {
                if (const int number = match.captured(1).toInt() / linesPerVariant - 1; number >= 0)
                    m_complaints[number] = match.captured(2);
            }
            if (m_complaints.size() == before || builds == maxBuilds)
                m_run.fail(Tr::tr("The tests do not build."), m_command.words(), ended.output);
        }
        m_programs.paths[package] = program;
    }

    Batch::Result runTrial(int number) const
    {
        QElapsedTimer timer;
        timer.start();
        RunPlan plan = m_batch.plan;
        plan.command.prepend(QString("FAULTLINE_VARIANT=%1 ").arg(number));
        plan.only = m_batch.trials[number].tests;
        plan.secondsPerTest = int(std::ceil(m_batch.trials[number].secondsPerTest));
        Run run(plan, m_batch.sandbox, m_task);
        const GoCommand command(run);
        for (const IsolatedTest& unit : GoTests(run, command, m_packages).runBuilt(m_programs))
            run.results().record(unit.test);
        return {.evidence = run.results().evidence(), .seconds = double(timer.elapsed()) / 1000};
    }

    Batch& m_batch;
    const Task& m_task;
    Run m_run;
    const GoCommand m_command;
    const QList<GoPackage> m_packages;
    GoTests::Programs m_programs;
    QMap<int, QString> m_complaints;
};

} // namespace

void runGoBatch(Batch& batch, const Task& task)
{
    GoBatch(batch, task).run();
}

} // namespace faultline
