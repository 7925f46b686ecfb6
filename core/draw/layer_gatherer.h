#pragma once

#include "draw/draw_list.h"

namespace terrace {

/// What ground layers put on raised cells. It is sorted with the scene, not drawn with the flat ground.
struct RaisedSprite {
    Sprite sprite;
    Cell cell;
    double tallArt = 0; ///< For the part of a tile that rises above its cell, that part's height.
};

/// Collects the sprites of one layer that touch an area.
class LayerGatherer {
public:
    /// `role` is the part of the list that it goes to. Ground that is sorted lies flat there.
    LayerGatherer(const Stage& stage, const StagedLayer& staged, LayerRole role, const Rect& area,
                  const DrawOptions& options, DrawList& list, std::vector<RaisedSprite>& raised);

    void run();

private:
    bool isSorted() const { return m_role == LayerRole::Sorted; }
    /// Takes the sprite if it touches the area, as a drawable of its own on a sorted layer.
    template <typename MakeDrawable>
    void add(Sprite sprite, Cell cell, int height, MakeDrawable&& makeDrawable);
    Drawable standing(Vec2 foot, Vec2 footprint, double bottom, double height) const;

    const CellLook& lookOf(TileRef tile);
    void addTiles();
    void addTile(Cell cell, TileRef tile, int height);
    Drawable drawableOfTile(Cell cell, const CellLook& art, int height, bool showsSides);
    double topOfBlockUnder(Cell cell);
    bool isLowestTile(Cell cell) const;
    int exposedDepth(Cell cell, int height) const;
    bool hasRaisedCellBehind(Cell cell) const;

    void addProps();
    void addProp(const Stage::PlacedProp& placed, std::int64_t place);

    void addImage();
    void addImageCopy(const Look& look, Point copy, Point period, const Rect& within);

    const Stage& m_stage;
    const StagedLayer& m_staged;
    const Layer& m_layer;
    LayerRole m_role;
    Rect m_area;
    const DrawOptions& m_options;
    DrawList& m_list;
    std::vector<RaisedSprite>& m_raised;
    bool m_raisesGround; ///< What it has on raised cells goes to `m_raised`.
    bool m_onlyRaised;
    std::uint8_t m_opacity;
    Tinting m_tinting;
    RowNudges m_nudges{};
    std::array<std::pair<TileRef, const CellLook*>, 256> m_recent{}; ///< Spares most cells a lock and a search.
};

/// The id by which the tiles of one layer break ties: their place in screen rows.
std::int64_t cellTieId(Vec2 centre);

} // namespace terrace
