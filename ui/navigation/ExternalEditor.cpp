#include "navigation/ExternalEditor.h"

#include "session/InvestigationDocument.h"
#include "session/WorkStatus.h"
#include "support/Tr.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace faultline {

namespace {

constexpr auto settingsKey = "editor1/command";

/// Those that are installed first.
QStringList usualCommands()
{
    QStringList commands = {"code -g %f:%l",           "codium -g %f:%l", "idea --line %l %f", "pycharm --line %l %f",
                            "qtcreator -client %f:%l", "kate -l %l %f",   "subl %f:%l",        "zed %f:%l",
                            "emacsclient -n +%l %f",   "gvim +%l %f",     "gedit +%l %f"};
    std::stable_partition(commands.begin(), commands.end(), [](const QString& command) {
        return !QStandardPaths::findExecutable(command.section(' ', 0, 0)).isEmpty();
    });
    return commands;
}

} // namespace

void chooseEditor(QWidget* parent, const std::function<void()>& then)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Editor"));
    dialog->setLabelText(Tr::tr("The command that opens your editor, with %f for the file and %l for the line:"));
    dialog->setComboBoxItems(usualCommands());
    dialog->setComboBoxEditable(true);
    dialog->setTextValue(QSettings().value(settingsKey, dialog->comboBoxItems().first()).toString());
    QObject::connect(dialog, &QInputDialog::textValueSelected, parent, [then](const QString& command) {
        QSettings().setValue(settingsKey, command.trimmed());
        if (then && !command.trimmed().isEmpty())
            then();
    });
    dialog->open();
}

void openInEditor(InvestigationDocument& document, WorkStatus& status, QWidget* parent)
{
    const Location place = document.selection().location();
    const SourceIndex& sources = document.investigation()->bug().sources();
    const QFileInfo file(sources.folder() + '/' + place.file);
    if (!file.isFile() || !file.canonicalFilePath().startsWith(QFileInfo(sources.folder()).canonicalFilePath() + '/'))
        return Q_EMIT status.failed(Tr::tr("%1 is not in the project's folder.").arg(place.file));
    const QString command = QSettings().value(settingsKey).toString();
    // Split first, and no shell: a file's name stays one argument whatever it holds.
    QStringList words = QProcess::splitCommand(command.contains("%f") ? command : command + " %f");
    if (words.size() < 2)
        return chooseEditor(parent, [&document, &status, parent] { openInEditor(document, status, parent); });
    const QString program = words.takeFirst();
    words.replaceInStrings("%l", QString::number(place.line)).replaceInStrings("%f", file.absoluteFilePath());
    if (!QProcess::startDetached(program, words))
        Q_EMIT status.failed(
            Tr::tr("%1 could not be started. Change the command with Go > Choose the Editor.").arg(program));
}

} // namespace faultline
