#include "run/RunPanel.h"

#include "common/Widgets.h"
#include "run/TestRunController.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QProgressBar>
#include <QScrollBar>
#include <QToolButton>

namespace faultline {
namespace {

constexpr int maxLogLines = 5000;
constexpr int maxLineLength = 2000;

/// It follows the end only while the user is there.
void append(QPlainTextEdit* log, const QString& text)
{
    QScrollBar* bar = log->verticalScrollBar();
    const bool isAtEnd = bar->value() == bar->maximum();
    QTextCursor end(log->document());
    end.movePosition(QTextCursor::End);
    if (end.positionInBlock() > maxLineLength)
        end.insertBlock();
    end.insertText(text);
    if (isAtEnd)
        bar->setValue(bar->maximum());
}

} // namespace

RunPanel::RunPanel(TestRunController& run)
{
    setObjectName("runPanel");
    auto* icon = new QLabel;
    auto* status = new ElidedLabel("heading", Qt::ElideRight);
    status->setObjectName("runStatus");
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(220);
    QPushButton* cancel = button(tr("Cancel"), "cancelRun");
    QToolButton* close = iconButton("close", tr("Hide the log (Ctrl+L)"), "");
    QPlainTextEdit* log = textViewer("runLog", tr("Test log"));
    log->setMaximumBlockCount(maxLogLines);
    log->setLineWrapMode(QPlainTextEdit::NoWrap);
    log->setFrameShape(QFrame::NoFrame);
    log->setPlaceholderText(tr("The output of Run Tests will be here."));
    setLayout(column({row({icon, {status, 1}, bar, cancel, close}, {12, 5, 6, 5}, 10), {log, 1}}, {}, 0));

    const auto show = [=](const QIcon& picture, const QString& text, bool isRunning) {
        icon->setPixmap(picture.pixmap(18));
        status->setText(text);
        bar->setVisible(isRunning);
        cancel->setVisible(isRunning);
    };
    show(themedIcon("waiting"), tr("Test log"), false);
    connect(cancel, &QPushButton::clicked, &run, &TestRunController::cancel);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&run, &TestRunController::started, this, [=, this] {
        log->clear();
        bar->setRange(0, 0);
        show(themedIcon("running"), tr("Starting"), true);
        QWidget::show();
    });
    connect(&run, &TestRunController::logged, log, [log](const QString& text) { append(log, text); });
    connect(&run, &TestRunController::activityChanged, status, &QLabel::setText);
    connect(&run, &TestRunController::progressed, bar, [bar](const TestProgress& progress) {
        bar->setRange(0, progress.total);
        bar->setValue(progress.done);
    });
    connect(&run, &TestRunController::finished, this, [=, this](const QString& summary, bool allPassed) {
        show(allPassed ? themedIcon("done", colours::passing) : themedIcon("failed", colours::failing), summary, false);
        hide();
    });
    connect(&run, &TestRunController::failed, this,
            [=] { show(themedIcon("warning", colours::warning), tr("The tests could not be run"), false); });
    connect(&run, &TestRunController::cancelled, this, [=] { show(themedIcon("skipped"), tr("Cancelled"), false); });
    hide();
}

} // namespace faultline
