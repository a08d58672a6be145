#include "reports/Reader.h"
#include "reports/logs/Tools.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QJsonObject>
#include <QRegularExpression>

namespace faultline {
namespace {

struct Entry {
    QString package;
    /// Empty for the package itself.
    QString test;
    /// Missing until it ends.
    std::optional<Outcome> outcome;
    QString output;
    /// The output of the first run that failed, as -count runs a test several times.
    std::optional<QString> firstFailure;
};

class Events {
public:
    void add(const QJsonObject& event)
    {
        static const QHash<QString, Outcome> endings = {{"pass", Outcome::Passed},
                                                        {"bench", Outcome::Passed},
                                                        {"skip", Outcome::Skipped},
                                                        {"fail", Outcome::Failed},
                                                        {"build-fail", Outcome::Failed}};
        const QString package =
            event.contains("Package") ? event["Package"].toString() : event["ImportPath"].toString().section(' ', 0, 0);
        const QString action = event["Action"].toString();
        const QString name = event["Test"].toString();
        Entry& entry = find(package, action == "run" ? name : startedName(package, name));
        if (const QString output = event["Output"].toString(); !isFraming(output, entry.test))
            entry.output += output;
        if (action == "run") {
            if (entry.outcome == Outcome::Failed && !entry.firstFailure)
                entry.firstFailure = entry.output;
            entry.outcome.reset();
            entry.output.clear();
        } else if (endings.contains(action)) {
            entry.outcome = endings[action];
        }
    }

    /// Before Go 1.24, the compiler's errors come as plain text.
    void addText(const QString& line)
    {
        static const QRegularExpression failed(R"(^FAIL\s+(\S+) \[\w+ failed\])");
        m_text += line + '\n';
        if (const auto match = failed.match(line); match.hasMatch()) {
            Entry& entry = find(match.captured(1), {});
            entry.outcome = Outcome::Failed;
            entry.output += std::exchange(m_text, {});
        }
    }

    void handTo(Findings& findings)
    {
        QSet<QString> explained;
        for (Entry& entry : m_entries) {
            if (entry.test.isEmpty())
                continue;
            if (entry.firstFailure && entry.outcome) {
                entry.outcome = Outcome::Failed;
                entry.output = *entry.firstFailure;
            }
            // A benchmark is the only test that starts and, when all is well, has no event for its end.
            TestCase test{
                entry.package, entry.test,
                entry.outcome.value_or(entry.test.startsWith("Benchmark") ? Outcome::Passed : Outcome::Failed)};
            if (test.fails()) {
                explained.insert(entry.package);
                // Go colours nothing, so any such code is a part of what the test compared.
                test.failures << Failure{.text = withVisibleControlCodes(failureText(entry))};
            }
            findings.tests.push_back(test);
        }
        for (const Entry& entry : m_entries) {
            if (entry.test.isEmpty() && entry.outcome == Outcome::Failed && !explained.contains(entry.package))
                findings.addRunFailure(entry.package, {.text = withoutControlCodes(entry.output)});
            else if (entry.test.isEmpty() && !entry.outcome && !explained.contains(entry.package))
                findings.warn(Tr::tr("Some test runs are incomplete."), entry.package);
        }
    }

private:
    /// A benchmark is also announced by its bare name.
    static bool isFraming(const QString& output, const QString& test)
    {
        static const QRegularExpression framing(R"(^\s*(?:=== [A-Z]+ |--- (?:PASS|FAIL|SKIP): ))");
        return framing.match(output).hasMatch() || (test.startsWith("Benchmark") && output == test + '\n');
    }

    /// A benchmark that fails after its first round does so with the number of processors added to its name.
    QString startedName(const QString& package, const QString& test) const
    {
        static const QRegularExpression counted(R"(^(Benchmark.*)-\d+$)");
        const QString started = m_index.contains({package, test}) ? QString() : counted.match(test).captured(1);
        return !started.isEmpty() && m_index.contains({package, started}) ? started : test;
    }

    Entry& find(const QString& package, const QString& test)
    {
        size_t& number = m_index[{package, test}];
        if (number == 0) {
            m_entries.push_back({package, test});
            number = m_entries.size();
        }
        return m_entries[number - 1];
    }

    /// A subtest's panic is printed under the top test, and a time-out under the package.
    QString failureText(const Entry& entry) const
    {
        QString text = entry.output;
        for (const QString& outer : {entry.test.section('/', 0, 0), QString()}) {
            const size_t number = m_index.value({entry.package, outer});
            if (!number || outer == entry.test)
                continue;
            const QString output = m_entries[number - 1].output.left(20000);
            if (!entry.outcome || (text.isEmpty() && output.contains("goroutine ")))
                text += output;
        }
        return text.isEmpty() ? Tr::tr("It gave no message of its own.") : text;
    }

    std::vector<Entry> m_entries;
    QHash<std::pair<QString, QString>, size_t> m_index;
    QString m_text;
};

class GoTestReader : public Reader {
public:
    QString format() const override { return "go test -json"; }

    bool recognises(const QString& head) const override
    {
        static const QRegularExpression event(R"(^\s*\{[^\n]{0,2000}"Action": ?"[a-z-]+"[^\n]*\}\s*$)",
                                              QRegularExpression::MultilineOption);
        return event.match(head).hasMatch() && (head.contains("\"Package\"") || head.contains("\"ImportPath\""));
    }

    void read(Input& input, Findings& findings) override
    {
        const size_t before = findings.caseCount();
        Events events;
        for (std::string_view line; !(line = input.readLine()).empty();) {
            // A browser turns spaces into no-break ones.
            const QByteArray bytes =
                QByteArray::fromRawData(line.data(), qsizetype(line.size())).replace("\u00a0", " ");
            if (const QJsonDocument event = QJsonDocument::fromJson(bytes); event.isObject())
                events.add(event.object());
            else if (line.starts_with("{\""))
                throw Error(ErrorCode::BadInput,
                            Tr::tr("the event on line %1 is cut off or broken.").arg(input.lineNumber()));
            else
                events.addText(QString::fromUtf8(bytes));
        }
        events.handTo(findings);
        findings.endTestReport(input.name(), before);
    }
};

ToolRuns readGoEvents(const QStringList& lines)
{
    Events events;
    for (const QString& line : lines) {
        if (const QJsonObject event = QJsonDocument::fromJson(line.toUtf8()).object(); event.contains("Action"))
            events.add(event);
    }
    Findings findings;
    events.handTo(findings);
    return runsIn(std::move(findings));
}

} // namespace

Tool goEventLog()
{
    return {"go test", {}, {}, R"(\{"(?:Time":"[^"]*+","|ImportPath":"[^"]*+",")?Action":")", readGoEvents};
}

std::unique_ptr<Reader> makeGoTestReader()
{
    return std::make_unique<GoTestReader>();
}

} // namespace faultline
