#include "harness/Sandbox.h"
#include "investigation/saving/InvestigationStore.h"
#include "investigation/saving/SavedFile.h"

#include <QDir>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>

using namespace faultline;

namespace {

/// A random project and a run of its tests, small enough to be full of ties.
class Run {
public:
    Run(const Sandbox& box, int seed) : m_box(box), m_random(seed)
    {
        const int files = m_random.bounded(2, 6);
        for (int file = 0; file < files; ++file) {
            QString source;
            for (int function = 0; function < 3; ++function)
                source += QString("def f%1(x):\n    if x > %2:\n        x = f%3(x)\n    return x\n")
                              .arg(3 * file + function)
                              .arg(m_random.bounded(3))
                              .arg(m_random.bounded(3 * files));
            box.write(QString("p/m%1.py").arg(file), source.toUtf8());
        }
        QString source;
        const int failing = m_random.bounded(1, 7);
        for (int number = 0; number < 20; ++number) {
            const QString name = QString("test_%1").arg(number);
            Test& test = m_tests.emplace_back(Test{"test_m#" + name});
            source += QString("def %1():\n    assert f%2(1) == 2\n").arg(name).arg(m_random.bounded(3 * files));
            if (number < failing)
                test.result += QString("!E   assert 1 == 2\n\ntest_m.py:%1: AssertionError").arg(2 * number + 2);
            for (int file = 0; file < files; ++file) {
                for (const int first : {2, 6, 10}) {
                    const QList<int> lines = {first, first + 2, first + 1};
                    const int count = std::array{0, 0, 2, 3}[m_random.bounded(4)];
                    test.sections << lcov(name, QString("m%1.py").arg(file), lines.first(count), lines.sliced(count));
                }
            }
        }
        box.write("p/test_m.py", source.toUtf8());
    }

    void shuffle()
    {
        std::shuffle(m_tests.begin(), m_tests.end(), m_random);
        for (Test& test : m_tests)
            std::shuffle(test.sections.begin(), test.sections.end(), m_random);
    }

    Investigation investigate(int shards, Engine engine) const
    {
        QDir(m_box.path("p/reports")).removeRecursively();
        for (int shard = 0; shard < shards; ++shard) {
            QStringList results;
            QByteArray coverage;
            for (int test = shard; test < m_tests.size(); test += shards) {
                results << m_tests[test].result;
                coverage += m_tests[test].sections.join();
            }
            m_box.write(QString("p/reports/junit-%1.xml").arg(shard), junit(results));
            m_box.write(QString("p/reports/lcov-%1.info").arg(shards - shard), coverage);
        }
        return m_box.investigate("p", {.settings = {engine}});
    }

private:
    struct Test {
        QString result;
        QByteArrayList sections;
    };

    const Sandbox& m_box;
    QRandomGenerator m_random;
    QList<Test> m_tests;
};

QJsonObject everythingOf(OpenedInvestigation reopened)
{
    reopened.investigation.run(Stage::Confirmation, Task());
    return faultline::everythingOf(reopened.investigation);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 24; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void neitherOrderNorShardsChangeAResult()
    {
        QFETCH_GLOBAL(int, seed);
        const Sandbox box;
        Run run(box, seed);
        const Engine engine = seed % 4 ? Engine::Builtin : Engine::Spectrum;
        const QJsonObject expected = everythingOf(run.investigate(1, engine));
        QVERIFY(!expected["suspects"].toArray().isEmpty());
        QCOMPARE(everythingOf(run.investigate(2 + seed % 5, engine)), expected);
        run.shuffle();
        QCOMPARE(everythingOf(run.investigate(1, engine)), expected);
    }

    void savingAndLoadingIsExact()
    {
        QFETCH_GLOBAL(int, seed);
        const Sandbox box;
        Investigation investigation = Run(box, seed).investigate(2, Engine::Builtin);
        QRandomGenerator random(seed);
        QString text;
        for (int count = 0; count < 40; ++count)
            text += QChar(random.bounded(2) ? random.bounded(128) : random.bounded(0xd000));
        investigation.setInputs(
            {.settings = {.formula = &formulas()[seed % formulas().size()]}, .edits = {.reviewText = text}});
        investigation.run(Stage::Confirmation, Task());
        const ViewState view{Level(seed % 4), {"m1.py", seed}, {text, {{{"m0.py", 2}, text}}}};
        saveInvestigation(box.path("a.faultline"), planSave(investigation, view, Task()), Task());
        const InvestigationStore store;
        for (const OpenedInvestigation& reopened : {openSavedFile(box.path("a.faultline"), Task()),
                                                    store.open(store.add(investigation, Task(), view).id, Task())}) {
            QCOMPARE(everythingOf(reopened), everythingOf(investigation));
            QCOMPARE(encodeState(reopened.investigation, reopened.view), encodeState(investigation, view));
            QVERIFY(reopened.investigation.bug().evidence().spectrum.rows ==
                    investigation.bug().evidence().spectrum.rows);
        }
    }
};

QTEST_GUILESS_MAIN(PropertiesTest)
#include "tst_properties.moc"
