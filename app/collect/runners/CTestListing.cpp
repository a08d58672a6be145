#include "collect/runners/CTestListing.h"

#include "support/Error.h"
#include "support/Files.h"
#include "support/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>

namespace faultline {
namespace {

CTestEntry entryOf(const QJsonValue& test)
{
    CTestEntry entry{test["name"].toString(), {test["command"].toVariant().toStringList()}};
    for (const QJsonValue property : test["properties"].toArray())
        entry.properties[property["name"].toString()] = property["value"].toVariant();
    entry.launch.folder = entry.properties.value("WORKING_DIRECTORY").toString();
    entry.launch.seconds = int(std::ceil(entry.properties.value("TIMEOUT").toDouble()));
    entry.launch.environment["CTEST_INTERACTIVE_DEBUG_MODE"] = "1";
    for (const QString& variable : entry.properties.value("ENVIRONMENT").toStringList())
        entry.launch.environment[variable.section('=', 0, 0)] = variable.section('=', 1);
    return entry;
}

/// A test waits for those that it depends on, which include its fixtures, and the others go ahead meanwhile.
QList<CTestEntry> inRunningOrder(QList<CTestEntry> waiting)
{
    QSet<QString> toCome;
    for (const CTestEntry& entry : std::as_const(waiting))
        toCome << entry.name;
    QList<CTestEntry> ordered;
    while (!waiting.isEmpty()) {
        const auto ready = std::ranges::find_if(waiting, [&](const CTestEntry& entry) {
            return std::ranges::none_of(entry.properties.value("DEPENDS").toStringList(),
                                        [&](const QString& name) { return toCome.contains(name); });
        });
        ordered << waiting.takeAt(ready == waiting.end() ? 0 : ready - waiting.begin());
        toCome.remove(ordered.last().name);
    }
    return ordered;
}

} // namespace

bool CTestEntry::needsCTest() const
{
    static const QRegularExpression special(
        "WILL_FAIL|(?:PASS|FAIL)_REGULAR_EXPRESSION|FIXTURES_.*|ENVIRONMENT_MODIFICATION|"
        "DISABLED|REQUIRED_FILES|RESOURCE_GROUPS|TIMEOUT_.*");
    return launch.command.isEmpty() || properties.keys().indexOf(special) >= 0;
}

bool CTestEntry::isSkipped(const ProcessResult& ended) const
{
    return properties.value("SKIP_RETURN_CODE", -2).toInt() == ended.status ||
           std::ranges::any_of(properties.value("SKIP_REGULAR_EXPRESSION").toStringList(), [&](const QString& pattern) {
               return ended.output.contains(QRegularExpression(pattern));
           });
}

QList<CTestEntry> listCTests(Run& run, const QString& buildFolder, const QStringList& ctestOptions,
                             const QMap<QString, QString>& environment)
{
    const QString listing = run.newFolder() + "/tests.json";
    run.launchOrFail(Tr::tr("CTest cannot list the tests."),
                     {.command = QStringList{"ctest", "--show-only=json-v1"} + ctestOptions,
                      .folder = buildFolder,
                      .environment = environment,
                      .outputFile = listing});
    QList<CTestEntry> entries;
    for (const QJsonValue test : QJsonDocument::fromJson(readBytes(listing, 256 << 20))["tests"].toArray())
        entries << entryOf(test);
    if (entries.isEmpty())
        throw Error(ErrorCode::NothingToDo,
                    Tr::tr("CTest lists no tests. If the project has an option that turns them on, add it to the "
                           "command, as in: %1")
                        .arg("cmake -DBUILD_TESTING=ON"));
    return inRunningOrder(entries);
}

} // namespace faultline
