#include "triage/NotesPane.h"

#include "common/Widgets.h"
#include "session/Session.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace faultline {

NotesPane::NotesPane(Session& session)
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

    const auto show = [&session, line, text] {
        const Location& place = session.selection().location();
        line->setEnabled(place.isValid());
        line->setPlaceholderText(tr("A note on line %1").arg(place.line));
        if (const QString note = session.notes().atLines.value(place); note != line->text())
            line->setText(note);
        if (const QSignalBlocker notAnEdit(text); session.notes().text != text->toPlainText())
            text->setPlainText(session.notes().text);
    };
    connect(&session, &Session::notesChanged, this, show);
    connect(&session.selection(), &Selection::locationChanged, this, show);
    connect(line, &QLineEdit::textEdited, this, [&session](const QString& note) {
        Notes notes = session.notes();
        if (note.isEmpty())
            notes.atLines.remove(session.selection().location());
        else
            notes.atLines[session.selection().location()] = note;
        session.setNotes(notes);
    });
    connect(text, &QPlainTextEdit::textChanged, this, [&session, text] {
        Notes notes = session.notes();
        notes.text = text->toPlainText();
        session.setNotes(notes);
    });
}

} // namespace faultline
