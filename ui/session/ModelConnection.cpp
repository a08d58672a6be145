#include "session/ModelConnection.h"

#include "llm/Keys.h"
#include "session/ModelAccess.h"
#include "workflows/Consent.h"

#include <QPointer>

namespace faultline {

ModelConnection::ModelConnection(ModelAccess& access) : m_access(access)
{
    connect(&m_sampling, &Job::failed, &access, &ModelAccess::failed);
}

void ModelConnection::open(Request request, const Ready& ready)
{
    cancel();
    if (const QString problem = request.profile.problem(); !problem.isEmpty()) {
        Q_EMIT m_access.failed(problem);
        return;
    }
    if (!request.budget) {
        request.budget = std::make_shared<Budget>();
        request.profile.maxCost = 0;
        request.profile.maxTokens = 0;
    }
    if (consentOf(request.profile, request.projectFolder) == Consent::Given)
        startConversation(request, ready, m_attempt);
    else
        m_sampling.start(request.samplePrompt,
                         [this, request, ready](const QString& sample) { askConsent(request, sample, ready); });
}

void ModelConnection::cancel()
{
    ++m_attempt;
    m_sampling.cancel();
}

void ModelConnection::askConsent(const Request& request, const QString& sample, const Ready& ready)
{
    const auto answer = [self = QPointer(this), request, ready, attempt = m_attempt](bool agrees) {
        setConsent(request.profile, request.projectFolder, agrees ? Consent::Given : Consent::Refused);
        if (agrees && self)
            self->startConversation(request, ready, attempt);
    };
    Q_EMIT m_access.consentNeeded(request.profile, sample, answer);
}

void ModelConnection::startConversation(const Request& request, const Ready& ready, int attempt)
{
    findKey(request.profile, this, [this, request, ready, attempt](const QString& key) {
        if (attempt != m_attempt)
            return;
        try {
            ready(std::make_shared<Conversation>(
                providerForProject(request.profile, key, request.projectFolder, ModelChosen::InWindow),
                request.budget));
        } catch (const Error& error) {
            Q_EMIT m_access.failed(error.message());
        }
    });
}

} // namespace faultline
