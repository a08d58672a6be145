#include "harness/Machines.h"
#include "harness/Projects.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace faultline;

namespace {

QStringList numbersOf(const Evidence& evidence, const QString& test, const QString& file)
{
    return linesOf(evidence, test).filter(file + ':').replaceInStrings(file + ':', "");
}

QJsonValue locateIn(const Sandbox& box, const QStringList& options = {})
{
    return cli(QStringList{"locate", box.path("out"), "--project", box.path("p"), "--format", "json"} + options).json();
}

} // namespace

class CargoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        NEEDS_PROGRAM("cargo");
        qunsetenv("RUST_BACKTRACE");
    }

    void agreesWithCargoOnAWorkspace()
    {
        const Sandbox box;
        copyProject(box, "tests/collect/projects/cargo");
        QVERIFY(!box.shell("cd p && cargo test --no-fail-fast >../own.log 2>&1"));
        const QByteArray before = snapshotOf(box.path("p/till")) + snapshotOf(box.path("p/prices"));
        const Evidence ours = collectIn(box, {"--reruns", "1"});
        QCOMPARE(disagreements(box.import({"own.log"}), ours), QStringList());
        QCOMPARE(outcomesOf(ours).filter("failed"),
                 QStringList({"prices/src/lib.rs - discount (line 5): failed", "tests::gold: failed",
                              "tests::refuses_silver: failed", "wants_two: failed"}));
        QCOMPARE(ours.tests.size(), 10);
        QCOMPARE(snapshotOf(box.path("p/till")) + snapshotOf(box.path("p/prices")), before);

        // LLVM itself counts line 12 too, which the panic cut off.
        const QString prices = "prices/src/lib.rs";
        QCOMPARE(numbersOf(ours, "tests::gold", prices), QStringList({"10", "11", "26", "27", "8", "9"}));
        QCOMPARE(numbersOf(ours, prices + " - discount (line 5)", prices), QStringList({"10", "11", "8", "9"}));
        QCOMPARE(numbersOf(ours, prices + " - discount (line 1)", prices), QStringList({"10", "14", "8", "9"}));
        QCOMPARE(numbersOf(ours, "till::plain", prices), QStringList({"10", "14", "8", "9"}));
        QCOMPARE(numbersOf(ours, "starts_the_program", prices), QStringList({"17", "18"}));

        const Investigation investigation(importBug(box.path("p"), {box.path("out")}, Task()), {});
        QStringList told;
        for (const Symptom& symptom : investigation.bug().symptoms()) {
            told << QString("%1 %2 %3/%4")
                        .arg(symptom.testMethod ? symptom.testMethod.qualifiedName() : "-")
                        .arg(symptom.frames.value(0).line)
                        .arg(symptom.expected, symptom.actual);
        }
        // Older versions of Rust do not say where a test that did not panic is.
        told.replaceInStrings("silver 0", "silver 37");
        QCOMPARE(told, QStringList({"tests.gold 11 /", "tests.refuses_silver 37 /", "- 11 /", "wants_two 20 2/1"}));

        // The lines of the documentation's tests move, and with them their names.
        box.replace("p/prices/src/lib.rs", "rates[level.len()]", "9");
        box.replace("p/prices/src/lib.rs", "/// ```", "//\n/// ```");
        VERIFY_CONTAINS(cli({"collect", "--project", box.path("p"), "--rerun", box.path("out"), "--reruns", "0"}).out,
                        "Still failing: tests::refuses_silver, wants_two. Passing: 2.");

        box.replace("p/prices/src/lib.rs", "rates[0]", "nothing");
        VERIFY_CONTAINS(warningsOf(collectIn(box)), "cannot find value `nothing`");
    }

    void goesOnAfterCrashesAndHangs()
    {
        const Sandbox box;
        writeProject(box, cargoManifest() + R"(=== src/lib.rs
fn deep(n: u64) -> u64 {
    if n == 0 { 0 } else { deep(n + 1) + 1 }
}
fn spin() {
    loop { std::thread::yield_now(); }
}
#[test] fn a_fails() { assert_eq!(1, 2, "told"); }
#[test] fn b_overflows() { deep(1); }
#[test] fn c_passes() { deep(0); }
#[test] fn d_hangs() { spin(); }
#[test] fn e_exits() { std::process::exit(3); }
#[test] fn f_passes() {}
)");
        const QStringList options = {
            "--command", "cargo test -q --lib -- --nocapture --test-threads 2", "--test-timeout", "3", "--reruns", "0"};
        const Evidence all = collectIn(box, options);
        QCOMPARE(outcomesOf(all), QStringList({"a_fails: failed", "b_overflows: failed", "c_passes: passed",
                                               "d_hangs: failed", "e_exits: failed", "f_passes: passed"}));
        VERIFY_CONTAINS(all.tests[0].failures[0].text, "told");
        VERIFY_CONTAINS(all.tests[1].failures[0].text, "overflowed its stack");
        VERIFY_CONTAINS(warningsOf(all), "stopped at the time limit");
        QVERIFY(linesOf(all, "b_overflows").contains("src/lib.rs:2"));
        QVERIFY(linesOf(all, "d_hangs").contains("src/lib.rs:5"));

        collectIn(box, {"--command", "cargo test passes", "--shard", "1/2"}, "shards");
        QCOMPARE(outcomesOf(collectIn(box, {"--command", "cargo test passes", "--shard", "2/2"}, "shards")),
                 outcomesOf(all).filter("passes"));
    }

    void countsNothingAfterAPanicInALoop()
    {
        const Sandbox box;
        writeProject(box, cargoManifest() + R"(=== src/lib.rs
fn half(n: u32) -> Option<u32> { Some(10 / n) }
pub fn sum(numbers: &[u32]) -> u32 {
    let mut total = 0;
    for &n in numbers {
        if n < 5 {
            match half(n) {
                Some(part) => {
                    total += part;
                }
                None => return 0,
            }
            total += 1;
        } else {
            total += 2;
        }
    }
    total
}
#[test] fn at_once() { sum(&[7, 0]); }
#[test] fn later() { sum(&[1, 0]); }
/// ```no_run
/// let only_compiled = 1;
/// ```
pub struct Documented;
)");
        const Evidence all = collectIn(box, {"--reruns", "0"});
        QCOMPARE(numbersOf(all, "at_once", "src/lib.rs"), QStringList({"1", "14", "19", "2", "3", "4", "5", "6"}));
        QVERIFY(numbersOf(all, "later", "src/lib.rs").contains("8"));
        QCOMPARE(warningsOf(all), QString());

        box.replace("p/src/lib.rs", "10 / n", "n");
        collectIn(box);
        QCOMPARE(locateIn(box, {})["evidence"], QJsonObject({{"kind", "per-test-coverage"}, {"advice", ""}}));
    }

    void leavesTheTestsToARunnerOfTheProjects()
    {
        const Sandbox box;
        writeProject(box, cargoManifest() +
                              "=== .cargo/config.toml\n[target.'cfg(unix)']\nrunner = 'env WRAPPED=1'\n"
                              "=== src/lib.rs\n#[test] fn is_wrapped() { std::env::var(\"WRAPPED\").unwrap(); }\n");
        QCOMPARE(outcomesOf(collectIn(box)), QStringList("is_wrapped: passed"));
    }

    void offersNoChangeToATestAsAFix()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        const QString project =
            cargoManifest() +
            "=== src/lib.rs\npub fn fee(n: u32) -> u32 {\n    n * RATE\n}\n\n#[cfg(test)]\nmod tests {\n"
            "    #[test]\n    fn charges() {\n        assert_eq!(super::fee(1), WANTED);\n    }\n}\n";
        const auto commit = [&](const char* rate, const char* wanted) {
            writeProject(box, QString(project).replace("RATE", rate).replace("WANTED", wanted));
            return box.commit("p");
        };
        QVERIFY(commit("2", "2") && commit("2", "3"));
        QCOMPARE(collectIn(box, {"--reruns", "0"}).totals().failed, 1);
        const QJsonValue stricter = locateIn(box, {"--bisect", "--pinpoint-budget", "600"});
        VERIFY_CONTAINS(stricter["cause"]["summary"].toString(), "changes the tests themselves");
        QCOMPARE(stricter["fixes"].toArray().size(), 0);

        QVERIFY(commit("3", "3") && commit("4", "3"));
        QCOMPARE(collectIn(box, {"--reruns", "0"}).totals().failed, 1);
        const QJsonValue broken = locateIn(box, {"--bisect", "--pinpoint-budget", "600"});
        QCOMPARE(broken["cause"]["lines"][0]["line"], 2);
        VERIFY_CONTAINS(broken["fixes"][0]["diff"].toString(), "+    n * 3");
    }

    void recordsValuesButNoneThatHasMoved()
    {
        NEEDS_SANDBOX();
        NEEDS_PROGRAM("rust-gdb");
        const Sandbox box;
        writeProject(box, cargoManifest() + R"(=== src/lib.rs
pub enum Level { Gold(u8), Plain }
pub fn fee(level: Level, token: Option<&str>) -> usize {
    let mut names = vec![String::from("a")];
    names.push("b".into());
    let pair = (names.len(), 'x');
    drop(names);
    let none: Option<u8> = None;
    let last = matches!(level, Level::Gold(_)) && token.is_some() && none.is_none();
    pair.0 + last as usize
}
#[test] fn charges() { assert_eq!(fee(Level::Gold(2), Some("abc123de")), 0); }
)");
        QCOMPARE(collectIn(box, {"--reruns", "0"}).totals().failed, 1);
        const QJsonValue answer = locateIn(box, {"--values", "--pinpoint-budget", "600"});
        QStringList rows;
        for (const QJsonValue value : answer["values"].toArray())
            rows << QString("%1 %2=%3")
                        .arg(value["line"].toInt())
                        .arg(value["name"].toString(), value["value"].toString());
        QCOMPARE(
            rows.join("; "),
            R"(2 level=Gold(2); 2 token=•••; 3 names=["a"]; 4 names=["a", "b"]; 5 pair=(2, 'x'); 7 none=None; 8 last=true; 9 return=3)");
    }

    void showsLoopsWithoutTheirIteratorsAndTheLibraryAsNoHelper()
    {
        NEEDS_SANDBOX();
        NEEDS_PROGRAM("rust-gdb");
        const Sandbox box;
        writeProject(box, cargoManifest() + R"(=== src/lib.rs
pub fn fee(days: &[u8]) -> u8 { sum(days) }
fn sum(days: &[u8]) -> u8 {
    let mut total = 0;
    let rest = days.iter();
    for day in rest {
        let part = if *day > 1 {
            *day - 1
        } else {
            5
        };
        total += part + days.iter().len() as u8;
    }
    total
}
#[test] fn charges() { assert_eq!(fee(&[1, 2]), 0); }
)");
        QCOMPARE(collectIn(box, {"--reruns", "0"}).totals().failed, 1);
        const QJsonValue answer = locateIn(box, {"--values", "--pinpoint-budget", "600"});
        QStringList rows;
        for (const QJsonValue value : answer["values"].toArray()) {
            if (value["function"] == "sum" && value["line"].toInt() > 3)
                rows << value["name"].toString() + '=' + value["value"].toString();
        }
        QCOMPARE(rows.join(' '), "rest=<Iter> day=1 day=2 part=5 part=1 total=7 total=10 return=10");
        for (const QJsonValue suspect : answer["suspects"].toArray())
            QCOMPARE(suspect["reasons"].toVariant().toStringList().filter("helper"), QStringList());
    }

    void takesTheHarnessForNoCallOfTheFirstLine()
    {
        NEEDS_SANDBOX();
        NEEDS_PROGRAM("rust-gdb");
        const Sandbox box;
        writeProject(box, cargoManifest() + R"(=== src/lib.rs
pub fn double(x: i32) -> i32 { x + 2 }
#[test] fn doubles() { assert_eq!(double(3), 6); }
)");
        QCOMPARE(collectIn(box, {"--reruns", "0"}).totals().failed, 1);
        const QJsonValue first = locateIn(box, {"--values", "--pinpoint-budget", "600"})["values"][0];
        QCOMPARE(first["value"], "3");
        QCOMPARE(first["call"], 1);
    }
};

QTEST_GUILESS_MAIN(CargoTest)
#include "tst_cargo.moc"
