#pragma once

#include "MainWindow.h"
#include "common/ItemList.h"
#include "harness/Sandbox.h"

namespace faultline {

class SourceView;

/// Starts the real window, and works it with the keys and clicks of a user. Every model in it is under test.
class Driver {
public:
    Driver();
    ~Driver();

    MainWindow window;

    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        const QList<Widget*> found = window.findChildren<Widget*>(name);
        if (found.isEmpty())
            qFatal("The window has no %s", qPrintable(name));
        // Several pages have a source view with its parts.
        const auto shown =
            std::ranges::find_if(found, [](const QObject* each) { return each->property("visible").toBool(); });
        return shown == found.end() ? window.findChild<Widget*>(name) : *shown;
    }

    /// Waits until no work is running, and gives whether that happened in time.
    [[nodiscard]] bool settle();
    /// Goes through the import dialog with what it finds.
    [[nodiscard]] bool import(const QString& projectFolder);

    void click(const QString& name) const;
    void clickRow(const QString& list, int row) const;
    /// Clicks the link with this text.
    void clickLink(const QString& pane, const QString& text) const;
    /// Opens a combo box's list and picks an entry.
    void pick(const QString& comboBox, int index) const;
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces a field's text.
    void type(const QString& name, const QString& text) const;
    /// Chooses a menu's entry.
    void trigger(const QString& action) const;
    void clickTab(const QString& tabBar, int tab) const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString& path) const;
    /// Waits for the list of files that are to be handed on, agrees to it, and gives it.
    QStringList acceptFileList() const;
    void showSummaries();
    void showMemory(int tab = 0);
    void drop(const QStringList& paths);

    QString textOf(const QString& name) const;
    QStringList rowsOf(const QString& list, int role = Qt::DisplayRole) const;
    /// That of the triage page, or of the pane with this name.
    SourceView* sourceView(const QString& pane = "sourcePane") const;
    /// Moves its caret as a user would.
    void goToLine(int line, const QString& pane = "sourcePane") const;
    /// "file:line" of the source view.
    QString place() const;
};

/// Runs a test class of journeys. With FAULTLINE_STALLS set, it also prints how long the slowest event took.
int runJourneys(int argc, char** argv, QObject* (*make)());

} // namespace faultline

#define JOURNEY_MAIN(Test)                                                                                             \
    int main(int argc, char** argv)                                                                                    \
    {                                                                                                                  \
        return runJourneys(argc, argv, []() -> QObject* { return new Test; });                                         \
    }
