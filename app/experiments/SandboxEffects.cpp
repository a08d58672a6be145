#include "experiments/SandboxEffects.h"

#include "reports/traces/Traces.h"
#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {
namespace {

// What programs say when a sandbox stops them.
const QRegularExpression noNetwork("Network is unreachable|Connection refused|name resolution|ECONNREFUSED|ENETUNREACH|"
                                   "EAI_AGAIN|ConnectException|SocketException|UnknownHost|wildcard IP",
                                   QRegularExpression::CaseInsensitiveOption);
const QRegularExpression noWriting("Read-only file system|Permission denied|Operation not permitted|EROFS|EACCES",
                                   QRegularExpression::CaseInsensitiveOption);
const QRegularExpression noRenaming("cross-device link|EXDEV");

} // namespace

QString withSandboxAdvice(const QString& cause, const SandboxChoices& sandbox)
{
    if (!sandbox.isOff && !sandbox.allowsNetwork && cause.contains(noNetwork))
        return cause + ' ' +
               Tr::tr("The sandbox has no network. If the tests need it, give --allow-network or tick its box under "
                      "Choices.");
    if (!sandbox.isOff && cause.contains(noWriting))
        return cause + ' ' +
               Tr::tr("The sandbox may let the tests write only to the project and to $TMPDIR. If they need more, give "
                      "--no-sandbox or tick its box under Choices, at the risk of your files.");
    return cause;
}

bool failsAlike(const TestResult& result, const TestCase& reported)
{
    const Failure failure = reported.failures.value(0);
    for (const QRegularExpression& refusal : {noNetwork, noWriting}) {
        if (result.message.contains(refusal) && !QString(failure.message + failure.text).contains(refusal))
            return false;
    }
    QStringList types = {TestResult::of(reported).type};
    for (const Thrown& thrown : parseTrace(failure))
        types << thrown.type.section('.', -1);
    types.removeAll({});
    return result.type.isEmpty() || types.isEmpty() || types.contains(result.type);
}

bool needsCopy(const TrialResult& result)
{
    return std::ranges::any_of(result.tests, [](const TestResult& test) { return test.message.contains(noRenaming); });
}

} // namespace faultline
