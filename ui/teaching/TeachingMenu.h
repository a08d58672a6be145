#pragma once

#include <QList>

class QAction;
class QMenu;

namespace faultline {

class Banner;
class LessonBar;
struct Session;

/// Adds the lessons and the actions of homework. Gives those that start a lesson.
QList<QAction*> fillTeachingMenu(QMenu* menu, Session& session, LessonBar* lessonBar, Banner* banner);

} // namespace faultline
