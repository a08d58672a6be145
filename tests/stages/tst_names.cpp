#include "source/Indexer.h"
#include "stages/model/Names.h"

#include <QTest>

using namespace faultline;

class NamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesMethodsAndOverloads()
    {
        const auto file =
            indexSource("src/shop/Invoice.java",
                        "class Invoice {\nInvoice() {}\nint total() {\nreturn 1;\n}\n"
                        "int total(Map<A, B> m, int n) {\nreturn 2;\n}\nclass Row {\nint total() {}\n}\n}\n");
        std::vector<MethodRef> methods;
        for (int index = 0; index < int(file->methods.size()); ++index)
            methods.push_back({file.get(), index});
        const std::pair<const char*, int> cases[] = {{"Invoice.total@6", 6},
                                                     {"`Invoice@total@7`", 6},
                                                     {"total", 3},
                                                     {"shop.Invoice#total(Map<A, B>, int)", 6},
                                                     {"Invoice::total (line 4)", 3},
                                                     {"invoice.TOTAL:6", 6},
                                                     {"Row.total", 10},
                                                     {"Invoice$Row.total()", 10},
                                                     {"## Invoice.total@6 | rank 2, chance 9%", 6},
                                                     {"Invoice.<init>", 2},
                                                     {"Invoice.Invoice@2", 2},
                                                     {"Invoice.sum@3", 0},
                                                     {"Order.total@3", 0},
                                                     {"", 0},
                                                     {"../../etc/passwd", 0}};
        for (const auto& [name, line] : cases) {
            const MethodRef method = matchMethod(name, methods);
            QVERIFY2((method ? method->line : 0) == line, name);
        }
    }

    void tellsNamesakesApart()
    {
        const auto first = indexSource("a/Node.java", "class Node {}");
        const auto second = indexSource("b/Node.java", "class Node {}");
        const std::vector<ClassRef> classes = {{first.get(), 1}, {second.get(), 1}};
        QCOMPARE(labelOf(classes[1], classes), "Node in b/Node.java");
        QVERIFY(matchClass("Node in b/Node.java (12%)", classes) == classes[1]);
        QVERIFY(matchClass("b.Node", classes) == classes[1]);
        QVERIFY(matchClass("node", classes) == classes[0]);
        QVERIFY(!matchClass("Edge", classes) && !matchClass("", classes));
    }
};

QTEST_GUILESS_MAIN(NamesTest)
#include "tst_names.moc"
