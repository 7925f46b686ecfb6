#pragma once

#include "depth/settings.h"
#include "grid/grid.h"

#include <optional>
#include <tuple>

namespace terrace {

/// The way in which the top of a wedge climbs.
enum class Rise { None, PlusX, MinusX, PlusY, MinusY };

/// A box or a wedge that stands on the ground or above it.
struct Solid {
    Vec2 ground{0, 0}; ///< The middle of the footprint, in cells.
    Vec2 footprint{0, 0}; ///< Cells.
    double bottom = 0; ///< Pixels above the ground.
    double top = 0;
    Rise rises = Rise::None; ///< A wedge's top climbs from `bottom` to `top`.

    Vec2 low() const { return ground - footprint / 2.0; }
    Vec2 high() const { return ground + footprint / 2.0; }
    /// Whether a point of the ground lies within `margin` cells of the footprint, along both axes.
    bool holds(Vec2 point, double margin = 0) const
    {
        return std::abs(point.x - ground.x) <= footprint.x / 2 + margin
            && std::abs(point.y - ground.y) <= footprint.y / 2 + margin;
    }
    /// Pixels that the top gains for each cell along x and along y.
    Vec2 slope() const;
    /// The height of the top over a point of the ground; beside the footprint, that of the nearest edge.
    double topAt(Vec2 point) const;
    bool operator==(const Solid&) const = default;
};

Solid united(const Solid& a, const Solid& b);

/// How well a solid is known.
enum class Certainty { Guessed, PlainBox, Stated };

/// All that sorting needs to know about a tile, a prop, an actor or a sorting group.
struct Drawable {
    Solid solid{};
    Vec2 foot{0, 0}; ///< `solid.ground` in scene pixels.
    Rect picture{}; ///< Around its art, in scene pixels.
    double layerWeight = 0;
    double offset = 0;
    int layerRank = 0; ///< Of equal depths, the higher layer is in front,
    std::int64_t id = 0; ///< and then the higher id.
    bool walkable = false; ///< Walkers stand on its top.
    Certainty certainty = Certainty::Stated;
    /// For what belongs to a finished picture, its place in the order in which its layer is painted. The exact order
    /// keeps that picture against a guess. Of things that share a place, the solids decide.
    std::optional<std::int64_t> painted{};
};

/// `x * Wx + y * Wy + layer weight + offset`.
double formulaDepth(const Drawable& drawable, const DepthSettings& settings);

/// The screen y of the foot, plus the offset.
double footDepth(const Drawable& drawable);

/// The one number by which `settings.order` sorts. Under `Exact`, which has none, it is the foot's.
double depthOf(const Drawable& drawable, const DepthSettings& settings);

/// Rounds away the noise of arithmetic, so that depths that should tie do, whatever the grid's origin.
inline std::int64_t depthKey(double depth)
{
    return std::llround(std::clamp(depth, -1e12, 1e12) * 65536);
}

using SortKey = std::tuple<std::int64_t, int, std::int64_t>;

inline SortKey sortKey(const Drawable& drawable, double depth)
{
    return {depthKey(depth), drawable.layerRank, drawable.id};
}

/// Indices from back to front, by `depthOf`.
std::vector<int> sortByDepth(std::span<const Drawable> drawables, const DepthSettings& settings);

/// A walker whose foot is at scene pixel (x, y) has the depth `perPixel.x * x + perPixel.y * y + base`.
struct DepthRule {
    Vec2 perPixel{0, 1};
    double base = 0;

    double at(Vec2 foot) const { return perPixel.x * foot.x + perPixel.y * foot.y + base; }
};

/// Agrees with `depthOf` for a drawable with no layer weight or offset.
DepthRule depthRule(const Grid& grid, const DepthSettings& settings);

} // namespace terrace
