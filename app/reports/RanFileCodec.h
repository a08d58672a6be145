#pragma once

#include "evidence/Evidence.h"

namespace faultline {

/// The value of a "faultline.source" property in Faultline's own JUnit reports: the format's version, the blob's name,
/// the lines' hashes in Base64 and the percent-encoded path, with a space between each two.
QString encodeRanFile(const RanFile& file);

/// Missing if the value is damaged or of a later version.
std::optional<RanFile> decodeRanFile(const QString& value);

} // namespace faultline
