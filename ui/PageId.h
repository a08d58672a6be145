#pragma once

namespace faultline {

enum class PageId { Welcome, Triage, Heatmap, Spectrum, Memory, Insights, Models };

} // namespace faultline
