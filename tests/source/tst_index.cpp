#include "harness/Sandbox.h"
#include "source/Indexer.h"
#include "source/InlineTests.h"
#include "source/ParsedCache.h"
#include "support/Application.h"
#include "support/Database.h"

#include <QTest>

using namespace faultline;

namespace {

QStringList methodsOf(const SourceFile& file)
{
    QStringList methods;
    for (int index = 0; index < int(file.methods.size()); ++index) {
        if (const Method& method = file.methods[index]; !method.isLooseCode)
            methods << QString("%1 %2-%3").arg(file.qualifiedName(index)).arg(method.line).arg(method.endLine);
    }
    return methods;
}

QStringList callsOf(const SourceFile& file)
{
    QStringList calls;
    for (const Call& call : file.calls)
        calls << (call.receiver.empty() ? "" : toString(call.receiver) + '.') + toString(call.name) + '/' +
                     QString::number(call.arguments);
    return calls;
}

} // namespace

class IndexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void indexesGo()
    {
        const auto file = indexSource("shop/cart.go",
                                      "package shop\ntype Cart[T any] struct{ Base }\nfunc (c *Cart[T]) Add(a, b int) "
                                      "int {\n\tsum := func() int { return a }\n"
                                      "\tif a < b {\n\t\tc.size++\n\t}\n\treturn tax.On(sum())\n}\nfunc empty() {}\n");
        QCOMPARE(methodsOf(*file), QStringList({"Cart.Add 3-9", "empty 10-10"}));
        QCOMPARE(callsOf(*file), QStringList({"tax.On/1", "sum/0"}));
        QCOMPARE(file->methods[file->methodAt(4)].parameters, 2);
        QCOMPARE(file->statementAt(5)->kind, StatementKind::Branch);
        QCOMPARE(toString(onLines(file->writes, 6, 6)[0].name), "size");
    }

    void indexesJavaScriptAndTypeScript()
    {
        const QByteArray common = "class Cart extends Base {\n  #size = 0;\n  add(item) {\n    [item].map((x) => "
                                  "this.put(x));\n  }\n  total = () => 1;\n}\n"
                                  "export const tax = async (n) => n;\nOld.prototype.run = function () {};\nexport "
                                  "default function () {}\nconst api = { get() {}, 'put': () => {} };\n"
                                  "describe('cart', () => {\n  it('adds one', () => {\n    check();\n  "
                                  "});\n});\n(function () {\n  function inner() {}\n})();\n";
        const QStringList methods = {"Cart.add 3-5", "Cart.total 6-6", "tax 8-8",        "Old.run 9-9", "default 10-10",
                                     "get 11-11",    "put 11-11",      "adds one 13-15", "inner 18-18"};
        for (const char* path : {"a.js", "a.ts", "a.tsx"})
            QCOMPARE(methodsOf(*indexSource(path, common)), methods);
        QCOMPARE(
            methodsOf(*indexSource(
                "a.ts",
                "interface A { f(): void }\nfunction f(a: string): void;\nfunction f<T>(a?: T): void { g(<T>a); }\n")),
            QStringList("f 3-3"));
        QCOMPARE(methodsOf(*indexSource("a.tsx", "const Row = memo(({ n }: Props) => <li>{n}</li>);\n")),
                 QStringList("Row 1-1"));
    }

    void indexesJava()
    {
        const auto file = indexSource("shop/Cart.java",
                                      "class Cart extends Base<Item> {\n  int size = limit();\n  Cart() { super(1); }\n"
                                      "  /** add(nothing) */\n  @Override\n  public int total(List<Item> items) {\n    "
                                      "Runnable r = new Runnable() {\n"
                                      "      public void run() { size++; }\n    };\n    if (items.isEmpty() &&\n       "
                                      " size < 2)\n      return 0;\n    return size;\n  }\n"
                                      "  static class Line { void show() {} }\n  abstract void later();\n}\n");
        QCOMPARE(methodsOf(*file), QStringList({"Cart.Cart 3-3", "Cart.total 5-14", "Cart.Line.show 15-15"}));
        QCOMPARE(file->qualifiedName(file->methodAt(8)), "Cart.total");
        QCOMPARE(file->qualifiedName(file->methodAt(2)), "Cart.size");
        QCOMPARE(file->qualifiedName(file->methodAt(16)), "Cart.<initializers>");
        QCOMPARE(toString(file->classes[1].bases.at(0)), "Base");
        QCOMPARE(callsOf(*file), QStringList({"limit/0", "super/1", "Runnable/0", "items.isEmpty/0"}));
        QCOMPARE(file->statementAt(11)->kind, StatementKind::Branch);
        QCOMPARE(file->statementAt(12)->depth, 1);
        QCOMPARE(file->statementLines(file->methodAt(6)), std::vector({7, 8, 10, 12, 13}));
    }

    void indexesPython()
    {
        const auto file = indexSource(
            "shop/cart.py", "RATE = 2\n\n@cached\ndef total(items):\n    \"Adds up secrets.\"\n"
                            "    def price(item):\n        return item.cost(1, 2)  # hidden\n    return sum(items)\n\n"
                            "class Cart(Base):\n    def add(self, item=None):\n        self.count += 1\n");
        QCOMPARE(methodsOf(*file), QStringList({"total 3-8", "Cart.add 11-12"}));
        QCOMPARE(file->classes[file->methods[file->methodAt(7)].owner].name, "cart");
        QCOMPARE(callsOf(*file), QStringList({"item.cost/2", "sum/1"}));
        QCOMPARE(file->statementAt(12)->kind, StatementKind::Assignment);
        QVERIFY(file->writes.back().isMember && file->writes.back().name == "count");
        for (const Token& token : file->tokens)
            QVERIFY(!toString(token.text).contains("secrets") && !toString(token.text).contains("hidden"));
    }

    void indexesCAndCpp()
    {
        const auto file = indexSource(
            "calc.cpp", "static int *sign(int x) { return abs(x); }\nnamespace n {\nstruct Box {\n"
                        "  int get() const { return p->at(0); }\n  bool operator==(Box b) { return true; }\n};\n"
                        "template <class T>\nT& Cart<T>::first() {\n}\nBox::~Box() {}\n}\nTEST(Calc, Adds) {\n}\n");
        QCOMPARE(methodsOf(*file), QStringList({"sign 1-1", "Box.get 4-4", "Box.operator== 5-5", "Cart.first 7-9",
                                                "Box.~Box 10-10", "Calc.Adds 12-13"}));
        QCOMPARE(file->classes[0].name, "calc");
        QCOMPARE(callsOf(*file), QStringList({"abs/1", "p.at/1"}));
    }

    void eachExtensionHasOneLanguage()
    {
        for (const Language& language : allLanguages()) {
            for (const QString& extension : language.extensions)
                QCOMPARE(&languageOf("src/a." + extension), &language);
        }
        QCOMPARE(&languageOf("A.PY"), &languageOf("a.py"));
        for (const char* path : {"a.txt", "go", "a.py/README", ""})
            QVERIFY2(!isIndexable(path), path);
    }

    void thePathMarksTestCode()
    {
        const auto isMarked = [](const char* path) {
            return std::ranges::all_of(indexSource(path, "\n")->methods, &Method::isTestCode);
        };
        for (const char* path : {"tests/a.rb", "a/conftest.py", "a/test_b.py", "tst_a.cpp", "test_a.c", "a_test.go",
                                 "a.spec.tsx", "a.test.mjs", "src/test/java/A.java", "Shop.Tests/A.cs"})
            QVERIFY2(isMarked(path), path);
        for (const char* path : {"contest.py", "test_a/b.py", "test_a.go", "a.test.py", "TTest.java", "test_a.h",
                                 "src/main/java/tests/A.java"})
            QVERIFY2(!isMarked(path), path);
    }

    void indexesRust()
    {
        const auto file = indexSource("src/cart/mod.rs", R"(const RATE: u32 = 2;
impl<'a, T> Show for &'a shop::Cart<T> {
    /// add(nothing)
    #[inline]
    fn total(&self, Item { price, .. }: Item) -> u32 {
        let tax = Tax::new(price);
        if price > 9 {
            panic!("{}", self.name(1, f(2, 3)));
        } else if let Some(free) = tax.free::<u8>() {
            self.count += free;
        }
        price
    }
}
#[cfg(not(test))]
fn real() {}
#[tokio::test]
async fn alone() {}
#[cfg(all(unix, test))]
mod checks {
    fn helper() {}
}
#[cfg(test)]
impl Cart { fn fake() {} }
)");
        QCOMPARE(methodsOf(*file), QStringList({"Cart.total 4-13", "real 15-16", "alone 17-18", "checks.helper 21-21",
                                                "Cart.fake 24-24"}));
        QCOMPARE(file->qualifiedName(file->methodAt(1)), "cart.RATE");
        QCOMPARE(callsOf(*file), QStringList({"Tax.new/1", "panic/0", "name/2", "f/2", "tax.free/0"}));
        QCOMPARE(file->methods[file->methodAt(6)].parameters, 1);
        QCOMPARE(file->statementLines(file->methodAt(6)), std::vector({6, 7, 8, 9, 10, 12}));
        QCOMPARE(file->statementAt(8)->kind, StatementKind::Throw);
        QCOMPARE(file->statementAt(12)->kind, StatementKind::Return);
        for (const char* name : {"price", "tax", "free"})
            QVERIFY2(file->isLocal(file->methodAt(6), name), name);
        for (int line = 1; line <= file->lineCount; ++line)
            QCOMPARE(file->methods[file->methodAt(line)].isTestCode, line >= 17 && line != 23);
    }

    void joinsOneVersionsCodeToAnothersInlineTests()
    {
        const QByteArray older = "fn a() {\n    1\n}\n#[test]\nfn gone() {}\nmod inner {\n    fn b() {}\n}\n";
        const QByteArray newer =
            "fn a() {\n    2;\n    2\n}\nmod inner {\n    fn b() {}\n\n    #[test]\n    fn t() {}\n}\n"
            "fn c() {\n}\n\n#[cfg(test)]\nmod tests {\n}\n";
        QCOMPARE(withInlineTestsOf("a.rs", older, newer),
                 "fn a() {\n    1\n}\nmod inner {\n    fn b() {}\n\n    #[test]\n    fn t() {}\n}\n\n#[cfg(test)]\nmod "
                 "tests {\n}\n");
        QCOMPARE(withInlineTestsOf("a.rs", newer, newer), newer);
    }

    void survivesBrokenAndDeepSource()
    {
        QVERIFY(methodsOf(*indexSource("a.py", "def good():\n    pass\n\ndef bad(:\n")).contains("good 1-2"));
        const QByteArray deep = "int f() { return " + QByteArray(50000, '(') + '1' + QByteArray(50000, ')') + "; }";
        QCOMPARE(methodsOf(*indexSource("a.c", deep)), QStringList{"f 1-1"});
    }

    void theCacheGivesBackWhatWasParsed()
    {
        const Sandbox box;
        const SourceIndex parsed(FAULTLINE_SOURCE_DIR "/tests/collect/projects", Task());
        parsed.load(parsed.paths(), Task());
        cacheParsed(parsed, Task());
        const SourceIndex recalled(parsed.folder(), Task());
        recallParsed(recalled, recalled.paths(), Task());

        for (const SourceFile* file : parsed.loadedFiles()) {
            const SourceFile& twin = recalled.file(file->path);
            const auto partsOf = [](const SourceFile& f) {
                return std::tie(f.text, f.language, f.isParsed, f.lineCount, f.classes, f.methods, f.statements,
                                f.tokens, f.calls, f.writes, f.methodOfLine, f.statementOfLine);
            };
            QVERIFY2(partsOf(twin) == partsOf(*file), qPrintable(file->path));
        }
        QVERIFY(Database::readOnly(cacheFolder() + "/parsed.sqlite").valueOf("SELECT count(*) FROM files").toInt() >
                10);
    }

    void countsLinesWhateverTheirEnds()
    {
        const Sandbox box;
        box.write("p/a.py", "\xef\xbb\xbf# caf\xe9\r\rdef f():\r\n    pass\r\n");
        QCOMPARE(methodsOf(SourceIndex(box.path("p"), Task()).file("a.py")), QStringList{"f 3-4"});
    }

    void readsNothingOutsideTheProject()
    {
        const Sandbox box;
        const QString secret = box.write("secret.py", "key = 1\n");
        box.write("p/a.py", "");
        QVERIFY(QFile::link(secret, box.path("p/link.py")));
        const SourceIndex sources(box.path("p"), Task());
        for (const QString& path : QStringList{"../secret.py", secret, "link.py"}) {
            QVERIFY(sources.file(path).text.isEmpty());
            VERIFY_CONTAINS(sources.file(path).problem, path);
        }
    }
};

QTEST_GUILESS_MAIN(IndexTest)
#include "tst_index.moc"
