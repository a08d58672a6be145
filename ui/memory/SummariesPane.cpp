#include "memory/SummariesPane.h"

#include "common/ItemList.h"
#include "common/RowsModel.h"
#include "common/Widgets.h"
#include "memory/Summarizer.h"
#include "session/InvestigationDocument.h"
#include "session/MemoryDocument.h"
#include "session/ModelAccess.h"
#include "support/Folders.h"
#include "support/Text.h"
#include "theme/Colours.h"
#include "theme/Theme.h"

#include <QLineEdit>

namespace faultline {
namespace {

/// The project, the suspect classes in their order, then the rest.
std::vector<ClassRef> subjectsOf(const SourceIndex& sources, const Results* results, const Task& task)
{
    QHash<QString, int> ranks;
    for (const Suspect& suspect : results ? results->suspects(Level::Class) : std::vector<Suspect>())
        ranks[suspect.method.ownerRef().key()] = suspect.rank;
    std::vector<ClassRef> subjects = projectClasses(sources, task);
    std::ranges::stable_sort(subjects, {}, [&](ClassRef each) { return ranks.value(each.key(), INT_MAX); });
    subjects.insert(subjects.begin(), ClassRef());
    return subjects;
}

} // namespace

SummariesPane::SummariesPane(InvestigationDocument& document, MemoryDocument& memory, ModelAccess& modelAccess)
    : m_document(document), m_memory(memory), m_modelAccess(modelAccess), m_connection(modelAccess),
      m_rows(new RowsModel(this)), m_list(new ItemList("summaryList", tr("Summaries"))), m_filter(new QLineEdit),
      m_title(new ElidedLabel("heading")), m_origin(wrappedLabel({}, "dim")), m_brief(new QLineEdit),
      m_detail(new QPlainTextEdit), m_status(wrappedLabel()), m_save(primaryButton(tr("Save"), "saveSummary")),
      m_revert(button(tr("Discard Edited Version"), "revertSummary")),
      m_writeOne(button(tr("Write with Model"), "writeSummary")),
      m_writeAll(button(tr("Write All…"), "writeSummaries")), m_confirm(primaryButton(tr("Start"), "startSummaries")),
      m_cancel(button(tr("Cancel"), "cancelSummaries"))
{
    m_list->setModel(m_rows);
    setUpSearchField(m_filter, "summaryFilter", tr("Filter summaries"), tr("Filter"));
    m_brief->setObjectName("summaryBrief");
    m_brief->setAccessibleName(tr("In one line"));
    m_detail->setObjectName("summaryDetail");
    m_detail->setAccessibleName(tr("In detail"));
    m_detail->setTabChangesFocus(true);
    m_origin->setObjectName("summaryOrigin");
    m_status->setObjectName("summaryStatus");
    m_save->setToolTip(tr("Saves it in the project's .faultline folder, where no model overwrites it"));
    QWidget* side = widgetWith(column({row({m_filter, m_writeAll}, headerMargins), m_list}, {}, 0));
    side->setFixedWidth(420);
    setLayout(row({side,
                   divider(),
                   {widgetWith(column({m_title,
                                       m_origin,
                                       plainLabel(tr("In one line")),
                                       m_brief,
                                       plainLabel(tr("In detail")),
                                       {m_detail, 1},
                                       row({m_save, m_revert, nullptr, m_writeOne}),
                                       row({{m_status, 1}, m_confirm, m_cancel})},
                                      {18, 12, 18, 12}, 8)),
                    1}},
                  {}, 0));
    passFocus(this, m_list);

    const auto startAnew = [this] {
        save();
        m_connection.cancel();
        m_job.cancel();
        m_unsaved.clear();
        m_subjects.clear();
        m_summaries.clear();
        m_sources.reset();
        m_shown = -1;
        refill();
        if (isVisible())
            load();
    };
    connect(&document, &InvestigationDocument::opened, this, startAnew);
    connect(&memory, &MemoryDocument::opened, this, startAnew);
    connect(m_filter, &QLineEdit::textChanged, this, &SummariesPane::refill);
    connect(m_list, &ItemList::rowChosen, this, [this](int row) {
        save();
        showSummary(m_listed[row]);
    });
    connect(m_brief, &QLineEdit::textEdited, this, &SummariesPane::showState);
    connect(m_detail, &QPlainTextEdit::modificationChanged, this, &SummariesPane::showState);
    connect(m_save, &QPushButton::clicked, this, [this] {
        m_brief->setModified(true);
        save();
    });
    connect(m_revert, &QPushButton::clicked, this, [this] { change(std::nullopt); });
    connect(m_writeOne, &QPushButton::clicked, this, [this] { estimate({m_subjects[m_shown]}, true); });
    connect(m_writeAll, &QPushButton::clicked, this, [this] { estimate(m_subjects, false); });
    connect(m_confirm, &QPushButton::clicked, this, [this] {
        m_start();
        m_start = {};
        showState();
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_start = {};
        m_status->clear();
        load();
    });
    connect(&m_job, &Job::runningChanged, this, &SummariesPane::showState);
    connect(&m_job, &Job::progressed, m_status, &QLabel::setText);
    connect(&m_job, &Job::failed, m_status, &QLabel::setText);
    connect(&m_writes, &WriteQueue::failed, m_status, &QLabel::setText);
    showState();
}

SummariesPane::~SummariesPane()
{
    save();
}

void SummariesPane::showEvent(QShowEvent*)
{
    if (!m_job.isRunning())
        load();
}

void SummariesPane::hideEvent(QHideEvent*)
{
    save();
}

void SummariesPane::load()
{
    const QString folder = m_memory.folder();
    const Investigation* investigation = m_document.investigation();
    const bool isInvestigated = investigation && investigation->bug().sources().folder() == folder;
    m_job.start(
        [folder, sources = isInvestigated ? investigation->bug().sharedSources() : m_sources,
         results = isInvestigated ? m_document.results() : nullptr, subjects = m_subjects](const Task& task) mutable {
            if (!sources)
                sources = std::make_shared<const SourceIndex>(folder, task);
            if (subjects.empty())
                subjects = subjectsOf(*sources, results.get(), task);
            const StaticMemory summaries(*sources);
            return std::tuple(sources, subjects, summaries.summariesOf(subjects, task), summaries.problems());
        },
        [this](auto loaded) {
            QStringList problems;
            std::tie(m_sources, m_subjects, m_summaries, problems) = std::move(loaded);
            if (!problems.isEmpty())
                m_status->setText(firstFew(problems));
            if (!m_brief->isModified() && !m_detail->document()->isModified())
                showSummary(std::max(m_shown, 0));
            refill();
        });
}

void SummariesPane::refill()
{
    m_listed.clear();
    QList<RowsModel::Row> rows;
    const QIcon warning = themedIcon("warning", colours::warning);
    for (int index = 0; index < int(m_subjects.size()); ++index) {
        const Summary& summary = m_summaries[index];
        const RowsModel::Row row{m_subjects[index].file ? m_subjects[index]->name : tr("The project"),
                                 describeOrigin(summary) + " · " + summary.brief, summary.isStale ? warning : QIcon()};
        if ((row.title + ' ' + row.detail).contains(m_filter->text().trimmed(), Qt::CaseInsensitive)) {
            m_listed.push_back(index);
            rows << row;
        }
    }
    m_rows->setRows(rows);
    m_list->setEmptyText(m_subjects.empty() ? tr("Reading the project…") : tr("No summary matches the filter."));
    const auto shown = std::ranges::find(m_listed, m_shown);
    m_list->showRow(shown == m_listed.end() ? -1 : int(shown - m_listed.begin()));
}

void SummariesPane::showSummary(int index)
{
    m_shown = index;
    const ClassRef subject = m_subjects[index];
    const Summary summary = m_unsaved.value(index, m_summaries[index]);
    m_title->setText(subject.file ? subject->name + " · " + subject.file->path : tr("The project"));
    m_origin->setText(
        std::array{tr("Built in, from the doc comments and signatures."),
                   tr("Written by the model %1.").arg(summary.model), tr("Edited by hand.")}[summary.origin] +
        (summary.isStale ? ' ' + tr("The source has changed since. Check it, and save it again.") : QString()));
    m_brief->setText(summary.brief);
    m_brief->setCursorPosition(0);
    m_detail->setPlainText(summary.detail);
    m_detail->document()->setModified(false);
    showState();
}

void SummariesPane::showState()
{
    const Summary summary = m_shown < 0 ? Summary() : m_summaries[m_shown];
    const bool isEdited = summary.origin == Summary::Edited;
    const bool mayAsk = m_shown >= 0 && !m_job.isRunning() && !m_start;
    m_brief->setEnabled(m_shown >= 0);
    m_detail->setEnabled(m_shown >= 0);
    m_save->setEnabled(m_brief->isModified() || m_detail->document()->isModified() || (isEdited && summary.isStale) ||
                       m_unsaved.contains(m_shown));
    m_revert->setVisible(isEdited);
    m_writeOne->setEnabled(mayAsk && !isEdited);
    m_writeAll->setEnabled(mayAsk);
    m_confirm->setVisible(bool(m_start));
    m_cancel->setVisible(m_start || (m_job.isRunning() && !m_status->text().isEmpty()));
}

void SummariesPane::save()
{
    if (m_shown < 0 || (!m_brief->isModified() && !m_detail->document()->isModified()))
        return;
    m_brief->setModified(false);
    m_detail->document()->setModified(false);
    change(Summary{m_brief->text(), m_detail->toPlainText(), Summary::Edited, {}, m_summaries[m_shown].sourceHash});
}

void SummariesPane::change(const std::optional<Summary>& edited)
{
    if (edited)
        m_unsaved[m_shown] = *edited;
    m_writes.add(
        [sources = m_sources, subject = m_subjects[m_shown], edited] {
            StaticMemory summaries(*sources);
            if (edited)
                summaries.saveEdited(subject, *edited);
            else
                summaries.removeEdited(subject);
            return summaries.summaryOf(subject);
        },
        [this, sources = m_sources, index = m_shown](const Summary& now) {
            if (sources != m_sources || m_summaries.empty())
                return;
            m_unsaved.remove(index);
            m_summaries[index] = now;
            m_status->clear();
            if (index == m_shown && !m_brief->isModified() && !m_detail->document()->isModified())
                showSummary(index);
            refill();
        });
}

const Profile* SummariesPane::profile() const
{
    return m_modelAccess.profileOf(m_document.investigation());
}

void SummariesPane::estimate(std::vector<ClassRef> subjects, bool redoes)
{
    if (!profile())
        return m_status->setText(tr("Choose a model as the engine first."));
    m_job.start(
        [sources = m_sources, subjects, redoes, profile = *profile()](const Task& task) {
            const StaticMemory summaries(*sources);
            const Summarizer summarizer(summaries, subjects, redoes, task);
            return std::pair(summarizer.estimate(profile, task), summarizer.firstPrompt(task));
        },
        [this, subjects, redoes](const auto& plan) {
            if (plan.first.requests == 0)
                return m_status->setText(tr("Every summary is up to date."));
            if (subjects.size() == 1)
                return write(subjects, redoes, plan.second);
            m_status->setText(tr("This will take %1.").arg(describe(plan.first, 0)));
            m_start = [this, subjects, redoes, sample = plan.second] { write(subjects, redoes, sample); };
        });
}

void SummariesPane::write(const std::vector<ClassRef>& subjects, bool redoes, const QString& sample)
{
    if (!profile())
        return;
    m_connection.open(
        {*profile(), m_sources->folder(), [sample](const Task&) { return sample; }},
        [this, sources = m_sources, subjects, redoes](const std::shared_ptr<Conversation>& conversation) {
            m_status->setText(tr("The model is writing…"));
            conversation->setRefreshing(redoes);
            m_job.start(
                [sources, subjects, redoes, conversation](const Task& task) {
                    const StaticMemory summaries(*sources);
                    const int written = Summarizer(summaries, subjects, redoes, task).run(*conversation, task);
                    return std::pair(written, conversation->takeTranscript());
                },
                [this](const auto& done) {
                    const auto& [written, transcript] = done;
                    const Exchange* awaited = transcript.awaited();
                    m_status->setText(
                        awaited ? tr("Prompts await their replies in %1. Then do this again.")
                                      .arg(folderOf(awaited->replyFile))
                                : tr("Wrote %1: %2.")
                                          .arg(grouped(written), describe(transcript.usage(), transcript.seconds)) +
                                      ' ' + transcript.problems().value(0));
                    load();
                });
        });
}

} // namespace faultline
