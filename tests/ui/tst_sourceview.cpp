#include "source/SourceView.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTest>
#include <Qsci/qsciscintilla.h>

using namespace faultline;

namespace {

QsciScintilla& editorOf(const SourceView& view)
{
    return *view.findChild<QsciScintilla*>();
}

int styleAt(const SourceView& view, const char* text)
{
    QsciScintilla& editor = editorOf(view);
    editor.recolor();
    return int(editor.SendScintilla(QsciScintilla::SCI_GETSTYLEAT, int(editor.text().toUtf8().indexOf(text))));
}

} // namespace

class SourceviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void coloursStayInStepAfterWideCharacters()
    {
        SourceView view;
        view.setSource(
            "A.java",
            "class A { // é 漢字 😀\r\n  String s = \"é😀\"; int n;\r\n  /* one\r\n\r\n  two */ int m;\r\n} // end");
        const int comment = styleAt(view, "漢字");
        const int keyword = styleAt(view, "int n");
        QVERIFY(comment != keyword && keyword != styleAt(view, "n;") && keyword != styleAt(view, "😀\""));
        QCOMPARE(styleAt(view, "t n"), keyword);
        QCOMPARE(styleAt(view, "int m"), keyword);
        QCOMPARE(styleAt(view, "two"), styleAt(view, "one"));
        QCOMPARE(styleAt(view, "end"), comment);
    }

    void followsTheFileAndTheTheme()
    {
        SourceView view;
        view.setSource("a.py", "def f(): pass # note\n");
        QVERIFY(styleAt(view, "def") != styleAt(view, "note"));
        const auto colourOf = [&](int message) { return editorOf(view).SendScintilla(message, styleAt(view, "def")); };
        const long light = colourOf(QsciScintilla::SCI_STYLEGETFORE);
        const QPalette original = QApplication::palette();
        QApplication::setPalette(QPalette(Qt::darkGray, Qt::black));
        QTRY_COMPARE(colourOf(QsciScintilla::SCI_STYLEGETBACK), 0);
        QVERIFY(colourOf(QsciScintilla::SCI_STYLEGETFORE) != light);
        QApplication::setPalette(original);

        view.setSource("a.unheard-of", "def f(): pass # note\n");
        QCOMPARE(styleAt(view, "def"), styleAt(view, "note"));
    }

    void tellsNoDataFromNotRun()
    {
        SourceView view;
        view.setSource("a.c", "a;\nb;\nc;\nd;\n");
        view.setMarks(
            {{1, LineMark::Suspect, 1, "0.9"}, {2, LineMark::Cleared}, {3, LineMark::NotRun}, {99, LineMark::NotRun}});
        QCOMPARE(view.stateOf(1), LineMark::Suspect);
        QCOMPARE(view.stateOf(2), LineMark::Cleared);
        QCOMPARE(view.stateOf(3), LineMark::NotRun);
        QCOMPARE(view.stateOf(4), LineMark::NoData);
        view.setSource("b.c", "a;\n");
        QCOMPARE(view.stateOf(1), LineMark::NoData);
    }

    void reportsOnlyTheUsersMoves()
    {
        SourceView view;
        view.resize(400, 300);
        view.setSource("a.c", QString("x;\n").repeated(999));
        view.setMarks({{500, LineMark::Suspect, 1}});
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const QSignalSpy chosen(&view, &SourceView::lineChosen);
        view.showLine(800);
        QVERIFY(editorOf(view).firstVisibleLine() > 770);
        QTest::keyClick(&editorOf(view), Qt::Key_Down);
        QTRY_COMPARE(chosen.size(), 1);
        QCOMPARE(chosen[0][0].toInt(), 801);
        QTest::mouseClick(view.findChild<QWidget*>("overviewStrip"), Qt::LeftButton, {}, {8, 151});
        QCOMPARE(view.currentLine(), 500);
    }
};

QTEST_MAIN(SourceviewTest)
#include "tst_sourceview.moc"
