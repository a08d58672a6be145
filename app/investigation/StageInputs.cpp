#include "investigation/StageInputs.h"

#include "investigation/InputFields.h"

namespace faultline {
namespace {

std::optional<Stage> earlierOf(std::optional<Stage> one, std::optional<Stage> other)
{
    if (one && other)
        return std::min(*one, *other);
    return one ? one : other;
}

} // namespace

const QStringList& engineIds()
{
    static const QStringList ids = {"builtin", "spectrum", "memfl", "hierarchical", "agent", "direct"};
    return ids;
}

bool usesModel(Engine engine)
{
    return engine != Engine::Builtin && engine != Engine::Spectrum;
}

Outdated outdatedBy(const StageInputs& before, const StageInputs& after)
{
    Outdated all;
    inputFields::forEach([&](auto part, const auto& field) {
        if ((before.*part).*field.member == (after.*part).*field.member)
            return;
        all.stages = earlierOf(all.stages, field.outdates.stages);
        all.opinions = earlierOf(all.opinions, field.outdates.opinions);
        all.assessment = all.assessment || field.outdates.assessment;
        all.opinionsOnOtherGroups = all.opinionsOnOtherGroups || field.outdates.opinionsOnOtherGroups;
    });
    for (const Stage stage : allStages) {
        if (before.settings.asksModel[size_t(stage)] != after.settings.asksModel[size_t(stage)])
            all.opinions = earlierOf(all.opinions, stage);
    }
    return all;
}

} // namespace faultline
