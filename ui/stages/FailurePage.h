#pragma once

#include "bug/Bug.h"
#include "common/LinkedText.h"

namespace faultline {

// Parts of a page on how one test failed.

/// Its name and, if it failed, what it threw or which two values differ.
void describeTest(RichText& page, const Bug& bug, int test);
/// Links to the stack's frames, the test and its helpers. Code itself belongs in the source view, where it has room.
void describePlaces(RichText& page, const Symptom& symptom);

/// The statement that failed, or else the test or its innermost frame. Invalid if none is known.
Location placeOfFailure(const Symptom& symptom);
/// The failure's text as the report has it.
QString reportedTextOf(const TestCase& test);

} // namespace faultline
