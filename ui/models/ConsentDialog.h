#pragma once

#include "llm/Profile.h"

class QWidget;

namespace faultline {

/// Shows what would go where, with `sample` as the first request, and calls `agree` only if the user does.
void askConsent(const Profile& profile, const QString& sample, const std::function<void()>& agree, QWidget* parent);

} // namespace faultline
