#pragma once

#include "experiments/TestedFix.h"
#include "investigation/Investigation.h"
#include "platform/ProjectSandbox.h"

namespace faultline {

struct EditRequest {
    Investigation investigation;
    QString path;
    /// The file's text that the user started from, and what they made of it.
    QByteArray before;
    QByteArray after;
    SandboxChoices sandbox;
};

struct EditResult {
    /// What it did to the tests.
    QString summary;
    /// Only if it mends all the failures and breaks no test.
    std::optional<TestedFix> fix;
};

/// Runs the tests with an edit in the sandbox. Throws an Error if the file on disk no longer has the earlier text.
EditResult tryEdit(const EditRequest& request, const Task& task);

} // namespace faultline
