#include "evidence/TestCase.h"

namespace faultline {

QString TestCase::functionName() const
{
    const auto end = std::ranges::find_if(name, [](QChar c) { return c == '[' || c == '(' || c == '/'; });
    return end == name.begin() ? name : name.left(end - name.begin()).trimmed();
}

} // namespace faultline
