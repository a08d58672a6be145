#pragma once

#include "evidence/Evidence.h"

#include <functional>

namespace faultline {

/// Evidence as compressed parts of bounded size: the tests and lines first, then the spectrum's rows.
/// The layout is part of the stored format, and the first part starts with its version.
void encodeEvidence(const Evidence& evidence, const std::function<void(const QByteArray& part)>& write);

/// `read` gives an empty array after the last part. Throws an Error if the parts are damaged.
Evidence decodeEvidence(const std::function<QByteArray()>& read);
/// The tests alone, which is much quicker.
std::vector<TestCase> decodeTests(const QByteArray& firstPart);

} // namespace faultline
