#include "source/languages/KnownLanguages.h"

namespace faultline {

/// It has no grammar yet, but reports name its files.
Language cSharpLanguage()
{
    return {.extensions = {"cs"}, .namesTestsByPath = true};
}

} // namespace faultline
