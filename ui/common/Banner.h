#pragma once

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace faultline {

/// Trouble or news, shown in place until it is dismissed. Of a long text it shows the start, and the rest on request.
class Banner : public QFrame {
    Q_OBJECT

public:
    enum Kind { Notice, Failure, Success };

    /// Its label and button are named so too, with "Text" and "Action" added.
    explicit Banner(const QString& objectName);

    /// With `actionText`, a button offers the next step.
    void tell(Kind kind, const QString& text, const QString& actionText = {}, std::function<void()> action = {});
    /// Hides it if it still says this.
    void withdraw(const QString& text);

private:
    QLabel* m_icon;
    QLabel* m_text;
    QPushButton* m_button;
    QPushButton* m_more;
    QPlainTextEdit* m_whole;
    QString m_told;
    std::function<void()> m_action;
};

} // namespace faultline
