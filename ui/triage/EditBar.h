#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace faultline {

class EditController;
class SourceView;

/// Lets the user type in the source view, and has the edit tried. Nothing is written to their file here.
class EditBar : public QWidget {
    Q_OBJECT

public:
    EditBar(EditController& edits, SourceView* view);

    bool isEditing() const { return !m_path.isEmpty(); }
    void start(const QString& path, const QByteArray& text);

Q_SIGNALS:
    /// The view's text is to be put back.
    void ended();

private:
    void end();
    void refresh();

    EditController& m_edits;
    SourceView* m_view;
    QLabel* m_text;
    QPushButton* m_try;
    QString m_path;
    QByteArray m_before;
    /// Of trying the text as it is now.
    QString m_result;
};

} // namespace faultline
