#include "harness/Sandbox.h"
#include "source/Indexer.h"
#include "source/Mutants.h"
#include "source/languages/Language.h"

#include <QTest>

using namespace faultline;

class MutantsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void makesEveryKindInEveryLanguage_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("source");
        const QString body = "if (a < 10) {\nlog(a);\n}\nreturn a + 2;\n}";
        QTest::newRow("Python") << "a.py"
                                << "def f(a) -> int:\n  if a < 10:\n    log(a)\n\n  return a + 2\n";
        QTest::newRow("Java") << "A.java"
                              << "class A { int f(int a) {\n" + body + '}';
        QTest::newRow("C") << "a.c"
                           << "int f(int a) {\n" + body;
        QTest::newRow("C++") << "a.cpp"
                             << "int A::f(int a) const {\n" + body;
        QTest::newRow("Go") << "a.go"
                            << "package a; func f(a int) int {\nif a < 10 {\nlog(a)\n}\nreturn a + 2\n}";
        QTest::newRow("Rust") << "a.rs"
                              << "fn f(a: i32) -> i32 {\n" + body;
        QTest::newRow("JavaScript") << "a.js"
                                    << "function f(a) {\n" + body;
        QTest::newRow("TypeScript") << "a.ts"
                                    << "function f(a: number): number {\n" + body;
    }

    void makesEveryKindInEveryLanguage()
    {
        QFETCH(QString, path);
        QFETCH(QString, source);
        const auto file = indexSource(path, source.toUtf8());
        QSet<int> kinds;
        QString results;
        for (const Mutant& mutant : mutantsOf(*file, {2, 3, 5})) {
            kinds << mutant.kind;
            results += QString::fromUtf8(mutant.appliedTo(file->text));
            QVERIFY(mutant.appliedTo(file->text) != file->text);
        }
        for (const auto kind :
             {Mutant::Condition, Mutant::Deletion, Mutant::Operator, Mutant::Return, Mutant::Constant})
            QVERIFY2(kinds.contains(kind), qPrintable(QString::number(kind)));
        for (const char* change : {"a <= 10", "a < 11", "a < 9", "return a - 2", "return a + 3"})
            VERIFY_CONTAINS(results, change);
        for (const Mutant& mutant : mutantsOf(*file, {5}))
            QCOMPARE(mutant.line, 5);
    }

    void eachLanguageFailsInItsOwnSyntax_data() { makesEveryKindInEveryLanguage_data(); }

    void eachLanguageFailsInItsOwnSyntax()
    {
        QFETCH(QString, path);
        QFETCH(QString, source);
        const QHash<QString, QString> words = {
            {"py", "raise "},          {"java", "if (true) throw"}, {"go", "panic("},  {"c", "__builtin_trap"},
            {"cpp", "__builtin_trap"}, {"js", "Math.PI"},           {"ts", "Math.PI"}, {"rs", "panic!"}};
        const auto file = indexSource(path, source.toUtf8());
        const std::optional<Mutant> failure = deliberateFailureAt(*file, file->text.indexOf("a + 2"));
        QVERIFY(failure);
        QCOMPARE(failure->begin, file->text.indexOf("return"));
        VERIFY_CONTAINS(QString::fromUtf8(failure->replacement), words[path.section('.', -1)]);
    }

    void aLanguageThatStatesNoSyntaxGetsNoMutants()
    {
        const QByteArray text = "function f(a) {\nif (a < 10) {\nreturn a + 2;\n}\n}";
        Language silent = languageOf("a.js");
        QVERIFY(!mutantsOf(*indexSource("a.new", text, silent), {2, 3}).empty());
        silent.mutantSyntax = nullptr;
        const auto parsed = indexSource("a.new", text, silent);
        QVERIFY(parsed->isParsed);
        const auto unknown = indexSource("a.new", text);
        const auto withoutGrammar = indexSource("a.kt", text);
        for (const SourceFile* file : {parsed.get(), unknown.get(), withoutGrammar.get()}) {
            QVERIFY(mutantsOf(*file, {2, 3}).empty());
            QVERIFY(!deliberateFailureAt(*file, text.indexOf("return")));
        }
    }

    void changesRustsRangesAndLastExpressions()
    {
        const auto file = indexSource("a.rs", "fn f(a: &u8) -> bool {\nif let 1 = *a {}\ng(..n, 0..=n)\n}");
        QByteArrayList replacements;
        for (const Mutant& mutant : mutantsOf(*file, {2, 3}))
            replacements << mutant.replacement;
        QCOMPARE(replacements, QByteArrayList({"", "2", "0", "true", "false", "..=n", "0..n", "1", "(-1)"}));
    }

    void leavesCommentsAndDocStringsAlone()
    {
        const auto file = indexSource("a.py", "def f(a):\n  '1 + 2'\n  # a < 3\n  return 'é' + a\n");
        QVERIFY(mutantsOf(*file, {2, 3}).empty());
        QVERIFY(std::ranges::any_of(mutantsOf(*file, {4}), [&](const Mutant& mutant) {
            return mutant.appliedTo(file->text).endsWith("return 'é' - a\n");
        }));
    }
};

QTEST_GUILESS_MAIN(MutantsTest)
#include "tst_mutants.moc"
