#pragma once

#include "formats/native/schema.h"

/// The keys of derived layers; see schema.h.
namespace terrace::files {

template <typename Io, typename Offset>
void describeRuleOffset(Io& io, Offset& offset)
{
    constexpr Range reach{-limits::ruleReach, limits::ruleReach};
    io.member("q", offset.q, 0, reach);
    io.member("r", offset.r, 0, reach);
}

template <typename Io>
void describe(Io& io, Described<Io, CellTest> test)
{
    constexpr Range rise{-limits::cellHeight, limits::cellHeight};
    describeRuleOffset(io, test.offset);
    io.choice("kind", test.kind, {"holds", "anyTile", "rises"});
    io.member("not", test.negated);
    io.member("layer", test.layerId, 0, idRange);
    io.member("tiles", test.tiles);
    io.member("terrains", test.terrains);
    io.member("lowest", test.lowest, 0, rise);
    io.member("highest", test.highest, 0, rise);
}

template <typename Io>
void describe(Io& io, Described<Io, RuleOutput> output)
{
    describeRuleOffset(io, output.offset);
    io.member("tiles", output.tiles);
}

template <typename Io>
void describe(Io& io, Described<Io, Rule> rule)
{
    io.fields(ruleFields(), rule);
    io.member("tests", rule.tests);
    io.member("outputs", rule.outputs);
    io.member("edgeTerrain", rule.edgeTerrain);
}

template <typename Io>
void describe(Io& io, Described<Io, WallPiece> piece)
{
    io.member("tile", piece.tile);
    io.member("sides", piece.sides, 0, {0, 63});
}

template <typename Io>
void describe(Io& io, Described<Io, Room> room)
{
    io.member("floor", room.floor);
    io.member("walls", room.walls);
}

template <typename Io>
void describe(Io& io, Described<Io, Opening> opening)
{
    io.member("cell", opening.cell, {}, {-4 * limits::cellCoordinate, 4 * limits::cellCoordinate});
    describe(io, opening.piece);
}

template <typename Io>
void describe(Io& io, Described<Io, Derived> derived)
{
    io.choice("kind", derived.kind, {"rules", "fringes", "rooms", "edges"});
    io.member("layers", derived.layerIds, {}, idRange);
    io.member("source", derived.sourceId, 0, idRange);
    io.member("seed", derived.seed, 0, idRange);
    io.member("terrain", derived.terrain);
    io.member("rules", derived.rules);
    io.member("rooms", derived.rooms);
    io.member("openings", derived.openings);
    io.member("plan", derived.plan, {}, {0, limits::rooms});
    io.member("pinned", derived.pinned, {}, {0, 1});
    io.member("props", derived.props, {}, idRange);
}

} // namespace terrace::files
