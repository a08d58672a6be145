#pragma once

namespace faultline {

/// The last has no button: a lesson leads there.
enum class PageId { Welcome, Triage, Heatmap, Spectrum, Memory, Insights, Models, Exercises, Reading };

} // namespace faultline
