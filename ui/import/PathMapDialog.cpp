#include "import/PathMapDialog.h"

#include "bug/Bug.h"
#include "common/Browse.h"
#include "common/Widgets.h"
#include "source/CoveragePaths.h"
#include "support/Error.h"
#include "support/Text.h"
#include "support/Tr.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace faultline {
namespace {

QString withoutLastParts(const QString& path, int parts)
{
    return normalisedPrefix(path).section('/', 0, -1 - parts);
}

QWidget* rememberedRow(const QString& project, const QString& from, const QString& to,
                       const std::function<void()>& done)
{
    auto* label = new ElidedLabel;
    label->setText(Tr::tr("%1 → %2").arg(from.isEmpty() ? Tr::tr("relative paths") : from, to.isEmpty() ? "." : to));
    QPushButton* forget = button(Tr::tr("Forget"), "forgetPath");
    forget->setAutoDefault(false);
    QObject::connect(forget, &QPushButton::clicked, forget, [=] {
        forgetPath(project, from);
        done();
    });
    return widgetWith(row({{label, 1}, forget}));
}

} // namespace

void showPathMapDialog(const Bug& bug, QWidget* parent, const std::function<void()>& changed)
{
    const QString project = bug.sources().folder();
    const QStringList unmatched = unmatchedPaths(bug.evidence(), bug.sources());
    const PathMatcher::Match match = bug.sources().matcher().match(unmatched.value(0));
    auto* from = new QLineEdit(withoutLastParts(unmatched.value(0), match.sharedParts));
    from->setObjectName("mapFrom");
    from->setPlaceholderText(Tr::tr("Empty for all relative paths"));
    auto* to = new QComboBox;
    to->setObjectName("mapTo");
    to->setEditable(true);
    for (const QString& file : match.files.mid(0, 50))
        to->addItem(QDir::cleanPath("./" + withoutLastParts(file, match.sharedParts)));
    QPushButton* browse = browseButton(to->lineEdit(), QFileDialog::Directory, Tr::tr("Folder in the Project"));
    QWidget* toRow = widgetWith(row({{to, 1}, browse}));
    toRow->setFocusProxy(to);
    QLabel* problem = wrappedLabel({}, "notice");
    problem->hide();
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("In the &reports"), from);
    form->addRow(Tr::tr("In the &project"), toRow);

    QDialog* dialog = newDialog(Tr::tr("Map a Folder"), parent);
    const auto done = [dialog, changed] {
        dialog->close();
        changed();
    };
    const PathMap remembered = rememberedPaths(project);
    for (const auto& [prefix, folder] : remembered.asKeyValueRange())
        form->addRow(Tr::tr("Remembered"), rememberedRow(project, prefix, folder, done));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* map = primaryButton(Tr::tr("Map and Import Again"), "confirmMap");
    buttons->addButton(map, QDialogButtonBox::AcceptRole);
    const QString lead =
        unmatched.isEmpty()
            ? Tr::tr("Say where a folder of the machine that ran the tests is in this project.")
            : Tr::tr("These paths could not be matched to one file: %1. Say where their folder is in this project.")
                  .arg(firstFew(unmatched));
    dialog->setLayout(column({wrappedLabel(lead), form, problem, nullptr, buttons}, {16, 16, 16, 14}, 12));
    dialog->resize(620, 200);
    map->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        try {
            rememberPath(project, from->text(), to->currentText());
            done();
        } catch (const Error& error) {
            problem->setText(error.message());
            problem->show();
        }
    });
    dialog->open();
}

} // namespace faultline
