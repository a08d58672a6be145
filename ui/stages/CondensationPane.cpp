#include "stages/CondensationPane.h"

#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "stages/CondensationModel.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QHeaderView>
#include <QTreeView>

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
    return Tr::tr("Classes at each step: %1. Tick what should stay and untick what you have ruled out, then run on. "
                  "What is dropped ranks lower, but is never lost.")
        .arg(counts.join(" → "));
}

} // namespace

CondensationPane::CondensationPane(InvestigationDocument& document)
{
    auto* model = new CondensationModel(this);
    auto* tree = new QTreeView;
    tree->setObjectName("condensationTree");
    tree->setAccessibleName(tr("Classes and methods"));
    tree->setModel(model);
    tree->setFrameShape(QFrame::NoFrame);
    tree->setUniformRowHeights(true);
    tree->setTextElideMode(Qt::ElideMiddle);
    tree->setIndentation(16);
    tree->header()->hide();
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(CondensationModel::NameColumn, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(CondensationModel::StepColumn, QHeaderView::ResizeToContents);
    tree->header()->setResizeContentsPrecision(0);
    auto* revert = new QPushButton(tr("Revert"));
    revert->setObjectName("revertCondensation");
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
            if (index.data(Qt::CheckStateRole).toInt() == Qt::Checked && rows + model->rowCount(index) < 26) {
                tree->expand(index);
                rows += model->rowCount(index);
            }
        }
    });
    const auto edit = [&document](const std::function<void(Verdicts&)>& change) {
        UserEdits edits = document.investigation()->edits();
        change(edits.verdicts);
        document.setEdits(edits);
    };
    connect(model, &CondensationModel::verdictGiven, this,
            [edit](const QString& key, bool keep) { edit([&](Verdicts& verdicts) { verdicts[key] = keep; }); });
    connect(revert, &QPushButton::clicked, this, [edit] { edit(&Verdicts::clear); });
    connect(tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [&document, model](const QItemSelection& chosen) {
                if (!chosen.isEmpty())
                    document.selection().goTo(model->locationOf(chosen.first().topLeft()));
            });
}

} // namespace faultline
