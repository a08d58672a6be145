#include "investigation/Stage.h"

#include "support/Tr.h"

namespace faultline {

const QStringList& stageIds()
{
    static const QStringList ids = {"review", "condensation", "confirmation"};
    return ids;
}

QString nameOf(Stage stage)
{
    switch (stage) {
    case Stage::Review:
        return Tr::tr("Bug review");
    case Stage::Condensation:
        return Tr::tr("Condensation");
    case Stage::Confirmation:
        return Tr::tr("Confirmation");
    }
    return {};
}

} // namespace faultline
