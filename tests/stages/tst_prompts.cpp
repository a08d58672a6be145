#include "harness/MockModel.h"
#include "harness/Sandbox.h"
#include "investigation/AskModel.h"
#include "stages/model/CodeLines.h"

#include <QTest>

using namespace faultline;

namespace {

QString directPromptOf(const Sandbox& box)
{
    return firstPromptOf(box.investigate("p", {.settings = {Engine::Direct}}));
}

QByteArray failingCase(const QByteArray& className, const QByteArray& name, const QByteArray& text,
                       const QByteArray& more = {})
{
    return "<testcase classname='" + className + "' name='" + name + "'><failure>" + text + "</failure>" + more +
           "</testcase>";
}

} // namespace

class PromptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTheFailingRowTheDiffTheLogAndTheConstants()
    {
        const Sandbox box;
        box.write(
            "p/shop.py",
            "import re\nUNUSED = 1\nWORD = re.compile(\n    '[a-z]+')\n# About count.\n@cached\ndef count(text):\n"
            "    return len(WORD.findall(text))\n");
        QByteArray rows;
        for (int row = 0; row < 400; ++row)
            rows += "    ('sample " + QByteArray::number(row) + " here', 2),\n";
        box.write("p/test_shop.py",
                  "import shop\n@parametrize('text, n', [\n" + rows +
                      "])\ndef test_count(text, n):\n    assert shop.count(text) == n\n"
                      "def test_page():\n    page = '''a\n\n  \x1b[1mb'''\n    assert shop.count(page)\n");
        box.write(
            "p/junit.xml",
            "<testsuite>" +
                failingCase("test_shop", "test_count[sample 237 here-2]",
                            "E   assert a == b\nE     - one  two\nE     + one two\n\ntest_shop.py:405: AssertionError",
                            "<system-out>Traceback of nothing\nlogin with password=hunter22</system-out>") +
                failingCase("test_shop", "test_page", "E   assert 0\n\ntest_shop.py:410: AssertionError") +
                "</testsuite>");
        const QString prompt = directPromptOf(box);
        for (const char* part : {"'sample 237 here'", ">     assert shop.count(text) == n", "- one  two\n",
                                 "login with password=•••", "6  @cached", "4      '[a-z]+')", "a\n  \n    \\x1b[1mb"})
            VERIFY_CONTAINS(prompt, part);
        for (const char* part : {"sample 120", "hunter22", "## test_count"})
            QVERIFY2(!prompt.contains(part), part);
        QVERIFY(!prompt.section("Constants that", 1).contains("UNUSED"));
    }

    void cutsALongMethodByWhatRan()
    {
        const Sandbox box;
        const QByteArray idle = QByteArray("        total = total + unused_value\n").repeated(60);
        box.write("p/a.py", "def f(total):\n    \"\"\"Sums.\n" + QByteArray("    More words.\n").repeated(40) +
                                "    \"\"\"\n    if total > 9:\n" + idle +
                                "    if total == 0:\n        pass\n    else:\n" + idle +
                                "        return -1\n    return total\n");
        const SourceIndex sources(box.path("p"), Task());
        const SourceFile& file = sources.file("a.py");
        const QString text = CodeLines({&file, file.methodAt(1)}, [](int) {
                                 return "";
                             }).within(90, {168}, [](int line) {
                                   return line == 44 || line == 169;
                               }).text;
        for (const char* part :
             {"def f(total):", "if total > 9:", "if total == 0:", "else:", "return -1", "    return total"})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("More words"));
    }

    void takesNoSiblingOrStrangerForAHelper()
    {
        const Sandbox box;
        box.write("p/lib.ts", "export function parse(text) {\n  return 1;\n}\n");
        box.write("p/lib.test.ts", "describe('a', () => {\n  beforeEach(() => {\n    elsewhere();\n  "
                                   "});\n});\ndescribe('b', () => {\n  beforeEach(() => {\n    prepare();\n  });\n"
                                   "  it('parse', () => {\n    sibling();\n  });\n  it('adds', () => {\n    "
                                   "expect(parse('')).toBe(2);\n  });\n});\n");
        box.write("p/junit.xml", "<testsuite>" +
                                     failingCase("lib.test.ts", "b adds",
                                                 "Error: no\n    at parse (lib.ts:2:3)\n    at lib.test.ts:14:5") +
                                     "</testsuite>");
        QString prompt = directPromptOf(box);
        VERIFY_CONTAINS(prompt, "prepare();");
        QVERIFY2(!prompt.contains("sibling") && !prompt.contains("elsewhere"), qPrintable(prompt));

        box.write("p/lib.py", "def parse():\n    return 1\n");
        box.write("p/test_lib.py", "class A:\n    def setUp(self): stranger()\nclass Base:\n    def setUp(self): "
                                   "inherited()\nclass B(Base):\n    def test_b(self): lib.parse()\n");
        box.write("p/junit.xml",
                  "<testsuite>" + failingCase("test_lib.B", "test_b", "E   assert 0\n\ntest_lib.py:6: AssertionError") +
                      "</testsuite>");
        prompt = directPromptOf(box);
        VERIFY_CONTAINS(prompt, "inherited()");
        QVERIFY(!prompt.contains("stranger"));
    }

    void showsACTestInPlaceOfItsMain()
    {
        const Sandbox box;
        box.write("p/lib.c", "int half(int n) {\n  return n / 0;\n}\n");
        box.write("p/tests/all.c", "void halves(void) {\n  half(4);\n}\nint main(void) {\n  halves();\n}\n");
        box.write(
            "p/junit.xml",
            "<testsuite>" +
                failingCase("all", "all",
                            "#0 0x1 in half lib.c:2\n#1 0x2 in halves tests/all.c:2\n#2 0x3 in main tests/all.c:5") +
                "</testsuite>");
        QCOMPARE(box.investigate("p").bug().symptoms().front().testMethod->name, "halves");
    }

    void showsWhereValuesPartThatLookAlike()
    {
        const QString start = QString("word ").repeated(40);
        QCOMPARE(headline({.expected = start + "a\n\nb", .actual = start + "a b"}).section("but got", 0, 0).right(13),
                 "word a\\n\\nb, ");
    }
};

QTEST_GUILESS_MAIN(PromptsTest)
#include "tst_prompts.moc"
