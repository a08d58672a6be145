#include "profiles/ConsentDialog.h"

#include "common/Widgets.h"
#include "support/Tr.h"

#include <QDialog>

namespace faultline {

void askConsent(const Profile& profile, const QString& sample, const std::function<void(bool)>& answer, QWidget* parent)
{
    QDialog* dialog = newDialog(Tr::tr("Send Code to a Remote Model?"), parent);
    QLabel* where = wrappedLabel(Tr::tr("Parts of this project would go to %1").arg(profile.destination()), "heading");
    where->setObjectName("consentWhere");
    QString what =
        Tr::tr("That is: the failing tests' code and output, the suspects' source and any other source that the model "
               "asks for, what Pinpoint has found with the recorded values, the start of the README, file names, "
               "summaries, and the project's approved memory; and, to learn from them, solved bugs with their fixes. "
               "Files that git ignores are never sent. Your answer is kept for this project and this host or command.");
    if (profile.url().scheme() == "http" && !isLoopback(profile.url()))
        what += ' ' + Tr::tr("This connection is not encrypted.");
    QPlainTextEdit* prompt = textViewer("consentSample", Tr::tr("A request, as it would be sent"));
    prompt->setPlainText(sample);
    QPushButton* refuse = button(Tr::tr("Do &Not Send"), "refuseConsent");
    QPushButton* accept = button(Tr::tr("&Send"), "giveConsent");
    refuse->setDefault(true);
    dialog->setLayout(column({where,
                              wrappedLabel(what),
                              plainLabel(Tr::tr("A request, as it would be sent"), "dim"),
                              {prompt, 1},
                              row({nullptr, refuse, accept})},
                             {16, 16, 16, 16}, 10));
    refuse->setFocus();
    QObject::connect(refuse, &QPushButton::clicked, dialog, [dialog, answer] {
        dialog->reject();
        answer(false);
    });
    QObject::connect(accept, &QPushButton::clicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, dialog, [answer] { answer(true); });
    dialog->resize(760, 600);
    dialog->open();
}

} // namespace faultline
