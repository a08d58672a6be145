#include "investigation/saving/RunChanges.h"

#include "support/Text.h"
#include "support/Tr.h"

#include <QSet>

namespace faultline {

RunChanges RunChanges::between(const std::vector<TestCase>& before, const std::vector<TestCase>& after)
{
    QSet<QString> failed;
    for (const TestCase& test : before) {
        if (test.fails())
            failed << test.fullName();
    }
    RunChanges changes;
    for (int index = 0; index < int(after.size()); ++index) {
        const TestCase& test = after[index];
        if (test.fails())
            (failed.remove(test.fullName()) ? changes.stillFailing : changes.newlyFailing).push_back(index);
        else if (test.passes() && failed.remove(test.fullName()))
            changes.mended.push_back(index);
    }
    changes.gone = failed.values();
    changes.gone.sort();
    return changes;
}

QString RunChanges::summary() const
{
    return Tr::tr("Since the last run: %1 newly failing, %2 mended, %3 still failing.")
        .arg(grouped(qint64(newlyFailing.size())), grouped(qint64(mended.size())),
             grouped(qint64(stillFailing.size())));
}

} // namespace faultline
