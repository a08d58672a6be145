#include "source/SourceView.h"

#include "source/Lexer.h"
#include "source/OverviewStrip.h"
#include "theme/Colours.h"

#include <QApplication>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <Qsci/qscicommandset.h>
#include <Qsci/qsciscintilla.h>

namespace faultline {
namespace {

using Editor = QsciScintilla;

enum Margin { NumberMargin, ScoreMargin, HeatMargin, ChangeMargin };

// Markers stay below 25, where Scintilla's fold markers begin, and styles above its reserved 32 to 39.
constexpr int heatSteps = 8;
enum Marker {
    FirstHeat = 0,
    FirstTint = heatSteps,
    ClearedMarker = 2 * heatSteps,
    NotRunMarker,
    OtherTestMarker,
    ChosenTestMarker,
    ChosenTestTint,
    ChangedMarker
};
enum Style { ScoreStyle = 40, HotScoreStyle, NoteStyle };

constexpr size_t marksAtOnce = 1500;
constexpr int heatMask = (1 << heatSteps) - 1;

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace

SourceView::SourceView(QWidget* parent) : QWidget(parent), m_editor(new Editor(this)), m_strip(new OverviewStrip(this))
{
    m_editor->setObjectName("sourceEditor");
    m_editor->setAccessibleName(tr("Source code"));
    m_editor->setUtf8(true);
    m_editor->setReadOnly(true);
    m_editor->setFrameShape(QFrame::NoFrame);
    m_editor->setTabWidth(4);
    m_editor->setAnnotationDisplay(Editor::AnnotationIndented);
    m_editor->setExtraAscent(1);
    m_editor->setExtraDescent(1);
    m_editor->setScrollWidthTracking(true);
    m_editor->setCaretLineVisible(true);
    m_editor->setCaretLineFrameWidth(1);
    m_editor->SendScintilla(Editor::SCI_SETCARETLINEVISIBLEALWAYS, 1);
    m_editor->SendScintilla(Editor::SCI_SETUNDOCOLLECTION, 0UL);
    // A jump far into a huge file would otherwise wait until all before it has its colours.
    m_editor->SendScintilla(Editor::SCI_SETIDLESTYLING, Editor::SC_IDLESTYLING_TOVISIBLE);
    m_editor->viewport()->installEventFilter(this);
    // The window uses these to retrace steps.
    for (const QKeyCombination key : {Qt::ALT | Qt::Key_Left, Qt::ALT | Qt::Key_Right}) {
        if (QsciCommand* command = m_editor->standardCommands()->boundTo(key.toCombined()))
            command->setKey(0);
    }

    m_editor->setMarginLineNumbers(NumberMargin, true);
    m_editor->setMarginType(ScoreMargin, Editor::TextMarginRightJustified);
    m_editor->setMarginMarkerMask(ScoreMargin, 0);
    m_editor->setMarginType(HeatMargin, Editor::SymbolMargin);
    m_editor->setMarginMarkerMask(HeatMargin, heatMask | 1 << ClearedMarker | 1 << NotRunMarker | 1 << OtherTestMarker |
                                                  1 << ChosenTestMarker);
    m_editor->setMarginWidth(HeatMargin, 12);
    m_editor->setMarginType(ChangeMargin, Editor::SymbolMargin);
    m_editor->setMarginMarkerMask(ChangeMargin, 1 << ChangedMarker);
    m_editor->markerDefine(Editor::RightTriangle, ChangedMarker);
    m_editor->SendScintilla(Editor::SCI_SETMARGINLEFT, 0, 6);
    for (int step = 0; step < heatSteps; ++step) {
        m_editor->markerDefine(Editor::FullRectangle, FirstHeat + step);
        m_editor->markerDefine(Editor::Background, FirstTint + step);
    }
    for (const Marker marker : {ClearedMarker, OtherTestMarker, ChosenTestMarker})
        m_editor->markerDefine(Editor::FullRectangle, marker);
    m_editor->markerDefine(Editor::Background, ChosenTestTint);
    m_editor->markerDefine(Editor::Circle, NotRunMarker);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_editor);
    layout->addWidget(m_strip);
    setFocusProxy(m_editor);
    applyLexer();

    connect(m_editor, &Editor::cursorPositionChanged, this, [this] {
        if (std::exchange(m_line, currentLine()) != currentLine())
            Q_EMIT lineChosen(m_line);
    });
    connect(m_editor, &Editor::SCN_PAINTED, this, [this] {
        m_strip->setVisibleLines(
            int(m_editor->SendScintilla(Editor::SCI_DOCLINEFROMVISIBLE, m_editor->firstVisibleLine())) + 1,
            int(m_editor->SendScintilla(Editor::SCI_LINESONSCREEN)));
    });
    connect(m_editor, &Editor::textChanged, this, [this] {
        if (!m_editor->isReadOnly())
            Q_EMIT typedIn();
    });
    m_moreMarks.setSingleShot(true);
    m_moreMarks.setInterval(1);
    connect(&m_moreMarks, &QTimer::timeout, this, &SourceView::addMarks);
    const auto choose = [this](int line) {
        showLine(line);
        Q_EMIT lineChosen(m_line);
    };
    connect(m_strip, &OverviewStrip::lineClicked, this, choose);
    connect(m_editor, &Editor::marginClicked, this, [choose](int, int index) { choose(index + 1); });
    for (const Margin margin : {NumberMargin, ScoreMargin, HeatMargin})
        m_editor->setMarginSensitivity(margin, true);
}

SourceView::~SourceView()
{
    m_editor->setLexer(nullptr);
}

void SourceView::setSource(const QString& fileName, const QString& text)
{
    m_fileName = fileName;
    m_marks.clear();
    // They go with the text.
    m_scoredLines.clear();
    m_notedLines.clear();
    m_line = 1;
    // A lexer attached after the text would style all of it at once.
    m_editor->setText({});
    applyLexer();
    m_editor->setText(text);
    m_editor->setScrollWidth(1);
    applyMarks();
}

void SourceView::setEditable(bool isEditable)
{
    m_editor->setReadOnly(!isEditable);
    m_editor->setEolMode(Editor::EolUnix);
    m_editor->setAutoIndent(true);
    m_editor->setIndentationsUseTabs(m_editor->text().contains("\n\t"));
    m_editor->SendScintilla(Editor::SCI_EMPTYUNDOBUFFER);
    m_editor->SendScintilla(Editor::SCI_SETUNDOCOLLECTION, isEditable);
}

QString SourceView::text() const
{
    return m_editor->text();
}

void SourceView::setMarks(std::vector<LineMark> marks)
{
    m_marks = std::move(marks);
    applyMarks();
}

void SourceView::showLine(int line)
{
    m_line = std::clamp(line, 1, m_editor->lines());
    scrollToCaret();
    if (currentLine() != m_line)
        m_editor->setCursorPosition(m_line - 1, 0);
}

void SourceView::scrollToCaret()
{
    const int first = m_editor->firstVisibleLine() + 1;
    const int shown = int(m_editor->SendScintilla(Editor::SCI_LINESONSCREEN));
    // Notes take rows of their own.
    const int row = int(m_editor->SendScintilla(Editor::SCI_VISIBLEFROMDOCLINE, m_line - 1)) + 1;
    // The line that the user has just clicked stays under the pointer; any other needs its context.
    const int margin = m_editor->hasFocus() && currentLine() == m_line ? 0 : shown / 5;
    if (row < first || row >= first + shown - margin)
        m_editor->setFirstVisibleLine(std::max(0, row - 1 - shown * 2 / 5));
}

int SourceView::currentLine() const
{
    int index = 0;
    int column = 0;
    m_editor->getCursorPosition(&index, &column);
    return index + 1;
}

bool SourceView::find(const QString& text, int direction)
{
    int line = -1;
    int column = -1;
    int endLine = -1;
    int endColumn = -1;
    if (direction <= 0)
        m_editor->getSelection(&line, &column, &endLine, &endColumn);
    return m_editor->findFirst(text, false, false, false, true, direction >= 0, line, column);
}

QString SourceView::selectedText() const
{
    return m_editor->selectedText();
}

LineMark::State SourceView::stateOf(int line) const
{
    const unsigned markers = m_editor->markersAtLine(line - 1);
    if (markers & heatMask)
        return LineMark::Suspect;
    if (markers & (1 << ChosenTestMarker | 1 << OtherTestMarker))
        return markers & 1 << ChosenTestMarker ? LineMark::ChosenTest : LineMark::OtherTest;
    if (markers & 1 << ClearedMarker)
        return LineMark::Cleared;
    return markers & 1 << NotRunMarker ? LineMark::NotRun : LineMark::NoData;
}

bool SourceView::showsChange(int line) const
{
    return m_editor->markersAtLine(line - 1) & 1 << ChangedMarker;
}

void SourceView::applyLexer()
{
    m_font = codeFont();
    m_paper = QApplication::palette().color(QPalette::Base);
    std::unique_ptr<QsciLexer> lexer = makeLexer(m_fileName);
    if (lexer) {
        lexer->setDefaultPaper(m_paper);
        lexer->setDefaultFont(codeFont());
        lexer->setPaper(m_paper);
        lexer->setFont(codeFont());
    }
    m_editor->setLexer(lexer.get());
    m_lexer = std::move(lexer);
    if (!m_lexer) {
        m_editor->setFont(codeFont());
        m_editor->setPaper(m_paper);
        m_editor->setColor(QApplication::palette().color(QPalette::Text));
    }
    // Changing the lexer resets every style, the margins' too.
    applyColours();
}

void SourceView::applyColours()
{
    const QPalette colours = QApplication::palette();
    m_editor->setMarginsFont(codeFont());
    m_editor->setMarginsBackgroundColor(m_paper);
    m_editor->setMarginsForegroundColor(colours::mix(colours::dimText(), m_paper, 0.2));
    m_editor->setCaretForegroundColor(colours.color(QPalette::Text));
    m_editor->setCaretLineBackgroundColor(colours::accent());
    m_editor->setSelectionBackgroundColor(colours.color(QPalette::Highlight));
    m_editor->resetSelectionForegroundColor();
    for (const Style style : {ScoreStyle, HotScoreStyle}) {
        m_editor->SendScintilla(Editor::SCI_STYLESETFONT, style, codeFont().family().toUtf8().constData());
        m_editor->SendScintilla(Editor::SCI_STYLESETSIZE, style, codeFont().pointSize() - 1);
        m_editor->SendScintilla(Editor::SCI_STYLESETBOLD, style, style == HotScoreStyle);
        m_editor->SendScintilla(Editor::SCI_STYLESETBACK, style, m_paper);
        m_editor->SendScintilla(Editor::SCI_STYLESETFORE, style,
                                style == HotScoreStyle ? colours.color(QPalette::Text) : colours::dimText());
    }
    m_editor->SendScintilla(Editor::SCI_STYLESETFONT, NoteStyle, QApplication::font().family().toUtf8().constData());
    m_editor->SendScintilla(Editor::SCI_STYLESETSIZE, NoteStyle, codeFont().pointSize());
    m_editor->SendScintilla(Editor::SCI_STYLESETBACK, NoteStyle, colours::mix(m_paper, colours::accent(), 0.12));
    m_editor->SendScintilla(Editor::SCI_STYLESETFORE, NoteStyle, colours.color(QPalette::Text));
    for (int step = 0; step < heatSteps; ++step) {
        const double level = step / (heatSteps - 1.0);
        m_editor->setMarkerBackgroundColor(colours::heat(level), FirstHeat + step);
        m_editor->setMarkerBackgroundColor(colours::mix(m_paper, colours::heat(0.6), 0.2 * level * level),
                                           FirstTint + step);
    }
    m_editor->setMarkerBackgroundColor(colours::cleared(), ClearedMarker);
    m_editor->setMarkerBackgroundColor(colours::passing(), OtherTestMarker);
    m_editor->setMarkerBackgroundColor(colours::coverage(1), ChosenTestMarker);
    m_editor->setMarkerBackgroundColor(colours::mix(m_paper, colours::coverage(1), 0.12), ChosenTestTint);
    m_editor->setMarkerBackgroundColor(colours::accent(), ChangedMarker);
    m_editor->setMarkerForegroundColor(colours::accent(), ChangedMarker);
    m_editor->setMarkerBackgroundColor(m_paper, NotRunMarker);
    m_editor->setMarkerForegroundColor(colours::dimText(), NotRunMarker);
}

void SourceView::applyMarks()
{
    m_editor->markerDeleteAll();
    for (const int index : std::exchange(m_scoredLines, {}))
        m_editor->clearMarginText(index);
    applyNotes();
    m_marksAdded = 0;
    addMarks();
    qsizetype longestScore = 0;
    for (const LineMark& mark : m_marks)
        longestScore = std::max(longestScore, mark.score.isEmpty() ? 0 : mark.score.size() + 2);
    m_editor->setMarginWidth(NumberMargin, QString::number(std::max(m_editor->lines(), 10)) + '0');
    m_editor->setMarginWidth(ScoreMargin, QString(longestScore, '0'));
    m_editor->setMarginWidth(ChangeMargin, std::ranges::any_of(m_marks, &LineMark::isChanged) ? 14 : 0);
    m_strip->setMarks(m_marks, m_editor->lines());
}

/// Each mark is a change to the editor, so those of a huge file are added between other events.
void SourceView::addMarks()
{
    const size_t end = std::min(m_marks.size(), m_marksAdded + marksAtOnce);
    for (; m_marksAdded < end; ++m_marksAdded) {
        const LineMark& mark = m_marks[m_marksAdded];
        const int index = mark.line - 1;
        if (index < 0 || index >= m_editor->lines())
            continue;
        if (mark.isChanged)
            m_editor->markerAdd(index, ChangedMarker);
        if (mark.state == LineMark::Suspect) {
            const int step = qRound(std::clamp(mark.heat, 0.0, 1.0) * (heatSteps - 1));
            m_editor->markerAdd(index, FirstHeat + step);
            m_editor->markerAdd(index, FirstTint + step);
        } else if (mark.state == LineMark::ChosenTest) {
            m_editor->markerAdd(index, ChosenTestMarker);
            m_editor->markerAdd(index, ChosenTestTint);
        } else if (mark.state == LineMark::OtherTest) {
            m_editor->markerAdd(index, OtherTestMarker);
        } else if (mark.state != LineMark::NoData) {
            m_editor->markerAdd(index, mark.state == LineMark::Cleared ? ClearedMarker : NotRunMarker);
        }
        if (!mark.score.isEmpty()) {
            m_editor->setMarginText(index, mark.score + ' ', mark.heat > 0.3 ? HotScoreStyle : ScoreStyle);
            m_scoredLines << index;
        }
    }
    if (end < m_marks.size())
        m_moreMarks.start();
}

/// Scintilla does not wrap them, so they are broken to fit the view.
void SourceView::applyNotes()
{
    // Typing moves them with their lines, so they stay as they are.
    if (!m_editor->isReadOnly())
        return;
    // Clearing all at once goes through every line of the file.
    for (const int index : std::exchange(m_notedLines, {}))
        m_editor->clearAnnotations(index);
    const QFontMetrics metrics(QApplication::font());
    for (const LineMark& mark : m_marks) {
        if (mark.notes.isEmpty())
            continue;
        const int indent = m_editor->indentation(mark.line - 1) * QFontMetrics(codeFont()).horizontalAdvance(' ');
        const int room = std::max(200, m_editor->viewport()->width() - 150 - indent);
        QStringList lines;
        for (const QString& note : mark.notes) {
            lines << "↑";
            for (const QString& word : note.split(' ')) {
                if (metrics.horizontalAdvance(lines.last() + ' ' + word) > room)
                    lines << "   ";
                lines.last() += ' ' + word;
            }
        }
        m_notedLines << mark.line - 1;
        m_editor->annotate(mark.line - 1, lines.join('\n'), NoteStyle);
    }
}

QString SourceView::notesAt(int line) const
{
    // QScintilla 2.14's own annotation() returns stray bytes.
    QByteArray text(m_editor->SendScintilla(Editor::SCI_ANNOTATIONGETTEXT, line - 1), '\0');
    m_editor->SendScintilla(Editor::SCI_ANNOTATIONGETTEXT, line - 1, static_cast<void*>(text.data()));
    return QString::fromUtf8(text).simplified();
}

void SourceView::changeEvent(QEvent* event)
{
    if ((event->type() == QEvent::PaletteChange && m_paper != QApplication::palette().color(QPalette::Base)) ||
        (event->type() == QEvent::FontChange && m_font != codeFont())) {
        applyLexer();
        applyMarks();
    }
    QWidget::changeEvent(event);
}

bool SourceView::eventFilter(QObject* watched, QEvent* event)
{
    // A line may be chosen before the view has its size.
    if (event->type() == QEvent::Resize && watched == m_editor->viewport()) {
        QMetaObject::invokeMethod(this, &SourceView::applyNotes, Qt::QueuedConnection);
        QMetaObject::invokeMethod(this, &SourceView::scrollToCaret, Qt::QueuedConnection);
    }
    return QWidget::eventFilter(watched, event);
}

} // namespace faultline
