#include "harness/Driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QTest>

using namespace faultline;

class HandoverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void exportsEachFormatByItsExtension()
    {
        const Sandbox box;
        Driver app;
        QVERIFY(app.import(box.copyMarks()));
        const QMap<QString, QString> starts = {{"md", "# Faultline report: marks"},
                                               {"html", "<!DOCTYPE html>"},
                                               {"sarif", "sarif-2.1.0"},
                                               {"json", "\"groups\""},
                                               {"csv", "kind,group,rank"}};
        for (const auto& [extension, start] : starts.asKeyValueRange()) {
            const QString path = box.path("report." + extension);
            app.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
            app.chooseFile(path);
            QTRY_COMPARE(app.textOf("bannerText"), "The report is in " + path + '.');
            VERIFY_CONTAINS(readFile(path), start);
        }
        app.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(QApplication::clipboard()->text().toUtf8(), readFile(box.path("report.md")));
    }

    void aStudentOpensATeachersExercise()
    {
        const Sandbox teacher;
        const QString file = teacher.path("week3.faultline");
        QStringList suspects;
        QString fault;
        {
            Driver app;
            QVERIFY(app.import(teacher.copyExample()));
            suspects = app.rowsOf("suspectList");
            app.clickRow("suspectList", 1);
            fault = app.place();
            app.trigger("saveExercise");
            app.type("exerciseTask", "Why <b>so</b> high?");
            app.type("exerciseAnswer", "The rate.");
            app.window.findChild<QDialog*>()->accept();
            app.chooseFile(file);
            QTRY_VERIFY(app.textOf("bannerText").startsWith("Saved as"));
        }
        QVERIFY(QDir(teacher.path("lending")).removeRecursively());

        const Sandbox student;
        Driver app;
        app.drop({file});
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList"), suspects);
        QCOMPARE(app.textOf("guideText"), "Why <b>so</b> high?");
        QCOMPARE(app.textOf("guideAnswer"), "");
        QCOMPARE(app.textOf("bannerText"), "");
        QVERIFY(app.place() != fault);
        app.click("revealAnswer");
        VERIFY_CONTAINS(app.textOf("guideAnswer"), "The rate.");
        QCOMPARE(app.place(), fault);

        app.press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        app.chooseFile(student.write("cut.faultline", readFile(file).left(200)));
        QTRY_VERIFY(app.textOf("bannerText").contains("cut.faultline: it is cut off"));
        QCOMPARE(app.rowsOf("suspectList"), suspects);
    }
};

JOURNEY_MAIN(HandoverTest)
#include "tst_handover.moc"
