#include "bench/Generated.h"

#include "support/Database.h"

#include <QFile>
#include <QMap>
#include <QRandomGenerator>

namespace faultline {

namespace {

constexpr int linesInFunction = 10;

QByteArray fileName(int file)
{
    return "app/part" + QByteArray::number(file) + ".py";
}

int firstLineOf(int function)
{
    return function * (linesInFunction + 1) + 2;
}

void writeProject(const Sandbox& box, const Shape& shape)
{
    for (int file = 0; file < shape.files; ++file) {
        QByteArray source;
        for (int function = 0; function < shape.functionsInFile; ++function) {
            const int number = file * shape.functionsInFile + function;
            source += QString("def step%1(x):\n").arg(number).toUtf8() +
                      QByteArray("    if x > 1:\n        x = x * 2 - 1\n").repeated(4) +
                      QString("    x += %1\n    return step%2(x)\n").arg(function).arg(number + 1).toUtf8();
        }
        box.write("project/" + fileName(file), source);
    }
    QByteArray source;
    QStringList cases;
    for (int test = 0; test < shape.tests; ++test) {
        cases << QString("tests.test_app#test_%1").arg(test);
        if (test >= shape.failing)
            continue;
        source += QString("def test_%1():\n    assert step0(%1) == 7\n").arg(test).toUtf8();
        cases.last() +=
            QString("!E   assert %1 == 7\n\ntests/test_app.py:%2: AssertionError").arg(test).arg(2 * test + 2);
    }
    box.write("project/tests/test_app.py", source);
    box.write("reports/junit.xml", junit(cases));
}

/// By file, in runs of neighbours. Every failing test runs the first function.
QMap<int, QList<int>> functionsRunBy(int test, const Shape& shape)
{
    constexpr int run = 5;
    QRandomGenerator random(test);
    QMap<int, QList<int>> functions;
    for (int count = 0; count < shape.functionsInTest; count += run) {
        const int first =
            count == 0 && test < shape.failing ? 0 : run * random.bounded(shape.files * shape.functionsInFile / run);
        for (int function = first; function < first + run; ++function)
            functions[function / shape.functionsInFile] << function % shape.functionsInFile;
    }
    return functions;
}

} // namespace

QStringList generateLcov(const Sandbox& box, const Shape& shape)
{
    writeProject(box, shape);
    QByteArrayList records(shape.functionsInFile);
    for (int line = 0; line < shape.functionsInFile * linesInFunction; ++line)
        records[line / linesInFunction] +=
            "DA:" + QByteArray::number(firstLineOf(line / linesInFunction) + line % linesInFunction) + ",1\n";
    QFile report(box.write("reports/lcov.info", {}));
    if (!report.open(QIODevice::WriteOnly))
        qFatal("Cannot write the coverage");
    for (int test = 0; test < shape.tests; ++test) {
        QByteArray text = "TN:tests.test_app.test_" + QByteArray::number(test) + '\n';
        const auto ran = functionsRunBy(test, shape);
        for (const auto& [file, functions] : ran.asKeyValueRange()) {
            text += "SF:" + fileName(file) + '\n';
            for (const int function : functions)
                text += records[function];
            text += "end_of_record\n";
        }
        report.write(text);
    }
    return {box.path("project"), box.path("reports")};
}

QStringList generateCoveragePy(const Sandbox& box, const Shape& shape)
{
    writeProject(box, shape);
    const QStringList schema = {"CREATE TABLE coverage_schema AS SELECT 7 AS version", "CREATE TABLE file (id, path)",
                                "CREATE TABLE context (id, context)",
                                "CREATE TABLE line_bits (file_id, context_id, numbits)",
                                "CREATE TABLE arc (file_id, context_id, fromno, tono)"};
    Database database(box.path("reports/.coverage"), {schema});
    database.inTransaction([&] {
        for (int file = 0; file < shape.files; ++file)
            database.run("INSERT INTO file VALUES (?, ?)", {file, box.path("project/" + fileName(file))});
        for (int test = 0; test < shape.tests; ++test) {
            database.run("INSERT INTO context VALUES (?, ?)",
                         {test, QString("tests/test_app.py::test_%1|run").arg(test)});
            const auto ran = functionsRunBy(test, shape);
            for (const auto& [file, functions] : ran.asKeyValueRange()) {
                QByteArray bits(firstLineOf(shape.functionsInFile) / 8 + 1, 0);
                for (const int function : functions) {
                    for (int line = firstLineOf(function); line < firstLineOf(function) + linesInFunction; ++line)
                        bits[line / 8] = char(bits[line / 8] | 1 << line % 8);
                }
                database.run("INSERT INTO line_bits VALUES (?, ?, ?)", {file, test, bits});
            }
        }
    });
    return {box.path("project"), box.path("reports")};
}

QStringList generateMatrix(const Sandbox& box)
{
    constexpr int tests = 7700;
    QByteArray spectra = "name\n";
    int columns = 0;
    for (int file = 0; file < 200; ++file) {
        const QByteArray name = "Part" + QByteArray::number(file);
        QByteArray source = "class " + name + " {\n";
        for (int method = 0, line = 2; method < 60; ++method, line += 5) {
            source += "int step" + QByteArray::number(method) + "(int x) {\nif (x > 1)\nx = next(x);\nreturn x;\n}\n";
            for (int offset = 1; offset <= 3 && method < 20; ++offset, ++columns)
                spectra += "app$" + name + "#step():" + QByteArray::number(line + offset) + '\n';
        }
        box.write("project/app/" + name + ".java", source + "}\n");
    }
    box.write("reports/spectra.csv", spectra);
    QFile matrix(box.write("reports/matrix.txt", {}));
    if (!matrix.open(QIODevice::WriteOnly))
        qFatal("Cannot write the matrix");
    QRandomGenerator random(1);
    for (int test = 0; test < tests; ++test) {
        QByteArray row;
        for (int column = 0; column < columns; column += 12)
            row += QByteArray(random.bounded(3) == 0 ? "1 " : "0 ").repeated(12);
        matrix.write(row + (test < 8 ? "-\n" : "+\n"));
    }
    return {box.path("project"), box.path("reports")};
}

} // namespace faultline
