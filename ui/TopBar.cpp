#include "TopBar.h"

#include "EngineChoice.h"
#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "session/ModelAccess.h"
#include "session/StageController.h"
#include "session/WorkStatus.h"
#include "support/Text.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QProgressBar>
#include <QToolButton>

namespace faultline {

TopBar::TopBar(InvestigationDocument& document, ModelAccess& modelAccess, StageController& stages, WorkStatus& status,
               const QList<QAction*>& waysIn, QAction* showEvidence, QAction* showModels)
    : m_document(document), m_status(status)
{
    setObjectName("topBar");
    setMovable(false);
    setIconSize({18, 18});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addActions(waysIn);
    auto* summary = new QToolButton;
    summary->setObjectName("summary");
    summary->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    summary->setToolTip(tr("What was read, and what did not fit"));
    auto* engine = new EngineChoice(document, modelAccess, stages, showModels);
    auto* engineLabel = plainLabel(tr("Engine"), "dim");
    engineLabel->setBuddy(engine);
    m_ofInvestigation = {addSeparator(), addWidget(summary)};
    addWidget(makeProgress());
    m_ofInvestigation << addWidget(widgetWith(row({engineLabel, engine})));
    setShowingInvestigation(false);
    connect(summary, &QToolButton::clicked, showEvidence, &QAction::trigger);
    const auto summarize = [this, summary] {
        const Investigation& investigation = *m_document.investigation();
        const Evidence& evidence = investigation.wholeRun().evidence();
        const int mended = int(m_document.mendedTests().size());
        const bool isGreen = mended > 0 && mended >= evidence.totals().failed;
        QString text = isGreen ? tr("%n mended", nullptr, mended) + " · " +
                                     tr("%1 passed before").arg(grouped(evidence.totals().passed()))
                               : evidence.summary();
        if (mended > 0 && !isGreen)
            text += " · " + tr("%n mended", nullptr, mended);
        if (!evidence.warnings.isEmpty())
            text += " · " + tr("%n warning(s)", nullptr, int(evidence.warnings.size()));
        summary->setText(text);
        summary->setIcon(investigation.isPassingRun() || isGreen ? themedIcon("done", colours::passing)
                                                                 : themedIcon("failed", colours::failing));
    };
    connect(&document, &InvestigationDocument::opened, this, summarize);
    connect(&document, &InvestigationDocument::mendedChanged, this, summarize);
}

void TopBar::setShowingInvestigation(bool isShowing)
{
    for (QAction* action : std::as_const(m_ofInvestigation))
        action->setVisible(isShowing && m_document.investigation());
}

QWidget* TopBar::makeProgress()
{
    auto* activity = new ElidedLabel("dim");
    activity->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setFixedWidth(90);
    QPushButton* cancel = button(tr("Cancel"), "cancelWork");
    QWidget* progress = widgetWith(row({{activity, 1}, bar, cancel}, {0, 0, 10, 0}, 10));
    QWidget* holder = widgetWith(row({progress}));
    holder->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    progress->hide();

    connect(cancel, &QPushButton::clicked, &m_status, &WorkStatus::cancelAll);
    connect(&m_status, &WorkStatus::progressed, activity, &QLabel::setText);
    connect(&m_status, &WorkStatus::busyChanged, progress, &QWidget::setVisible);
    return holder;
}

} // namespace faultline
