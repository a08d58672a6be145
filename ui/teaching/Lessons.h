#pragma once

#include "PageId.h"
#include "investigation/Investigation.h"

namespace faultline {

/// A short guided lesson.
struct Lesson {
    /// A text for the reading page.
    struct Passage {
        QString title;
        QString text;
        /// It is hidden with the step's answer.
        bool isAnswer = false;
    };

    struct Step {
        QString text;
        /// Hidden until it is revealed; empty if the step asks nothing.
        QString answer;
        /// What the window shows as the step starts.
        PageId page = PageId::Triage;
        Location place;
        std::optional<Stage> stage;
        /// Where revealing the answer leads.
        Location answerPlace;
        /// The step asks for that line, so a pick can be checked.
        bool asksForLine = false;
        QList<Passage> passages;
    };

    QString title;
    /// The bundled example that it opens.
    QString example;
    QList<Step> steps;
    /// Instead of those two: a saved file, whose run gives the steps.
    QString savedRun;
};

QList<Lesson> lessons();

} // namespace faultline
