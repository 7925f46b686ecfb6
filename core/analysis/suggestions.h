#pragma once

#include "analysis/problem.h"

namespace terrace {

struct BeforeAndAfter {
    Picture before{};
    Picture after{};
};

/// The place of a suggestion as it is now, and as it would be if it were accepted.
BeforeAndAfter previewOf(const Stage& stage, const Problem& suggestion);

/// The scene remembers it, and is not offered it again.
void dismiss(Scene& scene, const Problem& suggestion);
bool isDismissed(const Scene& scene, const Problem& problem);

} // namespace terrace
