#include "draw/part_masks.h"

#include "model/job_scope.h"

namespace terrace {

std::vector<Cutout> picturesOfParts(const Picture& picture, const SolidParts& parts, Vec2 farCorner, const Grid& grid)
{
    const Projection projection(grid);
    const Vec2 shift = projection.groundToPixel({0, 0}) - farCorner + 0.5;
    std::vector<Solid> solids;
    for (const SolidPart& part : parts)
        solids.push_back(solidOfPart({}, part));

    std::vector<std::vector<Point>> shares(parts.size());
    for (int y = 0; y < picture.height(); ++y) {
        stopIfCancelled();
        for (int x = 0; x < picture.width(); ++x) {
            if (picture.row(y)[x] != 0)
                shares[solidSeenAt(solids, Vec2(x, y) + shift, projection)].emplace_back(x, y);
        }
    }

    std::vector<Cutout> cutouts;
    for (const std::vector<Point>& share : shares) {
        Rect bounds;
        for (const Point pixel : share)
            bounds = bounds.united(Rect::at(pixel, {1, 1}));
        Cutout& cutout = cutouts.emplace_back(Cutout{Picture(bounds.size()), bounds.topLeft()});
        for (const Point pixel : share)
            cutout.picture.row(pixel.y - bounds.top)[pixel.x - bounds.left] = picture.row(pixel.y)[pixel.x];
    }
    return cutouts;
}

} // namespace terrace
