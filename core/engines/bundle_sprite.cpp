#include "engines/bundle_sprite.h"

namespace terrace {

BundleSprite FlatSprites::operator[](std::size_t index) const
{
    const Entry& entry = entries[index];
    BundleSprite sprite = kinds[entry.kind];
    sprite.at += originOf(entry.cell);
    sprite.thing.cell = entry.cell;
    return sprite;
}

std::vector<FlatSprites::Run> FlatSprites::runs() const
{
    std::vector<Run> runs;
    for (std::size_t index = 0; const Entry& entry : entries) {
        if (const int layerId = kinds[entry.kind].thing.layerId; runs.empty() || runs.back().layerId != layerId)
            runs.push_back({layerId, index});
        runs.back().end = ++index;
    }
    return runs;
}

} // namespace terrace
