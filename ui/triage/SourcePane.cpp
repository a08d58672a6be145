#include "triage/SourcePane.h"

#include "common/Backticks.h"
#include "common/Legend.h"
#include "common/Widgets.h"
#include "investigation/saving/ReceivedFolder.h"
#include "session/EditController.h"
#include "session/InvestigationDocument.h"
#include "source/SourceView.h"
#include "stages/pinpoint/ClueText.h"
#include "stages/pinpoint/ValueText.h"
#include "triage/EditBar.h"
#include "triage/FindBar.h"
#include "triage/HeatMarks.h"

#include <QScopedValueRollback>
#include <QStackedWidget>

namespace faultline {

SourcePane::SourcePane(InvestigationDocument& document, EditController& edits)
    : m_document(document), m_path(new ElidedLabel("heading")),
      m_editedNote(plainLabel(tr("Edited since the tests failed"), "dim")), m_edit(button(tr("Edit"), "editSource")),
      m_stack(new QStackedWidget), m_view(new SourceView), m_find(new FindBar(m_view)),
      m_editBar(new EditBar(edits, m_view)), m_legend(new Legend), m_message(wrappedLabel({}, "dim")),
      m_locate(new QPushButton(tr("Locate the Project…")))
{
    setObjectName("sourcePane");
    m_path->setObjectName("sourcePath");
    m_message->setObjectName("sourceMessage");
    m_message->setAlignment(Qt::AlignCenter);
    m_stack->addWidget(widgetWith(column({{m_view, 1}, m_legend}, {}, 0)));
    m_stack->addWidget(
        widgetWith(column({nullptr, m_message, row({nullptr, m_locate, nullptr}), nullptr}, {24, 0, 24, 0}, 12)));
    m_editedNote->setObjectName("editedOnDisk");
    m_editedNote->hide();
    m_edit->setToolTip(tr("Type a change, and try it against the tests (F2)"));
    setLayout(
        column({row({{m_path, 1}, m_editedNote, m_edit}, {10, 3, 8, 3}, 10), m_editBar, m_find, {m_stack, 1}}, {}, 0));
    passFocus(this, m_view);

    connect(&document, &InvestigationDocument::opened, this, [this] {
        m_loading.cancel();
        m_file = nullptr;
    });
    connect(&document, &InvestigationDocument::resultsChanged, this, &SourcePane::showMarks);
    connect(&document.selection(), &Selection::shownTestsChanged, this, &SourcePane::showMarks);
    connect(&document, &InvestigationDocument::notesChanged, this, [this, shown = QMap<Location, QString>()]() mutable {
        if (shown == m_document.notes().atLines)
            return;
        shown = m_document.notes().atLines;
        showMarks();
    });
    connect(&document.selection(), &Selection::locationChanged, this, &SourcePane::followSelection);
    connect(m_view, &SourceView::lineChosen, this, [this](int line) {
        if (!m_file || m_editBar->isEditing())
            return;
        // A line that is new leads to an old one, to which the caret must not jump.
        const QScopedValueRollback moving(m_isCaretLeading, true);
        m_document.selection().moveTo({m_file->path, m_onDisk.lines().earlier(line)});
        Q_EMIT placeShown();
    });
    connect(&document.selection(), &Selection::shownCallChanged, this, &SourcePane::showMarks);
    connect(&m_onDisk, &FileOnDisk::changed, this, [this] {
        // It is again as it was when the tests failed.
        if (!m_onDisk.isEdited())
            m_document.setMendedTests({});
        showText();
    });
    connect(m_edit, &QPushButton::clicked, this, &SourcePane::startEditing);
    connect(m_editBar, &EditBar::ended, this, [this] {
        m_file = nullptr;
        followSelection();
    });
    connect(&edits, &EditController::stateChanged, this, [this, &edits] { m_edit->setEnabled(edits.canTry()); });
    connect(m_locate, &QPushButton::clicked, this, &SourcePane::locateRequested);
    connect(&m_loading, &Job::failed, this, [this](const QString& message) { showMessage(message, false); });
}

void SourcePane::followSelection()
{
    // What the user has typed stays until they are done with it.
    if (m_editBar->isEditing() || m_isCaretLeading)
        return;
    const Location location = m_document.selection().location();
    m_path->setText(location.file);
    m_path->setToolTip(plainToolTip(location.file));
    if (!location.isValid())
        return showMessage(tr("Choose a suspect, a failure or a file in the heatmap to see its source."), false);
    const SourceFile* file = m_document.investigation()->bug().sources().loadedFile(location.file);
    if (!file) {
        m_loading.start([investigation = *m_document.investigation(),
                         location](const Task&) { return &investigation.bug().sources().file(location.file); },
                        [this](const SourceFile*) { followSelection(); });
        return;
    }
    if (!file->problem.isEmpty())
        return showMessage(file->problem, true);
    m_stack->setCurrentIndex(0);
    m_edit->show();
    if (file != m_file) {
        m_file = file;
        // A stored investigation shows such a file as it was.
        const bool stays =
            isReceived(m_document.projectFolder()) || m_document.opening().changedFiles.contains(file->path);
        m_onDisk.follow(stays ? QString() : m_document.projectFolder() + '/' + file->path, file->text);
        showText();
    }
    m_view->showLine(m_onDisk.lines().later(location.line));
    Q_EMIT placeShown();
}

void SourcePane::showText()
{
    if (!m_file || m_editBar->isEditing())
        return;
    m_view->setSource(m_file->path, QString::fromUtf8(m_onDisk.text()));
    m_editedNote->setVisible(m_onDisk.isEdited());
    showMarks();
    m_view->showLine(m_onDisk.lines().later(m_document.selection().location().line));
    Q_EMIT placeShown();
}

Location SourcePane::shownPlace() const
{
    return m_file && m_stack->currentIndex() == 0 ? Location{m_file->path, m_view->currentLine()} : Location();
}

void SourcePane::startEditing()
{
    if (!m_edit->isEnabled() || !m_edit->isVisible())
        return;
    m_edit->hide();
    m_editBar->start(m_file->path, m_onDisk.text());
}

void SourcePane::setMarks(std::vector<LineMark> marks)
{
    const LineMap& lines = m_onDisk.lines();
    if (m_onDisk.isEdited()) {
        std::erase_if(marks, [&](const LineMark& mark) { return !lines.isKept(mark.line); });
        for (LineMark& mark : marks)
            mark.line = lines.later(mark.line);
    }
    m_view->setMarks(std::move(marks));
}

void SourcePane::openFind()
{
    m_find->open();
}

void SourcePane::showTestLines()
{
    const auto [test, other] = m_document.selection().shownTests();
    const Evidence& evidence = m_document.investigation()->wholeRun().evidence();
    std::vector<LineMark> marks;
    for (const auto& [line, id] : evidence.spectrum.lines.linesOf(m_file->path).asKeyValueRange()) {
        const bool byTest = evidence.spectrum.rows[test].contains(id);
        const bool byOther = other >= 0 && evidence.spectrum.rows[other].contains(id);
        if (byTest == byOther)
            marks.push_back({line, byTest ? LineMark::Cleared : LineMark::NotRun});
        else
            marks.push_back({line, byTest ? LineMark::ChosenTest : LineMark::OtherTest, 0,
                             other < 0 ? ""
                             : byTest  ? "+"
                                       : "−"});
    }
    setMarks(std::move(marks));
    if (other < 0)
        m_legend->setKey(
            {.swatches = {{Legend::ChosenTest, tr("Run by this test")}, {Legend::NotRun, tr("Not by this test")}}});
    else
        m_legend->setKey({.swatches = {{Legend::ChosenTest, tr("+ This test only")},
                                       {Legend::OtherTest, tr("− The passing one only")},
                                       {Legend::Cleared, tr("Both")},
                                       {Legend::NotRun, tr("Neither")}}});
}

void SourcePane::showMessage(const QString& message, bool offersToLocate)
{
    m_message->setText(message);
    m_locate->setVisible(offersToLocate);
    m_stack->setCurrentIndex(1);
    m_edit->hide();
    m_editedNote->hide();
    Q_EMIT placeShown();
}

void SourcePane::showMarks()
{
    if (m_editBar->isEditing())
        return;
    const auto results = m_document.results();
    if (!m_file || !results)
        return m_view->setMarks({});
    if (m_document.selection().shownTests().test >= 0)
        return showTestLines();
    std::vector<LineMark> marks = heatMarksOf(*results, *m_file);
    const auto isInFile = [this](int line) { return line > 0 && line <= m_file->lineCount; };
    const QList<int> changed = results->changes.lines.value(m_file->path);
    for (const int line : changed) {
        if (isInFile(line))
            marks[line - 1].isChanged = true;
    }
    const Clues* clues = m_document.investigation()->clues();
    QMap<int, QStringList> notes = clues ? marginNotes(*clues, m_file->path) : QMap<int, QStringList>();
    for (QStringList& texts : notes)
        std::ranges::transform(texts, texts.begin(), withQuotedCode);
    if (const std::optional<int> call = m_document.selection().shownCall(); clues && call) {
        const QMap<int, QStringList> values = valueNotes(clues->values, *call, m_file->path);
        for (const auto& [line, texts] : values.asKeyValueRange())
            notes[line] = texts + notes[line];
    }
    for (const auto& [place, note] : m_document.notes().atLines.asKeyValueRange()) {
        if (place.file == m_file->path)
            notes[place.line].prepend(tr("Note: %1").arg(note));
    }
    for (const auto& [line, texts] : notes.asKeyValueRange()) {
        if (isInFile(line))
            marks[line - 1].notes = texts;
    }
    setMarks(std::move(marks));
    Legend::Key key = keyOfHeatMarks(*results);
    if (!changed.isEmpty())
        key.swatches.emplaceBack(Legend::Changed, tr("Changed"));
    m_legend->setKey(key);
}

} // namespace faultline
