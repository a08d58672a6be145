#pragma once

#include "cli/Command.h"
#include "llm/Provider.h"

namespace faultline {

/// The options of every command that can use a model.
QList<QCommandLineOption> modelOptions();
/// Whether the command line names a model at all.
bool namesModel(const Invocation& invocation);

/// The model that the options describe or, if they name none, the one last chosen in the window.
Profile profileFrom(const Invocation& invocation);
std::shared_ptr<Provider> providerFor(const Profile& profile, const Invocation& invocation);

/// Says which prompts await replies, and gives the exit status for that.
ExitStatus awaitReplies(const QStringList& replyFiles, const Invocation& invocation);

} // namespace faultline
