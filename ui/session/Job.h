#pragma once

#include "support/Error.h"
#include "support/Task.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace faultline {

/// Does the work, and gives what hands its result, if it has one, to `done`.
template <typename Work, typename Done, typename... Arguments>
std::function<void()> deliveryOf(Work& work, const Done& done, const Arguments&... arguments)
{
    using Result = decltype(work(arguments...));
    if constexpr (std::is_void_v<Result>) {
        work(arguments...);
        return done;
    } else {
        return [result = std::make_shared<Result>(work(arguments...)), done] { done(std::move(*result)); };
    }
}

/// Runs one piece of work at a time off the GUI thread. Starting another cancels the one before, whose result
/// is then dropped. Work takes values and returns a value; it never touches its owner.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// `done` gets the result of `work(task)`, on the GUI thread.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        startErased([work = std::move(work), done = std::move(done)](
                        const Task& task) mutable -> std::function<void()> { return deliveryOf(work, done, task); });
    }

    void cancel();
    bool isRunning() const { return bool(m_current); }

Q_SIGNALS:
    void runningChanged(bool running);
    void progressed(const QString& activity);
    void failed(const QString& message, faultline::ErrorCode code);

private:
    struct Run;

    void startErased(std::function<std::function<void()>(const Task&)> work);

    std::shared_ptr<Run> m_current;
    QTimer m_progressTimer;
};

/// Destroys a value off the GUI thread, as freeing a large bug takes longer than a frame.
template <typename Value>
void discardInBackground(Value value)
{
    auto* held = new Value(std::move(value));
    QThreadPool::globalInstance()->start([held] { delete held; });
}

} // namespace faultline
