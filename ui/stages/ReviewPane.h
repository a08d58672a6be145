#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace faultline {

class InvestigationDocument;
class LinkedText;

/// The first stage: the review's text to edit, and how the chosen test failed.
class ReviewPane : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPane(InvestigationDocument& document);

private:
    void showReview();
    void showTest();
    void edit(const std::optional<QString>& text);

    InvestigationDocument& m_document;
    QPlainTextEdit* m_text;
    QPushButton* m_revert;
    QLabel* m_names;
    LinkedText* m_details;
};

} // namespace faultline
