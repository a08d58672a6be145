#include "cli/ModelOptions.h"

#include "llm/Keys.h"
#include "llm/Profiles.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "workflows/Consent.h"

#include <QEventLoop>

namespace faultline {
namespace {

Profile savedProfile(const Invocation& invocation)
{
    if (!invocation.has("profile"))
        throw UsageError(Tr::tr("Say where the model is: with --provider or --endpoint, or with --profile for one that "
                                "is set up in the window."));
    QStringList names;
    for (const Profile& profile : savedProfiles()) {
        if (profile.name.compare(invocation.value("profile"), Qt::CaseInsensitive) == 0)
            return profile;
        names << profile.name;
    }
    throw UsageError(Tr::tr("No profile is called \"%1\". The window's Models page has: %2.")
                         .arg(invocation.value("profile"), names.isEmpty() ? Tr::tr("none") : firstFew(names, 10)));
}

Profile namedProfile(const Invocation& invocation)
{
    if (invocation.has("profile"))
        throw UsageError(Tr::tr("--profile has its own provider and endpoint."));
    Profile profile{.provider = providerIds()[invocation.choice("provider", providerIds())],
                    .endpoint = invocation.value("endpoint")};
    if (profile.isExchange() && profile.endpoint.isEmpty())
        throw UsageError(Tr::tr("The exchange provider needs a folder: give --endpoint."));
    if (profile.isProvidersOwn() && !invocation.has("model"))
        throw UsageError(Tr::tr("Name the model with --model."));
    // A person would have a dozen more prompts to carry, and an assistant takes long to start.
    profile.writesSummaries = profile.isServer();
    if (profile.isServer() && !profile.isRemote())
        profile.weight = profile.provider == "ollama" ? Profile::smallWeight : Profile::localWeight;
    return profile;
}

bool isLlamaServer(Provider& provider)
try {
    return provider.capacity(Task()).isLlamaServer;
} catch (const ModelError&) {
    // The first request meets the same trouble, and tells of it.
    return false;
}

QString namedKey(const Invocation& invocation)
{
    const QString key = qEnvironmentVariable(qPrintable(invocation.value("api-key-env"))).trimmed();
    // The value is not shown, as it may be a key that was given by mistake.
    if (key.isEmpty())
        throw UsageError(Tr::tr("--api-key-env takes the name of a variable that holds the key. That one is empty."));
    return key;
}

QString keyFor(const Profile& profile, const Invocation& invocation)
{
    if (invocation.has("api-key-env"))
        return namedKey(invocation);
    if (const QString key = profile.id.isEmpty() ? keyFromEnvironment(profile) : QString(); !key.isEmpty())
        return key;
    Profile asked = profile;
    if (profile.id.isEmpty() && std::ranges::count(savedProfiles(), profile.origin(), &Profile::keyOrigin))
        asked.keyOrigin = profile.origin();
    QEventLoop loop;
    std::optional<QString> found;
    findKey(asked, &loop, [&](const QString& key) {
        found = key;
        loop.quit();
    });
    if (!found)
        loop.exec();
    return *found;
}

} // namespace

QList<QCommandLineOption> modelOptions()
{
    const QString tokens = Tr::tr("tokens");
    const QString dollars = Tr::tr("dollars");
    return {
        {"provider", Tr::tr("The model's API: %1.").arg(providerIds().join(", ")), Tr::tr("provider"), "openai"},
        {"endpoint",
         Tr::tr("The server's address; for exchange a folder, and for command a program with its arguments."),
         Tr::tr("address")},
        {"model", Tr::tr("The model's name; not needed if the server has only one."), Tr::tr("name")},
        {"profile", Tr::tr("A model that is set up in the window, instead of those three."), Tr::tr("name")},
        {"api-key-env", Tr::tr("The environment variable that holds the key for this endpoint."), Tr::tr("name")},
        {"header", Tr::tr("One more HTTP header for the server. It can be repeated."), Tr::tr("NAME: VALUE")},
        {"context", Tr::tr("The model's context, from 4096; by default the server is asked."), tokens},
        {"prompt-price", Tr::tr("The price of a million prompt tokens."), dollars},
        {"reply-price", Tr::tr("The price of a million reply tokens."), dollars},
        {"max-cost", Tr::tr("Spend no more than this on one bug; 0 for no cap."), dollars},
        {"max-tokens", Tr::tr("Use no more than this on one bug; 0 for no cap."), tokens},
        {"timeout", Tr::tr("For one request with its retries; 300 by default."), Tr::tr("seconds")},
        {"concurrency", Tr::tr("Requests at once; 4 by default."), Tr::tr("count")},
        {"model-weight",
         Tr::tr(
             "How far to believe the model, from 0 to 1. Above 0.5 its order leads. The default is 0.9, and less for "
             "a server on this machine."),
         Tr::tr("share")},
        {"summaries", Tr::tr("Who writes the class summaries that a bug lacks: model or builtin."), Tr::tr("writer")},
        {"no-cache", Tr::tr("Neither use nor keep cached replies.")},
    };
}

bool namesModel(const Invocation& invocation)
{
    return invocation.countOf({"provider", "endpoint", "model", "profile"}) > 0;
}

Profile profileFrom(const Invocation& invocation)
{
    Profile profile =
        invocation.has("provider") || invocation.has("endpoint") ? namedProfile(invocation) : savedProfile(invocation);
    const auto whole = [&](const char* option, int& value, int least) {
        if (invocation.has(option))
            value = invocation.number(option, least);
    };
    const auto real = [&](const char* option, double& value, int most) {
        if (invocation.has(option))
            value = invocation.amount(option, most);
    };
    whole("context", profile.contextTokens, Profile::leastContext);
    whole("max-tokens", profile.maxTokens, 0);
    whole("timeout", profile.timeoutSeconds, 1);
    whole("concurrency", profile.concurrency, 1);
    real("prompt-price", profile.promptPrice, 10000);
    real("reply-price", profile.replyPrice, 10000);
    real("max-cost", profile.maxCost, 10000);
    real("model-weight", profile.weight, 1);
    if (invocation.has("model"))
        profile.model = invocation.value("model");
    if (invocation.has("header"))
        profile.headers = invocation.values("header").join(';');
    if (invocation.has("summaries"))
        profile.writesSummaries = invocation.choice("summaries", {"builtin", "model"}) == 1;
    profile.usesCache = !invocation.has("no-cache");
    if (const QString problem = profile.problem(); !problem.isEmpty())
        throw UsageError(problem);
    if (invocation.has("max-cost") && profile.maxCost > 0 && !profile.hasPrices())
        throw UsageError(Tr::tr("--max-cost needs --prompt-price and --reply-price. --max-tokens needs neither."));
    return profile;
}

Profile profileForManyBugs(const Invocation& invocation)
{
    Profile profile = profileFrom(invocation);
    profile.maxCost = invocation.has("max-cost") ? profile.maxCost : 0;
    profile.maxTokens = invocation.has("max-tokens") ? profile.maxTokens : 0;
    return profile;
}

std::shared_ptr<Provider> providerFor(const Profile& profile, const QString& projectFolder,
                                      const Invocation& invocation)
{
    const QString key = keyFor(profile, invocation);
    std::shared_ptr<Provider> provider = providerForProject(profile, key, projectFolder, ModelChosen::OnCommandLine);
    if (profile.id.isEmpty() && !invocation.has("model-weight") && profile.weight == Profile::localWeight &&
        isLlamaServer(*provider)) {
        Profile small = profile;
        small.weight = Profile::smallWeight;
        provider = providerForProject(small, key, projectFolder, ModelChosen::OnCommandLine);
    }
    if (profile.isRemote())
        invocation.tell(Tr::tr("Parts of the source and of the test output go to %1.").arg(profile.destination()));
    return provider;
}

QCommandLineOption estimateOption()
{
    return {"estimate", Tr::tr("Say what a model would cost, and send nothing.")};
}

bool announce(const Usage& estimate, const Invocation& invocation)
{
    const QString text = Tr::tr("This will take %1.").arg(describe(estimate, 0));
    if (invocation.has("estimate"))
        invocation.print({{"version", 1}, {"estimate", estimate.toJson()}}, text + '\n');
    else
        invocation.tell(text);
    return !invocation.has("estimate");
}

ExitStatus awaitReplies(const QStringList& replyFiles, const Invocation& invocation)
{
    invocation.tell(Tr::tr("Give each of these prompts to a chat assistant, and save its reply beside it with "
                           ".reply.md in place of .prompt.md. Then run this command again."));
    QStringList files = replyFiles;
    files.removeDuplicates();
    for (const QString& file : files)
        invocation.tell("  " + file.chopped(qstrlen("reply.md")) + "prompt.md");
    return AwaitingReply;
}

} // namespace faultline
