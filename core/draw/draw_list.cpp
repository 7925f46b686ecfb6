#include "draw/draw_list.h"

#include "draw/gather.h"
#include "draw/parting.h"

namespace terrace {

void DrawList::replaceSorted(std::span<const Sprite> others)
{
    const auto begin = sprites.begin() + static_cast<std::ptrdiff_t>(sortedBegin);
    sprites.insert(sprites.erase(begin, begin + std::ssize(sorted())), others.begin(), others.end());
    sortedEnd = sortedBegin + others.size();
}

DepthSettings settingsFor(const Stage& stage, const DrawOptions& options)
{
    DepthSettings settings = stage.scene().depth;
    settings.order = options.order.value_or(settings.order);
    return settings;
}

DrawList drawList(const Stage& stage, const Rect& area, const DrawOptions& options)
{
    DrawList list = gather(stage, area, options);
    if (settingsFor(stage, options).order == Order::Exact)
        splitIntoParts(list, stage);
    arrange(list, area, stage.scene().grid, settingsFor(stage, options));
    return list;
}

} // namespace terrace
