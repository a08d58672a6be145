#include "bug/LatestRun.h"
#include "collect/RememberedPlans.h"
#include "harness/Machines.h"
#include "harness/Projects.h"
#include "learning/TriedFixes.h"
#include "memory/ProvenBugs.h"
#include "memory/SolvedStore.h"
#include "platform/Caches.h"
#include "support/Text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QTest>

using namespace faultline;

namespace {

const QString fixtures = FAULTLINE_SOURCE_DIR "/tests/stored-findings/";
const QString command = "/usr/bin/python3 -B -m unittest";
const QString shop = R"(=== shop.py
def fee(n):
    return n * RATE
=== test_shop.py
import unittest

import shop


class ShopTest(unittest.TestCase):
    def test_fee(self):
        self.assertEqual(shop.fee(1), RATE)

    def test_free(self):
        self.assertEqual(shop.fee(0), 0)
)";

} // namespace

/// As tst_stored, for what running the tests, Pinpoint and the search of the history leave.
class StoredFindingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void recordsANewFixture()
    {
        const QString name = qEnvironmentVariable("FAULTLINE_RECORD");
        if (name.isEmpty())
            QSKIP("Set FAULTLINE_RECORD to a new name once a stored format has changed");
        QVERIFY(!QFileInfo::exists(fixtures + name));
        const Sandbox box;
        const QString project = box.path("p");
        for (const char* rate : {"2", "3"}) {
            writeProject(box, QString(shop).replace("RATE", rate));
            QVERIFY(box.commit("p", "Fix the rate"));
        }
        QCOMPARE(cli({"confirm", "--history", "1", "--share", "--project", project, "--command", command}).status, 0);
        QVERIFY(box.commit("p"));
        box.replace("p/shop.py", "n * 3", "n * 3 * 5");
        QVERIFY(box.commit("p", "Tidy the fee"));
        box.replace("p/shop.py", "def fee(n):", "def fee(n):  # Not committed.");
        QCOMPARE(collectIn(box, {"--command", command}).totals().failed, 1);
        QCOMPARE(cli({"locate", "--project", project, "--pinpoint", "--save", box.path("a.faultline")}).status, 0);
        QVERIFY(box.shell("mv " + cacheOfProject(project) +
                          " cache && rm -rf .home p/.git out/collect.log && mkdir -p " + fixtures + " && cp -r . " +
                          fixtures + name));
    }

    void opensWhatAReleaseStored_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(fixtures).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            QTest::newRow(qPrintable(name)) << name;
    }

    void opensWhatAReleaseStored()
    {
        QFETCH(QString, name);
        const Sandbox box;
        QVERIFY(box.shell("cp -r " + fixtures + name + "/. ."));
        const QString project = box.path("p");
        const RunPlan plan{project, "unittest", command};
        // The project lay elsewhere then, and some names follow from its place.
        TriedFixes(plan).note("none", TriedFixes::NoFix);
        QVERIFY(box.shell(QString("mv cache/tried-fixes-* %1/tried-fixes-* && cp -rn cache/. %1 && cd %1 && "
                                  "sed -Ei 's|^\\[.*|[%2]|' commands-1.ini && sed -Ei 's|/.*/out|%3|' collected-1")
                              .arg(cacheOfProject(project), fingerprintOf(box.path("out").toUtf8()), box.path("out"))));

        const QJsonValue saved = cli({"locate", box.path("a.faultline"), "--format", "json"}).json();
        VERIFY_CONTAINS(saved["cause"]["summary"].toString(), "Tidy the fee");
        VERIFY_CONTAINS(saved["fixes"][0]["diff"].toString(), "+    return n * 3\n");
        QCOMPARE(saved["values"][1]["value"], "15");

        QStringList problems;
        const SolvedRecord solved = SolvedStore(project).list(problems).value(0);
        QVERIFY(solved.isFromHistory());
        QCOMPARE(SolvedStore(project).open(solved, Task())->symptoms().size(), 1);
        QVERIFY(TriedFixes(plan).verdictOn(solved.commit) == TriedFixes::Recorded);
        QCOMPARE(ProvenBugs(project).list({}).value(0).culprits(), QStringList("fee"));
        QCOMPARE(planThatWrote(project, box.path("out")).value_or(RunPlan()).command, command);
        VERIFY_CONTAINS(findLatestRun(project, Task()).paths().join(' '), box.path("out/junit.xml"));

        // The run's record of its source carries the coverage along.
        box.replace("p/shop.py", "def fee", "\n\ndef fee");
        QCOMPARE(topLines(box), QStringList("shop.py:4"));
    }
};

QTEST_GUILESS_MAIN(StoredFindingsTest)
#include "tst_storedfindings.moc"
