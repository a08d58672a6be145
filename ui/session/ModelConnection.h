#pragma once

#include "llm/Conversation.h"
#include "session/Job.h"

namespace faultline {

class ModelAccess;

/// Opens conversations for one kind of work: it gets the user's consent and the key. Each kind has its own, so that
/// giving up one leaves the others be.
class ModelConnection : public QObject {
    Q_OBJECT

public:
    struct Request {
        Profile profile;
        QString projectFolder;
        /// Writes a prompt to show the user. It runs off the GUI thread, and only if consent must be asked for.
        std::function<QString(const Task&)> samplePrompt;
        /// With none, the profile's caps do not apply.
        std::shared_ptr<Budget> budget;
    };
    using Ready = std::function<void(const std::shared_ptr<Conversation>&)>;

    explicit ModelConnection(ModelAccess& access);

    /// Calls `ready` unless the user refuses, it fails, or `cancel` or another `open` comes first.
    void open(Request request, const Ready& ready);
    void cancel();
    const Job& job() const { return m_sampling; }

private:
    void askConsent(const Request& request, const QString& sample, const Ready& ready);
    void startConversation(const Request& request, const Ready& ready, int attempt);

    ModelAccess& m_access;
    Job m_sampling;
    /// Tells the answer of a dialog or a keychain that has been overtaken.
    int m_attempt = 0;
};

} // namespace faultline
