#include "cli/PinpointOptions.h"

#include "cli/ModelOptions.h"
#include "support/Tr.h"
#include "workflows/PinpointCause.h"

namespace faultline {

QList<QCommandLineOption> pinpointOptions()
{
    const QString count = Tr::tr("count");
    return {
        {"pinpoint", Tr::tr("Look for the faulty line with the usual techniques, and with the model if one is named. "
                            "This runs the project's tests.")},
        {"mutants", Tr::tr("Run the tests on up to this many mutants of the most suspect lines, in a sandbox."), count},
        {"features", Tr::tr("Weigh lines by execution features. With pytest, this runs the tests.")},
        {"views", Tr::tr("Have the model score the best statements from four views.")},
        {"comparisons", Tr::tr("Have the model compare the ten best statements in pairs, in up to this many requests."),
         count},
        {"pinpoint-budget",
         Tr::tr("How long mutants and features may take: %1 by default.").arg(Techniques().budgetSeconds),
         Tr::tr("seconds")},
        {"allow-network", Tr::tr("Let changed code use the network, and servers on this machine.")},
        {"no-sandbox", Tr::tr("Run changed code in a plain copy of the project, from which it can harm your files.")},
    };
}

Techniques techniquesFrom(const Invocation& invocation)
{
    Techniques techniques;
    if (invocation.has("pinpoint"))
        techniques = usualTechniques(Engine(invocation.choice("engine", engineIds())), namesModel(invocation));
    const auto take = [&](const char* option, int& value, int least) {
        if (invocation.has(option))
            value = std::min(invocation.number(option, least), 1'000'000);
    };
    take("mutants", techniques.mutants, 0);
    take("comparisons", techniques.comparisons, 0);
    take("pinpoint-budget", techniques.budgetSeconds, 1);
    techniques.features = techniques.features || invocation.has("features");
    techniques.sandbox = {.isOff = invocation.has("no-sandbox"), .allowsNetwork = invocation.has("allow-network")};
    techniques.views = techniques.views || invocation.has("views");
    return techniques;
}

} // namespace faultline
