#pragma once

#include "source/LineMark.h"

#include <QTimer>
#include <QWidget>

class QsciLexer;
class QsciScintilla;

namespace faultline {

class OverviewStrip;

/// Source with a heat gutter, scores and an overview strip. Lines count from 1.
class SourceView : public QWidget {
    Q_OBJECT

public:
    explicit SourceView(QWidget* parent = nullptr);
    ~SourceView() override;

    void setSource(const QString& fileName, const QString& text);
    /// It is read-only until this is asked for.
    void setEditable(bool isEditable);
    QString text() const;
    void setMarks(std::vector<LineMark> marks);
    /// Moves the caret, and scrolls if the line is out of sight. Emits nothing.
    void showLine(int line);
    int currentLine() const;
    /// Selects the next match (1), the one before (-1), or the first from the present one on (0). It wraps around.
    bool find(const QString& text, int direction);
    QString selectedText() const;
    /// What the gutter shows for the line.
    LineMark::State stateOf(int line) const;
    bool showsChange(int line) const;
    QString notesAt(int line) const;

Q_SIGNALS:
    /// The user moved to another line.
    void lineChosen(int line);
    void typedIn();

protected:
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void applyLexer();
    void applyColours();
    void applyMarks();
    void addMarks();
    void applyNotes();
    void scrollToCaret();

    QsciScintilla* m_editor;
    OverviewStrip* m_strip;
    std::unique_ptr<QsciLexer> m_lexer;
    QString m_fileName;
    std::vector<LineMark> m_marks;
    size_t m_marksAdded = 0;
    QTimer m_moreMarks;
    /// Counted from 0.
    QList<int> m_scoredLines;
    QList<int> m_notedLines;
    int m_line = 0;
    QColor m_paper;
    QFont m_font;
};

} // namespace faultline
