#include "teaching/HomeworkPage.h"

#include "common/ItemList.h"
#include "common/Widgets.h"
#include "session/HomeworkDocument.h"
#include "stages/FailurePage.h"
#include "stages/ReasonsPage.h"
#include "teaching/HomeworkBar.h"
#include "teaching/PickPane.h"
#include "triage/SourcePreview.h"
#include "triage/SuspectListModel.h"
#include "triage/TestListModel.h"

#include <QComboBox>
#include <QSplitter>

namespace faultline {

HomeworkPage::HomeworkPage(HomeworkDocument& document)
    : m_document(document), m_failures(new TestListModel(this)),
      m_failureList(new ItemList("exerciseFailures", tr("Failing tests"), ItemList::ThreeLines)),
      m_suspects(new SuspectListModel(this)), m_suspectList(new ItemList("exerciseSuspects", tr("Suspects"))),
      m_files(new QComboBox), m_source(new SourcePreview), m_pick(new PickPane(document, *m_source)),
      m_failure(new LinkedText("exerciseFailure")), m_help(new LinkedText("exerciseHelp"))
{
    m_failureList->setModel(m_failures);
    m_suspectList->setModel(m_suspects);
    m_source->setObjectName("exerciseSource");
    m_files->setObjectName("exerciseFile");
    m_files->setAccessibleName(tr("File"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_failure->setAccessibleName(tr("The failure"));
    m_help->setAccessibleName(tr("Hints"));
    const auto heading = [](const QString& text) { return row({plainLabel(text, "heading")}, {10, 10, 8, 10}); };
    m_ranking = widgetWith(column({heading(tr("Suspect lines, by chance of the bug")), m_suspectList}, {}, 0));
    auto* splitter = thinSplitter();
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(widgetWith(column({heading(tr("Failures")), {m_failureList, 1}, {m_ranking, 2}}, {}, 0)));
    splitter->addWidget(widgetWith(column({row({{m_files, 1}}, {10, 5, 8, 5}), {m_source, 1}, m_pick}, {}, 0)));
    splitter->addWidget(widgetWith(column({{m_failure, 1}, makeHints(), {m_help, 1}}, {}, 0)));
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({300, 600, 300});
    setLayout(column({new HomeworkBar(document), {splitter, 1}}, {}, 0));
    passFocus(this, m_source);

    connect(&document, &HomeworkDocument::exerciseChanged, this, &HomeworkPage::showExercise);
    connect(m_failureList, &ItemList::rowChosen, this, [this](int row) { showFailure(m_failures->testAt(row)); });
    connect(m_suspectList, &ItemList::rowChosen, this, [this](int row) { goTo(m_suspects->suspectAt(row).place()); });
    connect(m_files, &QComboBox::activated, this, [this] { goTo({m_files->currentData().toString(), 1}); });
    connect(m_source, &SourcePreview::lineChosen, this, &HomeworkPage::explain);
    connect(m_failure, &LinkedText::followed, this, &HomeworkPage::follow);
    connect(m_help, &LinkedText::followed, this, &HomeworkPage::follow);
    connect(m_pick, &PickPane::placeRequested, this, &HomeworkPage::goTo);
    connect(m_pick, &PickPane::solutionRequested, this, [this] {
        m_showsSolution = true;
        goTo(m_document.solution()->place());
    });
}

QWidget* HomeworkPage::makeHints()
{
    QLabel* note = wrappedLabel(tr("Hints. Your hand-in says which you have opened."), "dim");
    QBoxLayout* layout = column({note}, headerMargins, 4);
    QWidget* hints = widgetWith(layout);
    for (const Aid aid : aidsWithIds(aidIds)) {
        auto* open = new QPushButton(nameOf(aid));
        open->setObjectName("hint-" + aidIds[int(aid)]);
        layout->addWidget(open);
        connect(open, &QPushButton::clicked, this, [this, aid] {
            HandIn::Answer answer = m_document.answer();
            answer.hintsOpened << aid;
            m_document.setAnswer(answer);
            showAids();
        });
        for (const auto changed : {&HomeworkDocument::exerciseChanged, &HomeworkDocument::answerChanged}) {
            connect(&m_document, changed, open, [this, open, hints, aid] {
                const QList<Aid>& offered = m_document.homework().hints;
                open->setVisible(offered.contains(aid) && !m_document.shows(aid));
                hints->setVisible(!std::ranges::all_of(offered, [this](Aid each) { return m_document.shows(each); }));
            });
        }
    }
    return hints;
}

void HomeworkPage::showExercise()
{
    const auto& results = m_document.results();
    m_showsSolution = false;
    m_files->clear();
    m_failure->setPage({});
    m_failures->setTests(nullptr, {});
    showAids();
    if (!results)
        return;
    const Bug& bug = results->bug();
    for (const QString& path : bug.sources().paths())
        m_files->addItem(path, path);
    m_failures->setTests(&bug, bug.evidence().failingTests());
    goTo({bug.sources().paths().value(0), 1});
    if (m_failures->rowCount() > 0)
        showFailure(m_failures->testAt(0));
    goTo(m_document.answer().pick);
}

void HomeworkPage::showAids()
{
    constexpr size_t suspectsListed = 50;
    const bool showsRanking = m_document.shows(Aid::Ranking);
    m_ranking->setVisible(showsRanking);
    m_suspects->setSuspects(showsRanking ? m_document.results() : nullptr,
                            {.level = Level::Line, .leaders = suspectsListed});
    m_source->setResults(m_document.results(), m_document.shows(Aid::Heat));
    explain();
}

void HomeworkPage::showFailure(int test)
{
    const Bug& bug = m_document.results()->bug();
    RichText page;
    describeTest(page, bug, test);
    if (const Symptom* symptom = bug.symptomOf(test)) {
        describePlaces(page, *symptom);
        goTo(placeOfFailure(*symptom));
    }
    m_failure->setPage(page);
    m_failureList->showRow(m_failures->rowOf(test));
}

void HomeworkPage::follow(const Link& link)
{
    if (link.test >= 0)
        showFailure(link.test);
    else
        goTo(link.location);
}

void HomeworkPage::goTo(const Location& place)
{
    if (!m_document.results() || !m_document.results()->bug().sources().contains(place.file))
        return;
    m_files->setCurrentIndex(m_files->findData(place.file));
    m_source->showPlace(place);
    explain();
}

void HomeworkPage::explain()
{
    m_pick->followSource();
    const auto& results = m_document.results();
    RichText page;
    if (results && m_document.solution()) {
        const Location fault = m_document.solution()->place();
        const SourceFile* file = results->bug().sources().loadedFile(fault.file);
        if (m_showsSolution) {
            page.heading(tr("The answer"));
            page.link(linkTo(fault));
            if (const QString& text = m_document.solution()->explanation; text.contains("\n@@ "))
                page.changedLines(text);
            else
                page.paragraph(text);
        } else if (file && m_document.shows(Aid::Method)) {
            const MethodRef method{file, file->methodAt(fault.line)};
            page.paragraph(tr("The fault is in this method:"), {{method.qualifiedName(), {fault.file, method->line}}});
        } else if (m_document.shows(Aid::File)) {
            page.paragraph(tr("The fault is in this file:"), {{fault.file, {fault.file, 1}}});
        }
    }
    const Suspect* suspect = results ? results->suspectAt(m_source->place(), Level::Line) : nullptr;
    m_suspectList->markRow(m_suspects->rowOf(suspect));
    if (suspect && m_document.shows(Aid::Reasons))
        describeReasons(page, *results, *suspect, tr("Why line %1 may be at fault").arg(suspect->focusLine));
    else if (results && m_document.shows(Aid::Reasons))
        page.note(tr("Click a line that a failing test ran to see what speaks for it."));
    m_help->setPage(page);
    m_help->setVisible(m_showsSolution || std::ranges::any_of(std::array{Aid::Reasons, Aid::File, Aid::Method},
                                                              [this](Aid aid) { return m_document.shows(aid); }));
}

} // namespace faultline
