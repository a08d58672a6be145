#include "harness/Driver.h"
#include "harness/Machines.h"
#include "insights/PlotView.h"
#include "spectrum/SpectrumModels.h"
#include "teaching/Lessons.h"

#include <QHeaderView>
#include <QLineSeries>
#include <QScrollBar>
#include <QTest>
#include <QToolTip>

using namespace faultline;

namespace {

const Plot& chart(Driver& app, int row)
{
    app.press(Qt::Key_6, Qt::ControlModifier);
    app.clickRow("chartList", row);
    const Plot& plot = app.find<PlotView>("plot")->plot();
    if (!QTest::qWaitFor([&] { return !plot.note.isEmpty(); }, 60000))
        qFatal("Chart %d did not come", row);
    return plot;
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void worksOutAFormulaAndAltersTests()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyMarks()));
        const QStringList real = app.rowsOf("suspectList", ItemList::ScoreRole);
        app.press(Qt::Key_4, Qt::ControlModifier);
        QTRY_VERIFY(app.find("spectrumTable")->isVisible());
        app.clickRow("spectrumTable", 8);
        VERIFY_CONTAINS(app.textOf("working"), "= 1 / √((1 + 1) × (1 + 1))\n= 0.50");
        const QAbstractItemModel* table = app.find<QTableView>("spectrumTable")->model();
        for (const int row : {6, 7, 8})
            QCOMPARE(table->index(row, MatrixModel::FirstTest).data().toString(), row == 6 ? "" : "●");
        const QStringList before = app.rowsOf("whatIfRanking");

        QHeaderView* tests = app.find<QTableView>("spectrumTable")->horizontalHeader();
        QTest::mouseClick(tests->viewport(), Qt::LeftButton, {},
                          {tests->sectionViewportPosition(MatrixModel::FirstTest + 1) + 4, 20});
        QCOMPARE(app.textOf("chosenTest"), "test_just_a_b");
        app.click("switchTest");
        VERIFY_CONTAINS(app.textOf("working"), "= 1 / √((1 + 0) × (1 + 1))");
        QCOMPARE(app.rowsOf("whatIfRanking").mid(0, 2),
                 QStringList({"total = sum(scores)", "return total // len(scores)"}));
        app.click("flipTest");
        app.pick("spectrumFormula", 2);
        VERIFY_CONTAINS(app.textOf("working"), "= 1² / (1 + 0)");
        QCOMPARE(app.rowsOf("suspectList", ItemList::ScoreRole), real);
        app.pick("spectrumFormula", 0);
        app.click("resetTests");
        QCOMPARE(app.rowsOf("whatIfRanking"), before);
    }

    void keepsDotsBesideTheirLinesFoldsCommentsAndWrapsCode()
    {
        const Sandbox box;
        const QByteArray longLine = "        return " + QByteArray("someRatherLongName + ").repeated(9) + "theVeryEnd;";
        QByteArray source = "class Fee {\n";
        QList<int> returns;
        for (int method = 0; method < 60; ++method) {
            source += "    /**\n     * One.\n     * Two.\n     */\n    int fee" + QByteArray::number(method) +
                      "() {\n" + longLine + "\n    }\n";
            returns << 7 * method + 7;
        }
        box.write("p/Fee.java", source + "}\n");
        QStringList cases;
        QByteArray coverage;
        for (int test = 0; test < 40; ++test) {
            cases << QString("FeeTest#t%1").arg(test) + (test == 0 ? "!boom" : "");
            coverage += lcov(QString("FeeTest.t%1").arg(test), "Fee.java", {returns[59 - test], returns[30]});
        }
        box.write("p/reports/junit.xml", junit(cases));
        box.write("p/reports/lcov.info", coverage);
        Driver app;
        QVERIFY(app.import(box.path("p")));
        app.press(Qt::Key_4, Qt::ControlModifier);
        auto* view = app.find<QTableView>("spectrumTable");
        QTRY_VERIFY(view->isVisible());
        const auto cell = [&](int row, int column) { return view->model()->index(row, column).data().toString(); };
        const int row = view->currentIndex().row();
        QCOMPARE(cell(row, MatrixModel::Number), QString::number(returns.last()));
        QVERIFY(view->viewport()->rect().contains(view->visualRect(view->currentIndex())));
        QCOMPARE(cell(row, MatrixModel::FirstTest), "●");
        QString code = cell(row, MatrixModel::Code);
        for (int next = row + 1; cell(next, MatrixModel::Number).isEmpty(); ++next) {
            code += cell(next, MatrixModel::Code);
            QCOMPARE(cell(next, MatrixModel::FirstTest), "");
        }
        QCOMPARE(code.simplified(), longLine.simplified());

        app.find<QScrollBar>("spectrumTestBar")->triggerAction(QScrollBar::SliderToMaximum);
        for (int each = 0; each < view->model()->rowCount(); ++each) {
            const int test =
                view->model()->headerData(MatrixModel::FirstTest, Qt::Horizontal).toString().mid(1).toInt();
            const int line = cell(each, MatrixModel::Number).toInt();
            QCOMPARE(cell(each, MatrixModel::FirstTest) == "○", line == returns[59 - test] || line == returns[30]);
        }

        app.window.session().document.selection().goTo({"Fee.java", returns[22]});
        app.click("bringTests");
        QCOMPARE(view->model()->headerData(MatrixModel::FirstTest + 1, Qt::Horizontal).toString(), "t37");

        VERIFY_CONTAINS(cell(row - 2, MatrixModel::Code), "show 4 lines");
        app.clickRow("spectrumTable", row - 2);
        QCOMPARE(cell(row - 1, MatrixModel::Code).trimmed(), "* One.");
    }

    void chartsTheInvestigationAndItsMemory()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExampleWithMemory()));
        QCOMPARE(chart(app, 0).categories.size(), 8);
        const Plot funnel = chart(app, 1);
        QVERIFY(std::ranges::is_sorted(funnel.series[1].values, std::greater()));
        QVERIFY(funnel.series[1].values.last() > 0);
        QVERIFY(chart(app, 3).series[0].values[0] > 0);
        VERIFY_CONTAINS(chart(app, 4).note, "cost nothing");
        const Plot memory = chart(app, 5);
        VERIFY_CONTAINS(memory.note, "12 solved bugs");
        QCOMPARE(memory.series[0].values, memory.series[1].values);

        const Plot stages = chart(app, 2);
        QCOMPARE(stages.series[1].values.last(), 2);
        app.click("saveChart");
        app.chooseFile(box.path("ranks.svg"));
        app.click("saveChart");
        app.chooseFile(box.path("ranks"));
        QTRY_VERIFY(QImage(box.path("ranks.png")).width() > 1000);
        VERIFY_CONTAINS(readFile(box.path("ranks.svg")), "Coverage alone");

        auto* view = app.find<PlotView>("plot");
        auto* line = qobject_cast<QLineSeries*>(view->chart()->series()[1]);
        Q_EMIT line->hovered(line->at(4), true);
        VERIFY_CONTAINS(QToolTip::text(), stages.series[1].link.text + ": 2");
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->mapFromScene(view->chart()->mapToPosition(line->at(4), line)));
        QCOMPARE(app.place(),
                 stages.series[1].link.location.file + ':' + QString::number(stages.series[1].link.location.line));
    }

    void chartsSavedEvaluations()
    {
        const Sandbox box;
        box.copyMarks();
        QVERIFY(box.shell("mkdir -p bugs/school; mv marks/reports bugs/school/marks"));
        box.write(
            "bugs/bugs.jsonl",
            R"({"id":"marks","project":"school","faults":[{"file":"marks.py","start":12,"end":17,"lines":[15]}]})");
        QCOMPARE(cli({"evaluate", box.path("bugs"), "--sources", box.path(), "--engine", "spectrum", "--save",
                      box.path("run.json")})
                     .status,
                 0);
        Driver app;
        const Plot& plot = chart(app, 6);
        app.click("openRuns");
        app.chooseFile(box.path("run.json"));
        QTRY_COMPARE(plot.series.size(), 1);
        QCOMPARE(plot.series[0].values.last(), 100);
        app.click("openRuns");
        app.chooseFile(box.path("marks/marks.py"));
        QTRY_VERIFY(app.textOf("chartNote").contains("marks.py"));
    }

    void takesEveryLessonWithItsAnswersHidden()
    {
        const Sandbox box;
        Driver app;
        for (int number = 0; const Lesson& lesson : lessons()) {
            if (!lesson.savedRun.isEmpty())
                continue;
            app.trigger(QString("lesson%1").arg(++number));
            for (const Lesson::Step& step : lesson.steps) {
                QTRY_COMPARE(app.textOf("lessonText"), step.text);
                QVERIFY(app.settle());
                QCOMPARE(app.textOf("lessonAnswer"), "");
                if (step.answerPlace.isValid())
                    QVERIFY(app.window.session().document.selection().location() != step.answerPlace);
                QVERIFY(!app.find("solveBug")->isVisible());
                if (step.asksForLine) {
                    app.click("checkLine");
                    QTRY_VERIFY(app.textOf("grade").contains("Near") || app.textOf("grade").contains("Wrong"));
                }
                if (!step.answer.isEmpty())
                    app.click("revealAnswer");
                QCOMPARE(app.textOf("lessonAnswer"), step.answer);
                if (step.answerPlace.isValid())
                    QVERIFY(app.window.session().document.selection().location() == step.answerPlace);
                if (step.asksForLine) {
                    app.click("checkLine");
                    QTRY_VERIFY(app.textOf("grade").contains("Right"));
                }
                app.click("nextStep");
            }
            QVERIFY(!app.find("lessonBar")->isVisible());
        }
    }

    void theMemoryLessonChangesWhatItSaysAndStartsAfresh()
    {
        const Sandbox box;
        Driver app;
        app.trigger("lesson5");
        QVERIFY(app.settle());
        const qsizetype before = app.rowsOf("suspectList").indexOf("Desk._due_date");
        QVERIFY(before >= 0 && before < 8);
        app.click("nextStep");
        QTRY_VERIFY(app.find("learn")->isEnabled());
        app.click("learn");
        app.click("startMemoryWork");
        QTRY_COMPARE(app.rowsOf("entryList").size(), 1);
        app.clickRow("entryList", 0);
        app.click("approveEntry");
        QTRY_VERIFY(app.rowsOf("suspectList").indexOf("Desk._due_date") > before + 3);
        QCOMPARE(
            app.rowsOf("suspectList", ItemList::TagRole).value(app.rowsOf("suspectList").indexOf("Desk._due_date")),
            "memory");
        const Plot bars = chart(app, 5);
        QCOMPARE(bars.categories[1], "2");
        QCOMPARE(bars.series[1].values[1], bars.series[0].values[1] + 2);

        app.trigger("lesson5");
        QTRY_COMPARE(app.rowsOf("suspectList").indexOf("Desk._due_date"), before);
        QVERIFY(app.window.session().memory.entries().isEmpty());
    }

    void theLessonsGuessIsWrongAndItsProofRight()
    {
        NEEDS_SANDBOX();
        const Sandbox box;
        Driver app;
        app.trigger("lesson4");
        QVERIFY(app.settle());
        QCOMPARE(app.textOf("answerKind"), "Best guess:");
        QVERIFY(app.textOf("answerText").startsWith("split in"));
        app.clickRow("suspectList", int(app.rowsOf("suspectList").indexOf("even_share")));
        app.press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(app.settle());
        app.click("testGuess");
        QTRY_VERIFY(app.find("startPinpoint")->isEnabled());
        QVERIFY(!app.window.session().pinpoint.isRunning());
        app.click("testGuess");
        QVERIFY(app.settle());
        QCOMPARE(app.textOf("answerKind"), "Proven:");
        QCOMPARE(app.place(), "bills/shares.py:11");
        VERIFY_CONTAINS(app.textOf("answerText"), "You have ruled this code out");
        app.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList", ItemList::TagRole).first(), "proven");
        QVERIFY(!app.textOf("lessonText").isEmpty());
    }

    void presentsLarger()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        const auto rowHeight = [&] { return app.find<QTableView>("suspectList")->rowHeight(0); };
        const int usual = rowHeight();
        app.press(Qt::Key_F11);
        QTRY_VERIFY(rowHeight() > 1.25 * usual);
        app.press(Qt::Key_F11);
        QTRY_COMPARE(rowHeight(), usual);
    }
};

JOURNEY_MAIN(TeachingTest)
#include "tst_teaching.moc"
