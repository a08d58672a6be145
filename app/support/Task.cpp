#include "support/Task.h"

#include <QThread>

#include <mutex>
#include <thread>
#include <vector>

namespace faultline {
namespace {

thread_local bool nested = false;

} // namespace

bool hasSpareCore()
{
    return !nested && QThread::idealThreadCount() > 1;
}

void forEachInParallel(int count, const Task& task, const std::function<void(int)>& work, int threads)
{
    threads = std::min(count, threads ? threads : hasSpareCore() ? QThread::idealThreadCount() : 1);

    std::atomic_int next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto drain = [&] {
        const bool wasNested = std::exchange(nested, nested || threads > 1);
        try {
            for (int index = next++; index < count; index = next++) {
                task.throwIfCancelled();
                work(index);
            }
        } catch (...) {
            std::call_once(failed, [&] { failure = std::current_exception(); });
            next = count;
        }
        nested = wasNested;
    };
    {
        std::vector<std::jthread> helpers;
        for (int i = 1; i < threads; ++i)
            helpers.emplace_back(drain);
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace faultline
