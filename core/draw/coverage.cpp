#include "draw/coverage.h"

namespace terrace {

std::vector<std::span<const Sprite>> spritesByDrawable(const DrawList& list)
{
    std::vector<std::span<const Sprite>> runs(list.drawables.size());
    for (const Sprite& sprite : list.sorted()) {
        std::span<const Sprite>& run = runs[sprite.drawable];
        run = {run.empty() ? &sprite : run.data(), run.size() + 1};
    }
    return runs;
}

} // namespace terrace
