#pragma once

#include <QWidget>

class QPlainTextEdit;
class QPushButton;

namespace faultline {

class LinkedText;
class Session;

/// The first stage: the review's text to edit, and how the chosen test failed.
class ReviewPane : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPane(Session& session);

private:
    void showReview();
    void showTest();
    void edit(const std::optional<QString>& text);

    Session& m_session;
    QPlainTextEdit* m_text;
    QPushButton* m_revert;
    LinkedText* m_details;
};

} // namespace faultline
