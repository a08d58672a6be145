#include "common/Browse.h"

#include "support/Tr.h"

#include <QLineEdit>
#include <QPushButton>

namespace faultline {

void browse(QWidget* parent, QFileDialog::FileMode mode, const QString& title, const QString& start,
            const std::function<void(const QStringList&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title, start);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    // coverage.py's file is a hidden one.
    if (mode == QFileDialog::ExistingFiles)
        dialog->setFilter(dialog->filter() | QDir::Hidden);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    dialog->open();
}

void browseToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                  const std::function<void(const QString&, int)>& chosen)
{
    const auto extensionIn = [](const QString& filter) { return filter.section('.', -1).chopped(1); };
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(extensionIn(filters.first()));
    dialog->selectFile(name + '.' + dialog->defaultSuffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [=](const QString& filter) { dialog->setDefaultSuffix(extensionIn(filter)); });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& path) {
        const qsizetype named =
            filters.indexOf(filters.filter("*." + QFileInfo(path).suffix() + ')', Qt::CaseInsensitive)
                                .value(0, dialog->selectedNameFilter()));
        chosen(path, std::max(0, int(named)));
    });
    dialog->open();
}

QString typedPath(const QString& text)
{
    QString path = text.trimmed();
    return path.startsWith("~/") ? path.replace(0, 1, QDir::homePath()) : path;
}

QPushButton* browseButton(QLineEdit* field, QFileDialog::FileMode mode, const QString& title)
{
    auto* button = new QPushButton(Tr::tr("Browse…"));
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, field, [=] {
        browse(field, mode, title, field->text(),
               [field](const QStringList& paths) { field->setText(paths.value(0)); });
    });
    return button;
}

} // namespace faultline
