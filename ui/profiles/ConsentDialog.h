#pragma once

#include "llm/Profile.h"

class QWidget;

namespace faultline {

/// Shows what would go where, with `sample` as the first request, and calls `answer` unless the user only closes it.
void askConsent(const Profile& profile, const QString& sample, const std::function<void(bool agrees)>& answer,
                QWidget* parent);

} // namespace faultline
