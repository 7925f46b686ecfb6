#pragma once

#include "analysis/problem.h"

namespace terrace {

struct BeforeAndAfter {
    Picture before{};
    Picture after{};
};

/// The place of a suggestion as it is now, and as it would be if it were accepted. Cells that would close are red.
BeforeAndAfter previewOf(const Stage& stage, const Problem& suggestion);

/// The scene remembers it, and is not offered it again.
void dismiss(Scene& scene, const Problem& suggestion);
bool isDismissed(const Scene& scene, const Problem& problem);

/// One for each layer that is named like "collision" and doesn't block walkers yet, dismissed or not.
std::vector<Problem> suggestBlockingLayers(const Scene& scene);

/// Has a layer sorted by its solids alone. A thick floor becomes the blocks that it is made of.
void freeFromPicture(Layer& layer);

} // namespace terrace
