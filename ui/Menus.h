#pragma once

class QMainWindow;
class QMenu;

namespace faultline {

class Pages;
struct Session;

/// Verdicts and notes, and the way back from them.
void fillEditMenu(QMenu* menu, Session& session, Pages& pages);
void fillGoMenu(QMenu* menu, Session& session, Pages& pages, QMainWindow* window);

} // namespace faultline
