#include "import/EvidenceDialog.h"

#include "common/Widgets.h"
#include "investigation/Investigation.h"
#include "support/Text.h"
#include "support/Tr.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTreeWidget>

namespace faultline {
namespace {

constexpr int maxItems = 2000;

void addGroup(QTreeWidget* tree, const QIcon& icon, const QString& title, const QStringList& items)
{
    auto* group = new QTreeWidgetItem(tree, {Tr::tr("%1 (%2)").arg(title, grouped(items.size()))});
    group->setIcon(0, icon);
    group->setToolTip(0, plainToolTip(title));
    for (const QString& item : items.mid(0, maxItems))
        new QTreeWidgetItem(group, {item});
    if (items.size() > maxItems)
        new QTreeWidgetItem(group, {Tr::tr("and %1 more").arg(grouped(items.size() - maxItems))});
    group->setExpanded(items.size() <= 8);
}

} // namespace

void showEvidenceDialog(const Investigation& investigation, QWidget* parent)
{
    const Evidence& evidence = investigation.bug().evidence();
    auto* tree = new QTreeWidget;
    tree->setObjectName("evidenceTree");
    tree->setHeaderHidden(true);
    tree->setUniformRowHeights(true);
    tree->setTextElideMode(Qt::ElideMiddle);
    QStringList reports;
    for (const ReportRead& report : evidence.reports)
        reports << report.format + ": " + report.name;
    addGroup(tree, themedIcon("done", colours::passing), Tr::tr("Reports read"), reports);
    for (const Warning& warning : evidence.warnings)
        addGroup(tree, themedIcon("warning", colours::warning), warning.text, warning.items);

    QStringList facts = {Tr::tr("Project: %1").arg(investigation.bug().sources().folder()), evidence.summary()};
    if (evidence.hasCoverage)
        facts << evidence.coverageSummary();
    QDialog* dialog = newDialog(Tr::tr("What Was Read"), parent);
    QDialogButtonBox* buttons = buttonsOf(dialog, QDialogButtonBox::Close);
    dialog->setLayout(column({wrappedLabel(facts.join('\n')), tree, buttons}, {14, 14, 14, 14}, 10));
    dialog->resize(760, 460);
    dialog->open();
}

} // namespace faultline
