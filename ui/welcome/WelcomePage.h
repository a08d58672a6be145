#pragma once

#include <QWidget>

class QMenu;

namespace faultline {

class Autosaver;
class ImportController;

/// The ways in: import, the example, and saved investigations.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage(Autosaver& autosaver, ImportController& imports);

    void setLessons(const QList<QAction*>& lessons);

Q_SIGNALS:
    void importRequested();
    void runRequested();
    void openRequested();
    void memoryRequested();

protected:
    bool event(QEvent* event) override;

private:
    Autosaver& m_autosaver;
    QMenu* m_lessons;
};

} // namespace faultline
