#include "analysis/checks/checks.h"
#include "analysis/checks/order_fixes.h"

#include "draw/gather.h"

#include <map>

namespace terrace {
namespace {

constexpr ProblemKind translucentArt{
    .key = "translucent-art",
    .heading = translatable("ProblemReport", "Translucent art (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        return {
            translatablePlural("ProblemReport", "A depth buffer can't blend the translucent art of %1 (%n sprite(s))."),
            namesOf(scene, problem), problem.values.front()};
    },
};

} // namespace

void checkTranslucentArt(const Survey& survey, std::vector<Problem>& problems)
{
    if (survey.settings.order != Order::DepthBuffer)
        return;
    const DrawList list = gather(survey.stage, survey.area, {.sortedOnly = true});
    std::map<const Picture*, std::size_t> listed;
    for (const Sprite& sprite : list.sorted()) {
        if (!sprite.translucent && sprite.opacity == 255)
            continue;
        const auto [entry, isNew] = listed.try_emplace(sprite.picture, problems.size());
        if (isNew)
            problems.push_back({&translucentArt, {sprite.thing}, sprite.rect(), {0}, {}, {&useExactOrder}});
        ++problems[entry->second].values[0];
    }
}

} // namespace terrace
