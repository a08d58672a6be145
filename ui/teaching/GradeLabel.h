#pragma once

#include "teaching/ExerciseSolution.h"

#include <QLabel>

namespace faultline {

/// Says how a pick has done, in words and in colour. It is hidden while it has nothing to say.
class GradeLabel : public QLabel {
public:
    GradeLabel();

    void showGrade(const Location& pick, Grade grade);
};

} // namespace faultline
