#pragma once

#include <QWidget>

class QLineEdit;

namespace faultline {

class SourceView;

/// Finds text in the file that is shown. It is hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(SourceView* view);

    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    SourceView* m_view;
    QLineEdit* m_text;
};

} // namespace faultline
