#pragma once

#include <QFileDialog>

class QLineEdit;
class QPushButton;

namespace faultline {

/// Opens a file dialog without waiting for it. `chosen` is not called if it is cancelled.
void browse(QWidget* parent, QFileDialog::FileMode mode, const QString& title, const QString& start,
            const std::function<void(const QStringList&)>& chosen);

/// Fills `field` with the path that the user picks.
QPushButton* browseButton(QLineEdit* field, QFileDialog::FileMode mode, const QString& title);

} // namespace faultline
