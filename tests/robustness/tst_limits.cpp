#include "harness/Sandbox.h"
#include "support/Database.h"

#include <QProcess>
#include <QTest>

using namespace faultline;

namespace {

/// What faultline-cli says of a report that it refuses, with 1 GB of address space.
QString refusalOf(const QString& path)
{
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
    return cli({"inspect", path}).err;
#endif
#endif
    QProcess process;
    process.start("sh", {"-c", R"(ulimit -v 1048576; exec "$0" inspect "$1")", FAULTLINE_CLI, path});
    return process.waitForFinished(120000) && process.exitCode() == 1 ? process.readAllStandardError() : QByteArray();
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void refusesWhatIsPastALimit_data()
    {
        QTest::addColumn<QString>("making");
        QTest::addColumn<QString>("cause");
        const QString junit = R"(<testsuite><testcase name="a"><failure>)";
        const QString repeat =
            "head -c 1M /dev/zero | tr '\\0' '%1' | gzip >part; for i in $(seq %2); do cat part; done >>report";
        QTest::newRow("line") << "echo SF:a | gzip >report; " + repeat.arg("x").arg(70)
                              << "longer than the limit of 64 MB";
        QTest::newRow("whole") << "echo '<testsuite>' >report; truncate -s 3G report"
                               << "larger than the limit of 500 MB";
        QTest::newRow("swelling") << "echo SF:a | gzip >report; head -c 16M /dev/zero | tr '\\0' '\\n' | gzip >part; "
                                     "for i in $(seq 40); do cat part; done >>report"
                                  << "times its size";
        QTest::newRow("declared size") << "truncate -s 70G big; tar -cf - big | head -c 100000 >report"
                                       << "limit of 64 GB";
        QTest::newRow("archives")
            << "echo SF:a >report; for i in 1 2 3 4 5; do tar -cf outer report; mv outer report; done"
            << "nested deeper than the limit of 4";
        QTest::newRow("elements") << "(echo '<testsuite>'; yes '<a>' | head -n 200000) >report"
                                  << "nested deeper than the limit of 500";
        QTest::newRow("a failure's elements") << "(echo '" + junit + "'; yes '<a>' | head -n 200000) >report"
                                              << "nested deeper than the limit of 500";
        QTest::newRow("lines") << "seq -f DA:%g,1 10000 >part; for i in $(seq 501); do echo SF:$i; cat part; "
                                  "echo end_of_record; done >report"
                               << "limit of 5,000,000 lines";
        QTest::newRow("JSON") << R"((echo '{"executed_lines":'; yes '[' | head -n 200000) >report)"
                              << "too deeply nested";
    }

    void refusesWhatIsPastALimit()
    {
        QFETCH(QString, making);
        QFETCH(QString, cause);
        const Sandbox box;
        QVERIFY(box.shell(making));
        const QString refusal = refusalOf(box.path("report"));
        VERIFY_CONTAINS(refusal, cause);
        VERIFY_CONTAINS(refusal, box.path("report"));
    }

    void refusesADatabaseThatNeverEnds()
    {
        const Sandbox box;
        Database database(box.path("report"),
                          {{"CREATE TABLE coverage_schema AS SELECT 7 AS version", "CREATE TABLE context (id, context)",
                            "CREATE TABLE line_bits (file_id, context_id, numbits)"}});
        database.run("CREATE VIEW file AS WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n) SELECT id, "
                     "'a' AS path FROM n");
        VERIFY_CONTAINS(refusalOf(box.path("report")), "views");
        database.run("DROP VIEW file");
        database.run("CREATE TABLE file (id, path)");
        database.run("INSERT INTO line_bits VALUES (1, 1, ?)", {QByteArray(2 << 20, '\xff')});
        VERIFY_CONTAINS(refusalOf(box.path("report")), "limit of 1,000,000 lines in one file");
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "tst_limits.moc"
