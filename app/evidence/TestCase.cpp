#include "evidence/TestCase.h"

#include "support/Tr.h"

#include <QRegularExpression>

namespace faultline {

QString Reruns::description() const
{
    if (failed == runs)
        return {};
    return failed == 0 ? Tr::tr("passes alone") : Tr::tr("fails %1 of %2 times alone").arg(failed).arg(runs);
}

QString TestCase::functionName() const
{
    static const QRegularExpression inModules(R"(\A(?:[\w#]+::)+(\w+)\z)",
                                              QRegularExpression::UseUnicodePropertiesOption);
    if (name.contains("::") && name.contains(inModules))
        return name.section("::", -1);
    const auto end = std::ranges::find_if(name, [](QChar c) { return c == '[' || c == '(' || c == '/'; });
    return end == name.begin() ? name : name.left(end - name.begin()).trimmed();
}

} // namespace faultline
