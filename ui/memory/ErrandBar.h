#pragma once

#include "learning/Learning.h"
#include "session/Job.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace faultline {

class Session;

/// Long work on the solved bugs, which a model may do.
struct Errand {
    enum Kind { Plain, Learning, WithModel };

    struct Outcome {
        QString message;
        Transcript transcript;
        /// Called on the GUI thread.
        std::function<void()> deliver;
    };

    /// A plain one starts at once. The others wait for the user to choose who does it, and to see the estimate.
    Kind kind = Plain;
    QString title;
    std::function<Usage(const Profile&, Schedule)> estimate;
    /// Runs off the GUI thread, and again after each reply that a person brings. With no model, it gets null.
    std::function<Outcome(Conversation*, Schedule, const Task&)> work;
};

/// Offers an errand, shows its progress, and carries prompts and replies for the exchange provider.
class ErrandBar : public QFrame {
    Q_OBJECT

public:
    explicit ErrandBar(Session& session);

    /// One that is running goes on, and this one is ignored.
    void offer(Errand errand);

private:
    enum State { Offered, Running, Awaiting, Ended };

    void listModels();
    const Profile* profile() const;
    Schedule schedule() const;
    void showEstimate();
    void start();
    void work(const std::shared_ptr<Conversation>& conversation);
    void pasteReply();
    void enter(State state, const QString& message);

    Session& m_session;
    Errand m_errand;
    State m_state = Ended;
    Exchange m_awaited;
    Job m_job;
    QLabel* m_title;
    QComboBox* m_model;
    QSpinBox* m_batch;
    QSpinBox* m_rounds;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_copy;
    QPushButton* m_paste;
    QPushButton* m_cancel;
};

} // namespace faultline
