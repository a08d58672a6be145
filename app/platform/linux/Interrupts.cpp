#include "platform/Interrupts.h"

#include "support/Error.h"
#include "support/Tr.h"

#include <QScopeGuard>

#include <array>
#include <csignal>
#include <map>

namespace faultline {
namespace {

constexpr std::array stopSignals = {SIGINT, SIGTERM, SIGHUP};

// A signal's handler can reach nothing but globals.
const Task* runningTask = nullptr;
volatile std::sig_atomic_t receivedSignal = 0;

} // namespace

void runInterruptibly(const Task& task, const std::function<void()>& work)
{
    runningTask = &task;
    std::map<int, void (*)(int)> before;
    for (const int signal : stopSignals) {
        before[signal] = std::signal(signal, [](int received) {
            receivedSignal = received;
            runningTask->cancel();
        });
        // As under nohup.
        if (before[signal] == SIG_IGN && signal == SIGHUP)
            std::signal(signal, SIG_IGN);
    }
    const auto restore = qScopeGuard([&] {
        for (const auto& [signal, handler] : before)
            std::signal(signal, handler);
        if (receivedSignal) {
            std::signal(receivedSignal, SIG_DFL);
            std::raise(receivedSignal);
        }
    });
    try {
        work();
    } catch (const Cancelled&) {
        throw currentError();
    }
}

} // namespace faultline
