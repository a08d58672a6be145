#include "stages/TranscriptDialog.h"

#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "session/ModelController.h"
#include "session/PinpointController.h"
#include "session/StageController.h"
#include "support/Tr.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QApplication>
#include <QClipboard>
#include <QScrollBar>

namespace faultline {
namespace {

RowsModel::Row rowOf(const QString& stage, const Exchange& exchange)
{
    const std::array states = {Tr::tr("running"), exchange.usage.cached ? Tr::tr("cached") : Tr::tr("answered"),
                               Tr::tr("waiting for you"), Tr::tr("failed")};
    const std::array icons = {themedIcon("running", colours::accent), themedIcon("done", colours::passing),
                              themedIcon("waiting", colours::accent), themedIcon("failed", colours::failing)};
    return {exchange.title, stage + " · " + states[exchange.state], icons[exchange.state]};
}

void showText(QPlainTextEdit* viewer, const QString& text)
{
    const QString shown = viewer->toPlainText();
    if (text == shown)
        return;
    viewer->setPlainText(text);
    if (!shown.isEmpty() && text.startsWith(shown))
        viewer->verticalScrollBar()->setValue(viewer->verticalScrollBar()->maximum());
}

} // namespace

TranscriptDialog::TranscriptDialog(StageController& stages, ModelController& model, PinpointController& pinpoint,
                                   Stage stage, QWidget* parent)
    : QDialog(parent), m_stages(stages), m_model(model), m_pinpoint(pinpoint), m_rows(new RowsModel(this)),
      m_list(new ItemList("exchangeList", tr("Requests"))), m_prompt(textViewer("promptText", tr("Prompt"))),
      m_reply(textViewer("replyText", tr("Reply"))), m_facts(wrappedLabel({}, "dim")),
      m_paste(button(tr("&Paste Reply"), "pasteThisReply"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Prompts and Replies"));
    m_list->setModel(m_rows);
    m_list->setEmptyText(tr("The model has not been asked yet."));
    m_list->setFixedWidth(250);
    m_list->setFrameShape(QFrame::StyledPanel);
    QPushButton* copy = button(tr("&Copy Prompt"), "copyThisPrompt");
    QPushButton* close = button(tr("Close"), "closeTranscript");
    close->setDefault(true);
    setLayout(column({{widgetWith(row({m_list,
                                       {widgetWith(column({plainLabel(tr("Prompt"), "heading"), m_prompt})), 3},
                                       {widgetWith(column({plainLabel(tr("Reply"), "heading"), m_reply})), 2}},
                                      {}, 10)),
                       1},
                      row({{m_facts, 1}, copy, m_paste, close})},
                     {12, 12, 12, 12}, 10));
    resize(QSize(1240, 720).boundedTo(parent->window()->size()));

    auto* ticker = new QTimer(this);
    ticker->start(150);
    connect(ticker, &QTimer::timeout, this, [this] {
        if (m_stages.runningStage() || m_pinpoint.isRunning())
            refresh();
    });
    connect(&stages, &StageController::stateChanged, this, &TranscriptDialog::refresh);
    connect(&pinpoint, &PinpointController::stateChanged, this, &TranscriptDialog::refresh);
    connect(m_list, &ItemList::rowChosen, this, [this](int row) {
        m_row = row;
        showExchange();
    });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(copy, &QPushButton::clicked, this,
            [this] { QApplication::clipboard()->setText(m_exchanges.value(m_row).second.prompt); });
    connect(m_paste, &QPushButton::clicked, this, [this] {
        const auto [at, exchange] = m_exchanges[m_row];
        const QString text = QApplication::clipboard()->text();
        if (const auto patch = m_pinpoint.awaited(); patch && patch->replyFile == exchange.replyFile)
            m_pinpoint.giveReply(text);
        else
            m_model.giveReply(at, exchange, text);
    });
    for (const Stage each : allStages)
        m_row += each <= stage ? int(model.transcriptOf(each).exchanges.size()) : 0;
    m_row = std::max(0, m_row - 1);
    refresh();
}

void TranscriptDialog::refresh()
{
    m_exchanges.clear();
    QList<RowsModel::Row> rows;
    for (const Stage stage : allStages) {
        for (const Exchange& exchange : m_model.transcriptOf(stage).exchanges) {
            m_exchanges.emplace_back(stage, exchange);
            rows << rowOf(nameOf(stage), exchange);
        }
    }
    for (const Exchange& exchange : m_pinpoint.transcript().exchanges) {
        m_exchanges.emplace_back(Stage::Confirmation, exchange);
        rows << rowOf(tr("Pinpoint"), exchange);
    }
    m_rows->setRows(rows);
    m_list->showRow(m_row < rows.size() ? m_row : -1);
    showExchange();
}

void TranscriptDialog::showExchange()
{
    const Exchange exchange = m_exchanges.value(m_row).second;
    showText(m_prompt, exchange.prompt);
    showText(m_reply, exchange.thinking.isEmpty() ? exchange.reply : exchange.thinking + "\n\n" + exchange.reply);
    QStringList facts = Transcript{.exchanges = {exchange}}.remarks() << exchange.problem;
    if (exchange.usage.requests > 0)
        facts.prepend(describe(exchange.usage, 0) + '.');
    m_facts->setText(facts.join(' ').trimmed());
    m_paste->setVisible(!exchange.replyFile.isEmpty());
}

} // namespace faultline
