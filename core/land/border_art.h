#pragma once

#include "art/picture.h"
#include "model/scene.h"

#include <functional>

namespace terrace {

/// Plain art for a river, a border and a fence along the edges of cells, drawn to fit a grid.
struct BorderArt {
    Picture sheet{};
    Tileset tileset{}; ///< Complete but for its id and the source of its sheet.
};

/// `translate` gives text of the context "Fields" in the user's language.
BorderArt drawBorderArt(const Grid& grid, const std::function<std::string(const char*)>& translate);

} // namespace terrace
