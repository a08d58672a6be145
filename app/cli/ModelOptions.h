#pragma once

#include "cli/Command.h"
#include "llm/Provider.h"
#include "llm/Transcript.h"

namespace faultline {

/// The options of every command that can use a model.
QList<QCommandLineOption> modelOptions();
/// Whether the command line names a model at all.
bool namesModel(const Invocation& invocation);

/// The model that the options describe. Throws a UsageError if they name none.
Profile profileFrom(const Invocation& invocation);
/// The same without a saved profile's caps, which are sized for one bug.
Profile profileForManyBugs(const Invocation& invocation);
std::shared_ptr<Provider> providerFor(const Profile& profile, const QString& projectFolder,
                                      const Invocation& invocation);

QCommandLineOption estimateOption();
/// Tells what work will cost, and gives whether to go on with it: with --estimate, that is all that is wanted.
bool announce(const Usage& estimate, const Invocation& invocation);

/// Says which prompts await replies, and gives the exit status for that.
ExitStatus awaitReplies(const QStringList& replyFiles, const Invocation& invocation);

} // namespace faultline
