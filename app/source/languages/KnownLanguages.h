#pragma once

#include "source/languages/Language.h"

namespace faultline {

// Only for the files of this folder. Other code calls languageOf, and asks a trait.

Language javaLanguage();
Language pythonLanguage();
Language cLanguage();
Language cppLanguage();
Language goLanguage();
Language javaScriptLanguage();
Language jsxLanguage();
Language typeScriptLanguage();
Language tsxLanguage();
Language rustLanguage();
Language kotlinLanguage();
Language cSharpLanguage();

} // namespace faultline
