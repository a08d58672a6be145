#include "harness/Driver.h"

#include "source/SourceView.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QTextEdit>
#include <QThread>

namespace faultline {

namespace {

bool isTimingStalls()
{
    return qEnvironmentVariableIsSet("FAULTLINE_STALLS");
}

class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override
    {
        if (!isTimingStalls() || QThread::currentThread() != thread())
            return QApplication::notify(receiver, event);
        const QString what = QString("event %1 for %2 %3")
                                 .arg(event->type())
                                 .arg(receiver->metaObject()->className(), receiver->objectName());
        QElapsedTimer timer;
        timer.start();
        const bool result = QApplication::notify(receiver, event);
        if (timer.elapsed() > longest) {
            longest = timer.elapsed();
            culprit = QTest::currentTestFunction() + (", " + what);
        }
        return result;
    }

    qint64 longest = 0;
    QString culprit;
};

} // namespace

int runJourneys(int argc, char** argv, QObject* (*make)())
{
    TimedApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const int status = QTest::qExec(std::unique_ptr<QObject>(make()).get(), argc, argv);
    if (isTimingStalls())
        QTextStream(stdout) << "Longest stall: " << application.longest << " ms (" << application.culprit << ')'
                            << Qt::endl;
    return status;
}

Driver::Driver()
{
    for (const QAbstractItemView* view : window.findChildren<QAbstractItemView*>()) {
        if (!isTimingStalls())
            new QAbstractItemModelTester(view->model(), view->model());
    }
    window.resize(1280, 800);
    window.show();
    // Under Xvfb no window manager does this.
    if (QTest::qWaitForWindowExposed(&window))
        window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open");
}

Driver::~Driver()
{
    window.close();
}

bool Driver::settle()
{
    return QTest::qWaitFor([this] { return !window.session().status.isBusy(); }, 60000);
}

bool Driver::import(const QString& projectFolder)
{
    press(Qt::Key_O, Qt::ControlModifier);
    type("projectFolder", projectFolder);
    if (!QTest::qWaitFor([this] { return find("confirmImport")->isEnabled(); }, 20000))
        return false;
    click("confirmImport");
    return settle() && QTest::qWaitFor([this] { return !window.findChild<QDialog*>(); });
}

void Driver::click(const QString& name) const
{
    QWidget* widget = find(name);
    if (!widget->isVisible())
        qFatal("%s is not showing", qPrintable(name));
    QTest::mouseClick(widget, Qt::LeftButton);
}

void Driver::clickRow(const QString& list, int row) const
{
    auto* view = find<QAbstractItemView>(list);
    const QModelIndex index = view->model()->index(row, 0);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void Driver::clickLink(const QString& pane, const QString& text) const
{
    auto* view = find<QTextEdit>(pane);
    QTextCursor cursor = view->document()->find(text);
    while (!cursor.isNull() && !cursor.charFormat().isAnchor())
        cursor = view->document()->find(text, cursor);
    if (cursor.isNull())
        qFatal("There is no link %s in %s", qPrintable(text), qPrintable(view->toPlainText()));
    cursor.setPosition(cursor.selectionStart() + 2);
    view->setTextCursor(cursor);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->cursorRect().center());
}

void Driver::pick(const QString& comboBox, int index) const
{
    auto* box = find<QComboBox>(comboBox);
    QTest::keyClick(box, Qt::Key_F4);
    QTest::keyClick(box->view(), Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        QTest::keyClick(box->view(), Qt::Key_Down);
    QTest::keyClick(box->view(), Qt::Key_Return);
    if (!QTest::qWaitFor([] { return !QApplication::activePopupWidget(); }))
        qFatal("The list did not close");
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // No window manager gives the focus back after a dialog or a list has closed.
    QCoreApplication::processEvents();
    window.activateWindow();
    if (!QTest::qWaitFor([this] { return QGuiApplication::focusWindow() == window.windowHandle(); }))
        qFatal("The window has no focus");
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, key, modifiers);
}

void Driver::type(const QString& name, const QString& text) const
{
    QTest::keyClick(find(name), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(find(name), Qt::Key_Delete);
    QTest::keyClicks(find(name), text);
}

void Driver::trigger(const QString& action) const
{
    if (!find<QAction>(action)->isEnabled())
        qFatal("%s is disabled", qPrintable(action));
    // As an event, which is what a user's choice is.
    QMetaObject::invokeMethod(find<QAction>(action), &QAction::trigger, Qt::QueuedConnection);
    QCoreApplication::sendPostedEvents(find<QAction>(action), QEvent::MetaCall);
}

void Driver::chooseFile(const QString& path) const
{
    // Typing would open a list of completions, which takes the Enter key.
    find<QLineEdit>("fileNameEdit")->setText(path);
    static_cast<QDialog*>(window.findChild<QFileDialog*>())->accept();
    if (!QTest::qWaitFor([this] { return !window.findChild<QFileDialog*>(); }))
        qFatal("The file dialog did not close");
}

QStringList Driver::acceptFileList() const
{
    if (!QTest::qWaitFor([this] { return window.findChild<QWidget*>("includedFiles"); }, 30000))
        qFatal("No list of files was shown");
    const QStringList files = textOf("includedFiles").split('\n');
    click("acceptFileList");
    return files;
}

void Driver::showSummaries()
{
    showMemory(2);
}

void Driver::showMemory(int tab)
{
    press(Qt::Key_5, Qt::ControlModifier);
    clickTab("memoryTabs", tab);
}

void Driver::clickTab(const QString& tabBar, int tab) const
{
    auto* tabs = find<QTabBar>(tabBar);
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
}

void Driver::drop(const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &release);
}

QString Driver::textOf(const QString& name) const
{
    const QWidget* widget = find(name);
    if (!widget->isVisible())
        return {};
    const auto* edit = qobject_cast<const QTextEdit*>(widget);
    return edit ? edit->toPlainText()
                : widget->property(widget->inherits("QPlainTextEdit") ? "plainText" : "text").toString();
}

QStringList Driver::rowsOf(const QString& list, int role) const
{
    const QAbstractItemModel* model = find<QAbstractItemView>(list)->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row)
        rows << model->index(row, 0).data(role).toString();
    return rows;
}

SourceView* Driver::sourceView(const QString& pane) const
{
    return find(pane)->findChild<SourceView*>();
}

void Driver::goToLine(int line, const QString& pane) const
{
    QWidget* editor = sourceView(pane)->focusProxy();
    QTest::keyClick(editor, Qt::Key_Home, Qt::ControlModifier);
    for (int step = 1; step < line; ++step)
        QTest::keyClick(editor, Qt::Key_Down);
    // The editor tells of its caret once it has painted.
    QTest::qWait(50);
}

QString Driver::place() const
{
    return textOf("sourcePath") + ':' + QString::number(sourceView()->currentLine());
}

} // namespace faultline
