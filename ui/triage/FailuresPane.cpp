#include "triage/FailuresPane.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "investigation/RankedGroups.h"
#include "session/InvestigationDocument.h"
#include "session/TriageController.h"
#include "support/Text.h"
#include "triage/TestListModel.h"

#include <QAction>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace faultline {

FailuresPane::FailuresPane(InvestigationDocument& document, TriageController& triage)
    : m_document(document), m_triage(triage), m_count(plainLabel({}, "dim")), m_focus(new QComboBox),
      m_model(new TestListModel(this)), m_list(new ItemList("failureList", tr("Failing tests"), ItemList::ThreeLines))
{
    m_focus->setObjectName("groupChoice");
    m_focus->setAccessibleName(tr("Failures to investigate"));
    m_focus->setToolTip(tr("Failures in one group probably have one cause. Choose a group to rank for it alone."));
    m_focus->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_focus->setPlaceholderText(tr("Some failures"));
    QSizePolicy keepsRoom = m_focus->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_focus->setSizePolicy(keepsRoom);
    m_list->setModel(m_model);
    m_list->setEmptyText(tr("No failing test."));
    m_list->setSelectionMode(ItemList::ExtendedSelection);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    addEdit(tr("Make a &Group of the Selected Tests"), "gatherTests", &Grouping::gather);
    addEdit(tr("Set &Aside"), "setAside", &Grouping::putAside);
    addEdit(tr("&Put Back and Group Automatically"), "releaseTests", &Grouping::release);
    QToolButton* more = iconButton("more", tr("Merge, split or set aside"), "groupActions");
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    more->menu()->addActions(m_list->actions());
    setLayout(column({row({plainLabel(tr("Failures"), "heading"), m_count, {m_focus, 1}, more}, {10, 4, 4, 4}), m_list},
                     {}, 0));

    connect(&document, &InvestigationDocument::opened, this, [this] {
        m_groups.clear();
        m_shown.reset();
        refill();
        m_model->setMended({});
    });
    connect(&document, &InvestigationDocument::mendedChanged, this,
            [this] { m_model->setMended(m_document.mendedTests()); });
    connect(&document, &InvestigationDocument::resultsChanged, this, [this] {
        const auto results = m_document.results();
        if (!results || (m_groups == results->groups && m_shown == m_document.investigation()->edits().grouping))
            return;
        m_groups = results->groups;
        m_shown = m_document.investigation()->edits().grouping;
        refill();
    });
    connect(m_focus, &QComboBox::activated, this, &FailuresPane::focusOn);
    Selection& selection = document.selection();
    connect(m_list, &ItemList::rowChosen, this,
            [this, &selection](int row) { selection.chooseTest(m_model->testAt(row)); });
    connect(&selection, &Selection::testChosen, this, [this, &selection] {
        if (const int row = m_model->rowOf(selection.test()); row != m_list->currentIndex().row())
            m_list->showRow(row);
    });
}

void FailuresPane::refill()
{
    const Bug& run = m_document.investigation()->wholeRun();
    const QStringList focus = m_document.investigation()->edits().grouping.focus;
    m_focus->clear();
    m_focus->addItem(m_groups.size() > 1 ? tr("All, in %n group(s)", nullptr, int(m_groups.size())) : tr("All"));
    m_focus->setCurrentIndex(focus.isEmpty() ? 0 : -1);
    std::vector<int> tests;
    QHash<int, QString> tags;
    for (int number = 0; const Group& group : m_groups) {
        ++number;
        if (m_groups.size() > 1)
            m_focus->addItem(
                tr("Group %1 (%2): %3")
                    .arg(QString::number(number), grouped(qint64(group.size())), elided(titleOf(run, group), 60)));
        if (m_groups.size() > 1 && namesOf(run, group) == focus)
            m_focus->setCurrentIndex(number);
        for (const int test : group) {
            tests.push_back(test);
            tags[test] = m_groups.size() > 1 ? tr("group %1").arg(number) : QString();
        }
    }
    for (const Symptom& symptom : run.symptoms()) {
        if (!tags.contains(symptom.test)) {
            tests.push_back(symptom.test);
            tags[symptom.test] = m_shown ? tr("aside") : QString();
        }
    }
    m_count->setText(grouped(qint64(tests.size())));
    m_focus->setVisible(m_groups.size() > 1 || !focus.isEmpty());
    m_focus->view()->setMinimumWidth(m_focus->view()->sizeHintForColumn(0));
    m_model->setTests(&run, m_focus->currentIndex() > 0 ? m_groups[m_focus->currentIndex() - 1] : tests, tags);
}

void FailuresPane::focusOn(int choice)
{
    Grouping grouping = m_document.investigation()->edits().grouping;
    grouping.focus = choice > 0 ? namesOf(m_document.investigation()->wholeRun(), m_groups[choice - 1]) : QStringList();
    m_triage.regroup(tr("Choose a Group"), grouping);
}

void FailuresPane::addEdit(const QString& text, const char* name, void (Grouping::*edit)(const QStringList&))
{
    QAction* action = m_list->addAction(text);
    action->setObjectName(name);
    const auto edited = [this, edit] {
        Group tests;
        for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
            tests.push_back(m_model->testAt(index.row()));
        Grouping grouping = m_document.investigation()->edits().grouping;
        (grouping.*edit)(namesOf(m_document.investigation()->wholeRun(), tests));
        grouping.focus.clear();
        return grouping;
    };
    const auto enable = [this, action, edited] {
        // Something must be left to investigate.
        action->setEnabled(m_list->selectionModel()->hasSelection() &&
                           size_t(edited().setAside.size()) < m_document.investigation()->wholeRun().symptoms().size());
    };
    enable();
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, action, enable);
    connect(m_model, &QAbstractItemModel::modelReset, action, [action] { action->setEnabled(false); });
    connect(action, &QAction::triggered, this,
            [this, action, edited] { m_triage.regroup(action->iconText(), edited()); });
}

} // namespace faultline
