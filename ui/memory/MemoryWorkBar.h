#pragma once

#include "learning/Learning.h"
#include "session/Job.h"
#include "session/ModelConnection.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace faultline {

class InvestigationDocument;
class MemoryDocument;
class ModelAccess;

/// Long work on the solved bugs, which a model may do.
struct MemoryWork {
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
    std::function<Usage(const Profile&, LearningSchedule)> estimate;
    /// Runs off the GUI thread, and again after each reply that a person brings. With no model, it gets null.
    std::function<Outcome(const std::shared_ptr<Conversation>&, LearningSchedule, const Task&)> work;
};

/// Offers a piece of work, shows its progress, and carries prompts and replies for the exchange provider.
class MemoryWorkBar : public QFrame {
    Q_OBJECT

public:
    MemoryWorkBar(InvestigationDocument& document, MemoryDocument& memory, ModelAccess& modelAccess);

    /// One that is running goes on, and this one is ignored.
    void offer(MemoryWork work);

private:
    enum State { Offered, Running, Awaiting, Ended };

    void listModels();
    const Profile* profile() const;
    LearningSchedule schedule() const;
    void showEstimate();
    void start();
    void work(const std::shared_ptr<Conversation>& conversation);
    void pasteReply();
    void enter(State state, const QString& message);

    InvestigationDocument& m_document;
    MemoryDocument& m_memory;
    ModelAccess& m_modelAccess;
    ModelConnection m_connection;
    MemoryWork m_work;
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
