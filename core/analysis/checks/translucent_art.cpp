#include "analysis/checks/checks.h"

#include "draw/gather.h"

#include <map>

namespace terrace {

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
            problems.push_back(
                {ProblemKind::TranslucentArt, {sprite.thing}, sprite.rect(), {0}, {}, {Fix::Kind::UseExact}});
        ++problems[entry->second].values[0];
    }
}

} // namespace terrace
