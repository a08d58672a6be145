#pragma once

#include "collect/ProjectFiles.h"

namespace faultline {

/// The project's top packages, which the tests may import from an installed copy.
QStringList packageFoldersOf(const ProjectFiles& files);

// Each gives the command, with the project's own interpreter; empty if the project's tests are not of that kind.
QString detectPytest(const ProjectFiles& files);
QString detectUnittest(const ProjectFiles& files);

} // namespace faultline
