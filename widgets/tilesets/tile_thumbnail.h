#pragma once

#include "art/picture.h"
#include "grid/grid.h"

#include <QColor>
#include <QPixmap>

#include <vector>

namespace terrace {

/// What a palette shows of a tile.
struct ThumbnailView {
    Rect part{}; ///< Of the tile's picture; it may reach past its edges.
    std::vector<Vec2> outline{}; ///< Of the cell, in the picture's pixels; empty for none.
};

/// Art is trimmed. A fringe or a wall is told from its turns only by where it lies, so art that is off the middle of
/// its cell is shown in that cell's outline. `centre` is the pixel that goes on the middle.
ThumbnailView viewOfLoosePicture(const Picture& picture, Vec2 centre, const Grid& grid);

/// `scale` is in pixels of a screen that has `ratio` of them to a point.
QPixmap drawThumbnail(const Picture& picture, const ThumbnailView& view, double scale, double ratio,
                      const QColor& line);

} // namespace terrace
