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
