#pragma once

#include <QStringList>

namespace faultline {

void print(const QString& what, qint64 value, const char* unit);

/// `bug` is a project and its reports.
void measureWindow(const QStringList& bug);
void measureMemoryPage();
/// Ends the program once the window has been painted.
void showFirstWindow();

} // namespace faultline
