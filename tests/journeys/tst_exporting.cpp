#include "harness/Driver.h"
#include "investigation/saving/SavedFile.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QTest>

using namespace faultline;

class ExportingTest : public QObject {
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

    void showsTheFilesThatGoAndThoseThatStay()
    {
        const Sandbox box;
        const QString project = box.copyExample();
        box.write("lending/.gitignore", "desk.py\n");
        box.write("lending/aside.py", "looked_at = 'by chance'\n");
        Driver app;
        QVERIFY(app.import(project));
        app.window.session().document.selection().goTo({"aside.py", 1});
        QTRY_COMPARE(app.textOf("sourcePath"), "aside.py");
        app.trigger("saveFile");
        QTRY_VERIFY(app.window.findChild<QWidget*>("ignoredFiles"));
        VERIFY_CONTAINS(app.textOf("ignoredFiles"), "lending/desk.py");
        const QStringList listed = app.acceptFileList();
        QVERIFY(listed.contains("lending/fines.py") && !listed.contains("aside.py") &&
                !listed.contains("lending/desk.py"));
        app.chooseFile(box.path("a.faultline"));
        QTRY_VERIFY(app.textOf("bannerText").startsWith("Saved as"));
        QCOMPARE(openSavedFile(box.path("a.faultline"), Task()).investigation.bug().sources().paths(), listed);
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
            QVERIFY(app.acceptFileList().contains("lending/fines.py"));
            app.chooseFile(file);
            QTRY_VERIFY(app.textOf("bannerText").startsWith("Saved as"));
        }
        QVERIFY(QDir(teacher.path("lending")).removeRecursively());

        const Sandbox student;
        Driver app;
        app.drop({file});
        QVERIFY(app.settle());
        QCOMPARE(app.rowsOf("suspectList"), suspects);
        QCOMPARE(app.textOf("lessonText"), "Why <b>so</b> high?");
        QCOMPARE(app.textOf("lessonAnswer"), "");
        QCOMPARE(app.textOf("bannerText"), "");
        QVERIFY(app.place() != fault);
        app.click("revealAnswer");
        VERIFY_CONTAINS(app.textOf("lessonAnswer"), "The rate.");
        QCOMPARE(app.place(), fault);

        app.press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        app.chooseFile(student.write("cut.faultline", readFile(file).left(200)));
        QTRY_VERIFY(app.textOf("bannerText").contains("cut.faultline: it is cut off"));
        QCOMPARE(app.rowsOf("suspectList"), suspects);
    }
};

JOURNEY_MAIN(ExportingTest)
#include "tst_exporting.moc"
