#include "source/languages/KnownLanguages.h"

namespace faultline {

/// It has no grammar yet, but reports name its files.
Language kotlinLanguage()
{
    return {
        .extensions = {"kt"}, .foldersMayDifferFromPackages = true, .namesTestsByPath = true, .hasLinesPastEnd = true};
}

} // namespace faultline
