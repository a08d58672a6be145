#include "exports/ExerciseDialog.h"

#include "common/Widgets.h"
#include "session/InvestigationDocument.h"
#include "support/Tr.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace faultline {

void askForExercise(InvestigationDocument& document, QWidget* parent, const std::function<void()>& then)
{
    QDialog* dialog = newDialog(Tr::tr("Save as an Exercise"), parent);
    QBoxLayout* layout = column({}, {12, 12, 12, 12});
    const auto addField = [&](const char* name, const QString& title, const QString& text) {
        auto* field = new QPlainTextEdit(text);
        field->setObjectName(name);
        field->setTabChangesFocus(true);
        QLabel* label = plainLabel(title);
        label->setBuddy(field);
        layout->addWidget(label);
        layout->addWidget(field);
        return field;
    };
    const Exercise known = document.notes().exercise;
    const Location place = document.selection().location();
    QPlainTextEdit* task = addField("exerciseTask", Tr::tr("The &task, shown when the file is opened"), known.task);
    QPlainTextEdit* answer =
        addField("exerciseAnswer", Tr::tr("The &answer, hidden until it is revealed"), known.answer);
    auto* marksLine =
        new QCheckBox(Tr::tr("The fault is at the selected line, %1").arg(linkTo(place).text.replace('&', "&&")));
    marksLine->setObjectName("exerciseLine");
    marksLine->setChecked(place.isValid() && (known.isEmpty() || known.fault == place));
    marksLine->setEnabled(place.isValid());
    QDialogButtonBox* buttons = buttonsOf(dialog, QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    layout->addLayout(column({marksLine,
                              wrappedLabel(Tr::tr("The answer is hidden, not locked; Teaching ▸ Make Homework can "
                                                  "leave it out. Your notes and verdicts go with the file. Which "
                                                  "lines you changed, and what Pinpoint found, do not."),
                                           "dim"),
                              buttons}));
    dialog->setLayout(layout);
    dialog->resize(560, 420);
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &document] {
        Notes notes = document.notes();
        notes.exercise = {task->toPlainText().trimmed(), answer->toPlainText().trimmed(), known.fault};
        if (marksLine->isChecked())
            notes.exercise.fault = place;
        else if (known.fault == place)
            notes.exercise.fault = {};
        document.setNotes(notes);
        then();
    });
    dialog->open();
}

} // namespace faultline
