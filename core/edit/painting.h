#pragma once

#include "edit/cell_sets.h"
#include "edit/gesture.h"

namespace terrace {

/// What cells are painted with.
struct Ink {
    Stamp stamp{}; ///< Repeated as a pattern; a mark with no tile erases.
    bool random = false; ///< Each cell takes one of the stamp's tiles, by their frequencies.
    std::uint32_t seed = 0;

    bool operator==(const Ink&) const = default;
};

/// A number from 0 up to 1 that only the place and the seed decide, so a preview is the result.
double chanceAt(Axial place, std::uint32_t seed);

/// One of the tiles, each as often as its `probability` says; `chance` runs from 0 up to 1.
TileRef weightedTile(const Scene& scene, std::span<const TileRef> tiles, double chance);

/// Marks that fall off the map are dropped.
void paintStamp(Scene& scene, int layerId, const Stamp& stamp, Cell at);

/// The pattern is laid from `origin`. A tile that takes up several cells steps by its footprint, and goes only where
/// it fits.
void paintCells(Scene& scene, int layerId, const CellSet& cells, const Ink& ink, Cell origin);

/// In every layer that isn't locked, props too. Flips are kept.
void replaceTile(Scene& scene, TileRef old, TileRef replacement);

/// Takes back what changed in the tile layers outside `allowed`, unless that is empty.
void confineChanges(Scene& scene, const Scene& before, const CellSet& allowed);

/// One drag of the brush or the eraser.
class BrushStroke final : public Gesture {
public:
    /// With a `radius` of 0 it paints the whole stamp at each cell; with more, the ink within that radius.
    BrushStroke(Scene scene, int layerId, Ink ink, Cell start, int radius = 0);

    void moveTo(const Pointer& pointer) override;

private:
    void dab(Cell cell);

    int m_layerId;
    Ink m_ink;
    int m_radius;
    Cell m_start;
    Cell m_last;
};

} // namespace terrace
