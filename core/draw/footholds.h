#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// Finds what the things of one layer stand on. The art never moves: a thing that turns out to stand higher also
/// stands nearer, by as much.
class Footholds {
public:
    Footholds(const Stage& stage, const StagedLayer& staged);

    /// Stands a drawable on the thick floor, or in a finished picture on the block, whose top shows under its foot.
    /// `groundHeight` is the painted height that has raised it already.
    void rest(Drawable& drawable, int groundHeight) const;

    /// Corrects the guessed solid of a tile of a finished picture by how it was painted, and rests it.
    void settleTile(Drawable& drawable, Cell cell, const CellLook& art, int groundHeight) const;

private:
    /// The height of the top that the layers under `above` show at a pixel; 0 for none.
    double topSeenAt(Vec2 pixel, const StagedLayer& above) const;
    /// The height of the block that a layer has in a cell; 0 for none.
    double blockHeight(const StagedLayer& layer, Cell cell) const;
    bool liesInsideBlock(Cell cell) const;
    bool coversOtherTiles(const Solid& solid, Cell cell) const;
    void keepToCell(Drawable& drawable, Vec2 centre) const;

    const Stage& m_stage;
    const StagedLayer& m_staged;
};

} // namespace terrace
