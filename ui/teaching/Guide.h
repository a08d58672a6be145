#pragma once

#include "investigation/Notes.h"
#include "teaching/Tutorials.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace faultline {

class Session;

/// Leads through a tutorial, or sets the task of an exercise, above whatever page is showing.
class Guide : public QFrame {
    Q_OBJECT

public:
    explicit Guide(Session& session);

    /// Opens its example first.
    void start(const Tutorial& tutorial);

Q_SIGNALS:
    void pageRequested(faultline::PageId page);
    void stageRequested(faultline::Stage stage);

private:
    void followNotes();
    void showStep(int index);
    void reveal();

    Session& m_session;
    Tutorial m_tutorial;
    /// Its example is being opened.
    std::optional<Tutorial> m_awaited;
    Exercise m_exercise;
    int m_step = 0;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_answer;
    QPushButton* m_reveal;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace faultline
