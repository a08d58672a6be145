#include "collect/runners/CargoTarget.h"

#include <QRegularExpression>
#include <QSet>

namespace faultline {
namespace {

/// Rustdoc splits its harness's arguments at spaces, which every name has. So tests are picked by their last word,
/// which is the line, and others that have it too are left out by a word of their own.
QStringList filtersByWords(const QStringList& tests, const QStringList& listed)
{
    QStringList picking;
    for (const QString& test : tests)
        picking << test.section(' ', -1);
    picking.removeDuplicates();
    const QString allWanted = tests.join(' ');
    QSet<QString> skipping;
    for (const QString& other : listed) {
        const QStringList words = other.split(' ');
        const auto own = std::ranges::find_if(words, [&](const QString& word) { return !allWanted.contains(word); });
        if (own != words.end())
            skipping << "--skip=" + *own;
    }
    return picking + skipping.values();
}

} // namespace

void CargoTarget::takeCommand(QStringList words)
{
    // Faultline reads the harness's usual output.
    static const QRegularExpression display("^(?:-q|--quiet|--no-?capture|--show-output|--report-time|--fail-fast)$");
    QStringList arguments;
    if (kind == Documentation) {
        arguments = takeValues(words, "--test-args");
        takeValues(words, "--(?:test-)?runtool(?:-arg)?|--error-format");
    } else if (kind == Harness) {
        arguments = words.mid(1);
        words = words.mid(0, 1);
    }
    launch.command = words;
    takeValues(arguments, "--format|--color|--logfile");
    filters = takeValues(arguments, "--skip").replaceInStrings(QRegularExpression("^"), "--skip=");
    for (const char* name : {"--test-threads", "--shuffle-seed"}) {
        for (const QString& value : takeValues(arguments, name))
            options << name + ('=' + value);
    }
    for (const QString& argument : std::as_const(arguments)) {
        const bool isOption = (argument.startsWith('-') && argument != "--exact") || options.endsWith("-Z");
        if (!argument.contains(display))
            (isOption ? options : filters) << argument;
    }
}

Launch CargoTarget::forSome(const QStringList& tests, const QStringList& listed, bool isSerial) const
{
    QStringList arguments = options;
    if (isSerial) {
        takeValues(arguments, "--test-threads");
        arguments << "--test-threads=1";
    }
    return with(arguments + (kind == Documentation ? filtersByWords(tests, listed) : tests + QStringList{"--exact"}));
}

Launch CargoTarget::with(const QStringList& arguments) const
{
    Launch full = launch;
    for (const QString& argument : kind == Whole ? QStringList() : arguments)
        full.command << (kind == Documentation ? "--test-args=" + argument : argument);
    return full;
}

QStringList takeValues(QStringList& words, const QString& pattern)
{
    const QRegularExpression option("(?:" + pattern + ")(?:=.*)?");
    QStringList values;
    for (qsizetype index; (index = words.indexOf(option)) >= 0;) {
        const QString word = words.takeAt(index);
        if (word.contains('='))
            values << word.section('=', 1);
        else if (index < words.size())
            values << words.takeAt(index);
    }
    return values;
}

} // namespace faultline
