#include "triage/NotesPane.h"

#include "common/Widgets.h"
#include "session/InvestigationDocument.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace faultline {

NotesPane::NotesPane(InvestigationDocument& document)
{
    auto* line = new QLineEdit;
    line->setObjectName("lineNote");
    line->setAccessibleName(tr("Note on the selected line"));
    auto* text = new QPlainTextEdit;
    text->setObjectName("notes");
    text->setAccessibleName(tr("Notes"));
    text->setPlaceholderText(tr("What you have found out. Notes are saved and exported with the investigation."));
    text->setTabChangesFocus(true);
    text->setMinimumHeight(2 * fontMetrics().lineSpacing());
    setLayout(column({line, text}, headerMargins));
    passFocus(this, line);

    const auto show = [&document, line, text] {
        const Location& place = document.selection().location();
        line->setEnabled(place.isValid());
        line->setPlaceholderText(tr("A note on line %1").arg(place.line));
        if (const QString note = document.notes().atLines.value(place); note != line->text())
            line->setText(note);
        if (const QSignalBlocker notAnEdit(text); document.notes().text != text->toPlainText())
            text->setPlainText(document.notes().text);
    };
    connect(&document, &InvestigationDocument::notesChanged, this, show);
    connect(&document.selection(), &Selection::locationChanged, this, show);
    connect(line, &QLineEdit::textEdited, this, [&document](const QString& note) {
        Notes notes = document.notes();
        if (note.isEmpty())
            notes.atLines.remove(document.selection().location());
        else
            notes.atLines[document.selection().location()] = note;
        document.setNotes(notes);
    });
    connect(text, &QPlainTextEdit::textChanged, this, [&document, text] {
        Notes notes = document.notes();
        notes.text = text->toPlainText();
        document.setNotes(notes);
    });
}

} // namespace faultline
