#include "harness/Projects.h"
#include "platform/ProgramFile.h"
#include "reports/coverage/LlvmProfile.h"

#include <QTest>

using namespace faultline;

class LlvmProfileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithLlvmCovAndRefusesWhatIsCutShort()
    {
        NEEDS_PROGRAM("clang");
        NEEDS_PROGRAM("llvm-cov");
        const Sandbox box;
        box.write("a.c", R"(#define TWICE(x) \
    ((x) > 100 ?     \
     0 : 2 * (x))
static int never(void) { return 1; }
int sort(int n)
{
    int sum = 0;
    // A comment.
    for (int i = 0; i < n; ++i) {
        if (i > 5 && n < 3)
            return -1;
        switch (i) {
        case 0:
            sum += TWICE(n);
            break;
        case 9:
            sum = 0;
        default:
            continue;
        }
#if 0
        sum = 7;
#endif
    }
    if (sum) return sum;
    return
        never();
}
int main(void) { return !sort(3); }
)");
        QVERIFY(box.shell("clang -fprofile-instr-generate -fcoverage-mapping -Wl,--build-id a.c && ./a.out && "
                          "llvm-profdata merge default.profraw -o data && llvm-cov export -format=lcov -instr-profile "
                          "data a.out >own.info"));
        const QByteArray program = readFile(box.path("a.out"));
        const QByteArray raw = readFile(box.path("default.profraw"));
        const QByteArrayView files = sectionsOfProgram(program).value("__llvm_covmap");
        const QByteArrayView records = sectionsOfProgram(program).value("__llvm_covfun");
        offerAsSeed(raw);
        QVERIFY(box.shell(
            "clang -c -fprofile-instr-generate -fcoverage-mapping a.c && ld -r --force-group-allocation a.o -o small"));
        offerAsSeed(readFile(box.path("small")));

        const LlvmProfile profile = readLlvmProfile(raw);
        QVERIFY(!profile.buildId.isEmpty());
        QCOMPARE(profile.buildId, buildIdOfProgram(program));
        QMap<int, bool> ours;
        for (const LlvmFunction& function : readLlvmFunctions(files, records)) {
            const std::vector<qint64> runs = function.runsOfLines(profile.counters.value(function.id));
            for (size_t index = 0; index < runs.size(); ++index)
                ours[function.lines[index].number] |= runs[index] > 0;
        }
        QMap<int, bool> theirs;
        for (const QString& row :
             QString(readFile(box.path("own.info"))).split('\n').filter(QRegularExpression("^DA:")))
            theirs[row.mid(3).section(',', 0, 0).toInt()] = !row.endsWith(",0");
        QCOMPARE(ours.keys(true), theirs.keys(true));
        QCOMPARE(ours.keys(false), theirs.keys(false));

        VERIFY_CONTAINS(errorOf([&] { readLlvmProfile(raw.left(150)); }), "damaged");
        VERIFY_CONTAINS(errorOf([&] { readLlvmProfile(QByteArray(raw).replace(8, 1, "\x63")); }), "does not know");
        VERIFY_CONTAINS(errorOf([&] { readLlvmFunctions(files, records.first(40)); }), "damaged");
    }

    void refusesAFewBytesThatClaimMillionsOfLines()
    {
        // One function of one region. Its number of further lines takes four bytes.
        const auto record = [](const QByteArray& lines) {
            return QByteArray::fromHex("0000000000000000 0c000000 0000000000000000 0000000000000000 01000001 010101" +
                                       lines + "01");
        };
        QCOMPARE(readLlvmFunctions({}, record("88808000")).at(0).lines.size(), 9U);
        VERIFY_CONTAINS(errorOf([&] { readLlvmFunctions({}, record("80808008")); }), "damaged");
    }
};

QTEST_GUILESS_MAIN(LlvmProfileTest)
#include "tst_llvmprofile.moc"
