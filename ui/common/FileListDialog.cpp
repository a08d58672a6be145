#include "common/FileListDialog.h"

#include "common/Widgets.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QDialog>
#include <QPlainTextEdit>
#include <QPushButton>

namespace faultline {

QDialog* showFileList(const OutgoingFiles& files, const QString& title, const QString& acceptText, QWidget* parent)
{
    QDialog* dialog = newDialog(title, parent);
    const QString heading = Tr::tr("%n file(s) of the project will go with it", nullptr, int(files.included.size()));
    QPlainTextEdit* list = textViewer("includedFiles", heading);
    list->setPlainText(files.included.join('\n'));
    QLabel* ignored = wrappedLabel(
        Tr::tr("Git ignores these files, so they stay here: %1.").arg(firstFew(files.ignored, 8)), "notice");
    ignored->setObjectName("ignoredFiles");
    QPushButton* cancel = button(Tr::tr("Cancel"), "cancelFileList");
    QPushButton* accept = primaryButton(acceptText, "acceptFileList");
    accept->setDefault(true);
    dialog->setLayout(
        column({plainLabel(heading, "heading"),
                wrappedLabel(Tr::tr("They go whole, with the tests' names and the failures' text."), "dim"),
                {list, 1},
                ignored,
                row({nullptr, cancel, accept})},
               {16, 16, 16, 16}, 10));
    ignored->setVisible(!files.ignored.isEmpty());
    accept->setFocus();
    QObject::connect(cancel, &QPushButton::clicked, dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->resize(560, 420);
    dialog->open();
    return dialog;
}

} // namespace faultline
