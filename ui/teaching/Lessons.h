#pragma once

#include "PageId.h"
#include "investigation/Investigation.h"

namespace faultline {

/// A short guided lesson on a bundled example.
struct Lesson {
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
    };

    QString title;
    QString example;
    QList<Step> steps;
};

QList<Lesson> lessons();

} // namespace faultline
