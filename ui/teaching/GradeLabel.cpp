#include "teaching/GradeLabel.h"

#include "ranking/Reason.h"

#include <QStyle>

namespace faultline {

GradeLabel::GradeLabel()
{
    setObjectName("grade");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setProperty("role", "notice");
    hide();
}

void GradeLabel::showGrade(const Location& pick, Grade grade)
{
    setText(linkTo(pick).text + " · " + describe(grade));
    setProperty("role", std::array{"right", "notice", "wrong"}[size_t(grade)]);
    style()->polish(this);
    show();
}

} // namespace faultline
