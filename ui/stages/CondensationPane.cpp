#include "stages/CondensationPane.h"

#include "common/Widgets.h"
#include "investigation/EntryDrafts.h"
#include "memory/StaticMemory.h"
#include "session/InvestigationDocument.h"
#include "session/WorkStatus.h"
#include "stages/CondensationModel.h"
#include "stages/CondensationTree.h"
#include "support/Text.h"
#include "support/Tr.h"

namespace faultline {
namespace {

QString explanation(const Investigation& investigation)
{
    const Condensation* condensation = investigation.condensation();
    if (investigation.settings().engine == Engine::Spectrum)
        return Tr::tr("A bare formula ranks everything at once. Choose the built-in engine to condense.");
    if (!condensation)
        return Tr::tr("This stage has not run yet.");
    QStringList counts;
    for (int steps = 0; steps <= Condensation::classSteps; ++steps)
        counts << grouped(condensation->classesAfter(steps));
    return Tr::tr("Three rounds narrow the classes down: %1. Tick what should stay, and untick what should go. That "
                  "ranks lower, but is never lost. Double-click a summary to edit it.")
        .arg(counts.join(" → "));
}

} // namespace

CondensationPane::CondensationPane(InvestigationDocument& document, WorkStatus& status)
    : m_document(document), m_model(new CondensationModel(this))
{
    CondensationModel* model = m_model;
    auto* tree = new CondensationTree(model);
    QPushButton* revert = button(tr("Revert"), "revertCondensation");
    revert->setToolTip(tr("Forget what you kept and dropped"));
    auto* hint = wrappedLabel({}, "dim");
    setLayout(column(
        {column({row({plainLabel(tr("Condensation"), "heading"), nullptr, revert}), hint}, headerMargins), {tree, 1}},
        {}, 0));

    connect(&document, &InvestigationDocument::changed, this, [&document, model, hint, revert] {
        model->setInvestigation(document.investigation());
        if (const Investigation* investigation = document.investigation()) {
            hint->setText(explanation(*investigation));
            revert->setEnabled(!investigation->edits().verdicts.isEmpty());
        }
    });
    connect(model, &QAbstractItemModel::modelReset, this, [model, tree] {
        // Open as many of the leading classes as fit without pushing the others out of sight.
        for (int row = 0, rows = 0; row < model->rowCount(); ++row) {
            const QModelIndex index = model->index(row, 0);
            if (index.data(Qt::CheckStateRole).toInt() == Qt::Checked && rows + model->rowCount(index) < 16) {
                tree->expand(index);
                rows += model->rowCount(index);
            }
        }
    });
    connect(model, &QAbstractItemModel::modelReset, this, &CondensationPane::loadSummaries);
    connect(model, &CondensationModel::summaryEdited, this, &CondensationPane::saveSummary);
    connect(model, &CondensationModel::verdictGiven, this, &CondensationPane::giveVerdict);
    connect(&m_writes, &WriteQueue::failed, &status, &WorkStatus::failed);
    connect(revert, &QPushButton::clicked, this, [&document] {
        UserEdits edits = document.investigation()->edits();
        edits.verdicts.clear();
        document.setEdits(edits);
    });
    connect(tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [&document, model](const QItemSelection& chosen) {
                if (!chosen.isEmpty())
                    document.selection().goTo(model->locationOf(chosen.first().topLeft()));
            });
}

void CondensationPane::showEvent(QShowEvent*)
{
    loadSummaries();
}

void CondensationPane::loadSummaries()
{
    if (!isVisible() || m_model->rowCount() == 0)
        return m_loading.cancel();
    m_loading.start(
        [sources = m_document.investigation()->bug().sharedSources(), classes = m_model->classes()](const Task& task) {
            const std::vector<Summary> summaries = StaticMemory(*sources).summariesOf(classes, task);
            QHash<QString, QString> briefs;
            for (size_t index = 0; index < classes.size(); ++index)
                briefs[classes[index].key()] = summaries[index].brief;
            return briefs;
        },
        [this](const QHash<QString, QString>& briefs) { m_model->setSummaries(briefs); });
}

void CondensationPane::saveSummary(const QModelIndex& index, const QString& brief)
{
    m_loading.cancel();
    m_writes.add(
        [sources = m_document.investigation()->bug().sharedSources(), subject = m_model->methodAt(index).ownerRef(),
         brief] {
            StaticMemory memory(*sources);
            const Summary old = memory.summaryOf(subject);
            memory.saveEdited(subject, {brief, old.detail, Summary::Edited, {}, old.sourceHash});
        },
        [this] { loadSummaries(); });
}

void CondensationPane::giveVerdict(const QModelIndex& index, const QString& key, bool keep)
{
    const Suspect suspect{index.parent().isValid() ? Level::Method : Level::Class, m_model->methodAt(index),
                          m_model->locationOf(index).line};
    UserEdits edits = m_document.investigation()->edits();
    edits.verdicts[key] = keep;
    m_document.setEdits(edits);
    if (!keep)
        Q_EMIT m_document.draftOffered(tr("You have dropped %1.").arg(suspect.name()),
                                       draftOnInnocent(m_document.investigation()->bug(), suspect, suspect.level));
}

} // namespace faultline
