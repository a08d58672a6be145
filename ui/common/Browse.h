#pragma once

#include <QFileDialog>

class QLineEdit;
class QPushButton;

namespace faultline {

/// Opens a file dialog without waiting for it. `chosen` is not called if it is cancelled.
void browse(QWidget* parent, QFileDialog::FileMode mode, const QString& title, const QString& start,
            const std::function<void(const QStringList&)>& chosen);

/// The same for a file to write. `filters` end in a pattern, such as "Pictures (*.png)", whose extension is added to a
/// name without one. `chosen` also gets the index of the filter that fits the name.
void browseToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                  const std::function<void(const QString& path, int filter)>& chosen);

/// A path as a user types it: trimmed, and with "~/" spelled out.
QString typedPath(const QString& text);

/// Fills `field` with the path that the user picks.
QPushButton* browseButton(QLineEdit* field, QFileDialog::FileMode mode, const QString& title);

} // namespace faultline
