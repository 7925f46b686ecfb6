#include "edit/regions.h"
#include "model/ids.h"

#include <numeric>

namespace terrace {

int addRegion(Scene& scene, std::vector<Vec2> outline, std::string name)
{
    if (!holdsArea(outline))
        return 0;
    const int id = takeRegionId(scene);
    const Vec2 middle =
        std::accumulate(outline.begin(), outline.end(), Vec2(0, 0)) / static_cast<double>(outline.size());
    scene.regions.edit().push_back({id, std::move(name), std::move(outline), Vec2(rounded(middle * 2.0)) / 2.0});
    return id;
}

Region* editRegion(Scene& scene, int id)
{
    return scene.region(id) ? &*std::ranges::find(scene.regions.edit(), id, &Region::id) : nullptr;
}

void removeRegion(Scene& scene, int id)
{
    std::erase_if(scene.regions.edit(), [id](const Region& region) { return region.id == id; });
}

void moveRegion(Region& region, Vec2 by)
{
    for (Vec2& corner : region.outline)
        corner += by;
    region.basePoint += by;
}

bool holdsArea(std::span<const Vec2> outline)
{
    for (std::size_t i = 2; i < outline.size(); ++i) {
        const Vec2 a = outline[i - 1] - outline[0];
        const Vec2 b = outline[i] - outline[0];
        if (std::abs(a.x * b.y - a.y * b.x) > 1e-9)
            return true;
    }
    return false;
}

} // namespace terrace
