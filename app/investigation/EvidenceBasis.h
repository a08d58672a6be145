#pragma once

#include "investigation/Investigation.h"

namespace faultline {

/// Which evidence a ranking rests on.
struct EvidenceBasis {
    /// "per-test-coverage", "whole-run-coverage", "test-report" or "stack-trace".
    QString id;
    QString description;
    /// The one step that would sharpen the answer; empty if the evidence is the best there is.
    QString advice;
};

EvidenceBasis basisOf(const Bug& bug);

/// The two chances in words, or that the evidence is too weak to tell.
QString describe(const Confidence& confidence, bool isBesideModel = false);

} // namespace faultline
