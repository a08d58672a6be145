#include "common/RowDelegate.h"
#include "harness/Driver.h"
#include "heatmap/Treemap.h"
#include "source/SourceView.h"
#include "support/Text.h"
#include "theme/Colours.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QScrollBar>
#include <QTest>
#include <QTextBrowser>

using namespace faultline;

class TriageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksSuspectsAndRetraces()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        const QString first = app.place();
        const QStringList places = app.rowsOf("suspectList", ItemList::DetailRole);
        app.press(Qt::Key_F8);
        QCOMPARE(app.place(), "lending/" + places[1]);
        VERIFY_CONTAINS(app.textOf("reasons"), app.rowsOf("suspectList")[1].section('.', -1));
        app.clickRow("suspectList", 3);
        QCOMPARE(app.place(), "lending/" + places[3]);
        app.press(Qt::Key_Return);
        QCOMPARE(app.window.focusWidget()->objectName(), "sourceEditor");
        app.press(Qt::Key_Left, Qt::AltModifier);
        app.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(app.place(), first);
        app.press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(app.place(), "lending/" + places[1]);
    }

    void filtersAndChangesLevelAndFormula()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.pick("engineChoice", 3);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("stage2"), "Skipped");
        QCOMPARE(app.rowsOf("suspectList", ItemList::ScoreRole).first(), "4.000");
        app.pick("levelChoice", int(Level::Line));
        QCOMPARE(app.rowsOf("suspectList", ItemList::RankRole).mid(0, 2), QStringList({"=1", "=1"}));
        QCOMPARE(app.place(), "lending/fines.py:21");
        app.press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(app.window.focusWidget(), "DAILY fines");
        QCOMPARE(app.rowsOf("suspectList").first(), "return 100 if item.kind is Kind.FILM else 20");
        app.press(Qt::Key_Down);
        QCOMPARE(app.place(), "lending/fines.py:11");
        QTest::keyClick(app.find("suspectList"), Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "fines.py:11");
    }

    void goesFromALineToItsTestsAndTheirFrames()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.press(Qt::Key_Return);
        app.press(Qt::Key_Home, Qt::ControlModifier);
        app.press(Qt::Key_Down);
        QTRY_COMPARE(app.textOf("lineRuns"), "No data");
        QCOMPARE(app.sourceView()->stateOf(2), LineMark::NoData);
        for (int line = 2; line < 21; ++line)
            app.press(Qt::Key_Down);
        QTRY_COMPARE(app.textOf("lineRuns"), "Run by both failing tests and 1 of 13 passing");
        QCOMPARE(app.rowsOf("lineTests", Qt::AccessibleDescriptionRole), QStringList({"failed", "failed", "passed"}));
        app.clickRow("lineTests", 2);
        QTRY_COMPARE(app.textOf("sourcePath"), "tests/test_desk.py");
        VERIFY_CONTAINS(app.textOf("failureDetails"), "test_never_more_than_the_price");

        app.clickRow("failureList", 0);
        QTRY_COMPARE(app.place(), "tests/test_desk.py:63");
        VERIFY_CONTAINS(app.textOf("failureDetails"), "1000");
        app.clickLink("failureDetails", "borrow_and_return");
        QCOMPARE(app.place(), "tests/test_desk.py:10");
    }

    void answersWithOneChanceThatIsTheSameEverywhere()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        for (const Level level : {Level::Line, Level::Method}) {
            app.pick("levelChoice", int(level));
            const QString chance = app.rowsOf("suspectList", ItemList::ScoreRole).first();
            QVERIFY(chance.endsWith('%'));
            QCOMPARE(app.textOf("answerKind"), "Best guess:");
            VERIFY_CONTAINS(app.textOf("answerText"), "with a chance of " + chance);
            QVERIFY(app.textOf("answerText").endsWith("Nothing is proven yet."));
            VERIFY_CONTAINS(app.textOf("reasons"), "chance " + chance);
            VERIFY_CONTAINS(app.textOf("confidence"), "about " + chance + " of the time");
            QList<double> shares;
            for (const QString& share : app.rowsOf("suspectList", ItemList::ShareRole))
                shares << share.toDouble();
            QCOMPARE(percent(shares.first()), chance);
            QVERIFY(std::ranges::is_sorted(shares, std::greater()));
            QVERIFY(std::accumulate(shares.begin(), shares.end(), 0.0) <= 1.0001);
        }
        app.press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(app.settle());
        QVERIFY(!app.textOf("answerText").contains('%'));
        QCOMPARE(app.rowsOf("suspectList", ItemList::ScoreRole).first(), "");

        app.pick("engineChoice", 1);
        QVERIFY(app.settle());
        VERIFY_CONTAINS(app.textOf("answerText"), "with the Ochiai score 0.");
        QCOMPARE(app.textOf("scoreMeaning"), "by Ochiai score");
    }

    void keepsRowsApartAndTheLeadersInSight()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        QCOMPARE(app.rowsOf("failureList", ItemList::DetailRole).first(), "Expected 600\nbut got 1000");
        const QFontMetrics metrics = app.window.fontMetrics();
        const QString name = "test_precisedelta_custom_format_with_units[val10-days-1 month and 1 day]";
        const QString cut = elidedAround(metrics, name, name.indexOf("val10"), metrics.horizontalAdvance(name) / 2);
        QVERIFY2(cut.startsWith("test_") && cut.contains("…val10"), qPrintable(cut));

        auto* list = app.find<ItemList>("suspectList");
        const Suspect& last = app.window.session().document.results()->suspects(Level::Method).back();
        app.window.session().document.selection().goTo({last.file(), last.focusLine});
        QCOMPARE(list->currentIndex().row(), list->model()->rowCount() - 1);
        QCOMPARE(list->rowAt(0), 0);

        app.pick("levelChoice", int(Level::Line));
        app.type("suspectFilter", "fines.py:21");
        QCOMPARE(app.rowsOf("suspectList"), QStringList{"later_days = days_late - GRACE_DAYS"});
    }

    void keepsAnotherProjectsErrorOffTheResults()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.window.open({box.path(), {box.write("broken.xml", "<testsuite><testcase")}});
        QTRY_VERIFY(app.textOf("bannerText").contains("broken.xml"));
        QVERIFY(!app.find("suspectList")->isVisible());
        app.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(app.textOf("bannerText"), "");
        QCOMPARE(app.rowsOf("suspectList").first(), "fine_for");

        const QString flood = QString("A line of a long log.\n").repeated(200);
        Q_EMIT app.window.session().status.failed(flood);
        QVERIFY(app.textOf("bannerText").size() < 100);
        app.click("showWholeMessage");
        QCOMPARE(app.textOf("wholeMessage"), flood);
    }

    void opensHelpAndFitsTheScreen()
    {
        const Sandbox box;
        {
            const MainWindow first;
            QVERIFY(first.geometry().top() > first.screen()->availableGeometry().top());
            QVERIFY(first.geometry().bottom() < first.screen()->availableGeometry().bottom());
        }
        Driver app;
        QVERIFY(app.import(box.copyExampleWithMemory()));
        QVERIFY2(app.window.minimumSizeHint().width() <= 1024,
                 QByteArray::number(app.window.minimumSizeHint().width()));
        app.trigger("showGlossary");
        VERIFY_CONTAINS(app.textOf("glossary"), "Static memory");
        app.trigger("showManual");
        auto* manual = app.find<QTextBrowser>("manual");
        app.click("manualContents");
        Q_EMIT manual->anchorClicked(QUrl("docs/window.md#keys"));
        QVERIFY(manual->toPlainText().startsWith("Find a bug in the window"));
        QVERIFY(manual->verticalScrollBar()->value() > 0);
        Q_EMIT manual->anchorClicked(QUrl("teaching.md"));
        QVERIFY(manual->toPlainText().startsWith("Teach fault localization"));
        app.trigger("showAbout");
        VERIFY_CONTAINS(app.textOf("aboutBox"), "Faultline");
    }

    void zoomsTheHeatmapDownToALine()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyExample()));
        app.press(Qt::Key_3, Qt::ControlModifier);
        auto* map = app.find<Treemap>("treemap");
        QTRY_VERIFY(!map->areaOf("fine_for").isNull());
        const auto colourOf = [&](const QString& name) {
            return map->grab().toImage().pixelColor(map->areaOf(name).bottomRight().toPoint() - QPoint(8, 8));
        };
        const double share =
            app.find<ItemList>("suspectList")->model()->index(0, 0).data(ItemList::ShareRole).toDouble();
        QCOMPARE(colourOf("fine_for"), colours::heat(ScoreScale::heatOfShare(share)));
        QCOMPARE(app.rowsOf("heatmapLeaders"), app.rowsOf("suspectList").mid(0, 5));
        QVERIFY(map->areaOf("renew").isNull());
        QTest::mouseClick(map, Qt::LeftButton, {}, map->areaOf("take_back").center().toPoint());
        QCOMPARE(app.textOf("tilePath"), "lending/desk.py");
        VERIFY_CONTAINS(app.sourceView("tileSource")
                            ->text()
                            .section('\n', 0, app.sourceView("tileSource")->currentLine())
                            .section("def ", -1),
                        "take_back");

        app.click("mapView2");
        QCOMPARE(colourOf("fine_for"), colours::coverage(1));
        app.find<QAction>("theme2")->trigger();
        QVERIFY(colours::isDark());
        QTRY_COMPARE(colourOf("fine_for"), colours::coverage(1));

        map->setFocus();
        app.press(Qt::Key_Right);
        app.press(Qt::Key_Return);
        QCOMPARE(map->trail().back()->name, "desk.py");
        app.press(Qt::Key_Backspace);
        app.click("mapView0");
        QTest::mouseClick(map, Qt::LeftButton, {}, map->areaOf("daily_rate").center().toPoint());
        app.click("openInTriage");
        QCOMPARE(app.place(), "lending/fines.py:11");
    }
};

JOURNEY_MAIN(TriageTest)
#include "tst_triage.moc"
