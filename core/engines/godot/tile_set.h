#pragma once

#include "engines/godot/host_project.h"
#include "engines/godot/scene_text.h"
#include "engines/tile_layout.h"

#include <set>

namespace terrace {

/// The tile layers of a scene as TileMapLayers, with one TileSet. A cell whose art is drawn elsewhere, as a sorted
/// piece or by the game's own scene, has a blank tile that carries its data. The arguments must outlive it.
class GodotTileSet {
public:
    struct Map {
        int layerId = 0;
        Vec2 position{0, 0};
        bool hasArt = false;
        double opacity = 1;
        bool needsSorting = false; ///< Its tiles overlap where Godot would draw them in another order.
        CellMap<std::uint32_t> cells{}; ///< The index of the tile, plus 1.
    };

    GodotTileSet(const Bundle& bundle, const GodotHost& host);

    const std::vector<Map>& maps() const { return m_maps; }
    /// Null for a layer that Godot's grids can't hold.
    const Map* mapOf(int layerId) const;
    /// Calls `visit` with the column, the row, the source and the two atlas coordinates of each cell of a chunk.
    void forEachCell(const Map& map, Cell key, const std::function<void(const std::array<int, 5>&)>& visit) const;

    /// `tiles.tres`, and its sheets. Returns the names of those.
    QStringList write(ExportSink& sink, const QString& folder) const;

private:
    struct Tile {
        TileRef source{};
        std::optional<AtlasFrame> frame{};
        int animation = -1;
        Point corner{0, 0}; ///< From the point that Godot places it by.
        int sheet = 0;
        Point slot{0, 0};
    };

    struct Sheet {
        std::string name{};
        Point slotSize{2, 2};
        Point extent{0, 0}; ///< Columns and rows.
        std::vector<int> tiles{};
    };

    void addDrawn(const FlatSprites& sprites, const FlatSprites::Run& run);
    void addBlanks(Map& map);
    std::uint32_t numberOf(const Tile& tile);
    void arrangeSheets();
    void fillSheets(const std::string& name, const std::vector<int>& tiles);
    Picture draw(const Sheet& sheet) const;
    GodotSceneText::Values sourceValues(const Sheet& sheet, const std::map<std::string, int>& dataLayers) const;
    Values dataOf(TileRef tile) const;

    const Bundle& m_bundle;
    const GodotHost& m_host;
    GodotSceneText::Values m_gridValues;
    Vec2 m_firstCell{0, 0}; ///< Where Godot has the middle of cell (0, 0).
    std::vector<Map> m_maps;
    std::set<int> m_spriteLayers;
    std::vector<Tile> m_tiles;
    std::map<std::tuple<TileRef, int, int, int, int, int>, std::uint32_t> m_numbers;
    std::vector<Sheet> m_sheets;
};

} // namespace terrace
