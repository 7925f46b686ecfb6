#include "engines/godot/tile_maps.h"

#include "engines/bundle_json.h"

namespace terrace {

namespace {

using Text = GodotSceneText;

bool isWhole(Vec2 value)
{
    return value == Vec2(rounded(value));
}

/// Godot's rows or columns are shifted the other way round on some layouts; this says where cell (0, 0) then lies.
struct GodotGrid {
    Text::Values values;
    Vec2 firstCell; ///< The point of cell (0, 0) from which its tile is placed.
};

/// Godot 4 fixes the step along the shifted lines at a half of the tile for diamonds, and three quarters for hexes.
std::optional<GodotGrid> godot4Grid(const Grid& grid)
{
    const bool byRows = grid.shifted == Shifted::Rows;
    const bool even = grid.parity == Parity::Even;
    Vec2 size = grid.cellSize();
    if (grid.isHex())
        size[byRows ? 1 : 0] = grid.step()[byRows ? 1 : 0] * 4 / 3;
    if (!isWhole(size))
        return std::nullopt;
    GodotGrid result{{{"tile_shape", grid.isHex() ? "3" : grid.isDiamond() ? "1" : "0"}}, size / 2.0};
    if (grid.shape == GridShape::Isometric)
        result.values.emplace_back("tile_layout", "5");
    if (grid.isStaggered()) {
        result.values.emplace_back("tile_layout", even ? "1" : "0");
        result.values.emplace_back("tile_offset_axis", byRows ? "0" : "1");
        result.firstCell[byRows ? 0 : 1] *= even ? 2 : 1;
    }
    result.values.emplace_back("tile_size", Text::vector(size, "Vector2i"));
    return result;
}

/// Godot 3 takes any step, and shifts the odd lines forward or back.
std::optional<GodotGrid> godot3Grid(const Grid& grid)
{
    const Vec2 size = grid.shape == GridShape::Isometric ? grid.cellSize() : Projection(grid).pitch();
    GodotGrid result{{{"mode", grid.shape == GridShape::Isometric ? "1" : "0"},
                      {"cell_size", Text::vector(size)},
                      {"cell_y_sort", "true"},
                      {"compatibility_mode", "false"}},
                     {0, 0}};
    if (grid.isStaggered())
        result.values.emplace_back(
            "cell_half_offset",
            std::to_string((grid.shifted == Shifted::Rows ? 0 : 1) + (grid.parity == Parity::Even ? 3 : 0)));
    // It rounds each tile's place down.
    const bool isExact = isWhole(grid.cellCentre({1, 0}) - grid.cellCentre({0, 0}))
        && isWhole(grid.cellCentre({0, 1}) - grid.cellCentre({0, 0}));
    return isExact ? std::optional(result) : std::nullopt;
}

/// A source for each picture, since an atlas is no regular grid. `slack` is how far the layer is moved so that
/// origins are whole.
std::optional<Text::Values> godot4Tiles(Text& text, const TileLayout& layout, Text::Values tileSet, Vec2 slack)
{
    const auto originOf = [&](const TileLayout::Tile& tile) {
        return slack - tile.corner - Vec2(tile.frame.rect.size()) / 2.0;
    };
    if (!std::ranges::all_of(layout.tiles, isWhole, originOf))
        return std::nullopt;
    for (int index = 0; const TileLayout::Tile& tile : layout.tiles) {
        const Text::Values source{{"texture", godotTexture(text, tile.frame.page)},
                                  {"margins", Text::vector(tile.frame.rect.topLeft(), "Vector2i")},
                                  {"texture_region_size", Text::vector(tile.frame.rect.size(), "Vector2i")},
                                  {"use_texture_padding", "false"},
                                  {"0:0/0", "0"},
                                  {"0:0/0/texture_origin", Text::vector(originOf(tile), "Vector2i")}};
        tileSet.emplace_back("sources/" + std::to_string(index++), text.resource("TileSetAtlasSource", source));
    }
    std::string bytes(2, '\0');
    for (const auto& [cell, index] : layout.cells) {
        for (const int value : {cell.x, cell.y, index, 0, 0, 0})
            bytes.append({static_cast<char>(value & 255), static_cast<char>(value >> 8 & 255)});
    }
    return Text::Values{{"y_sort_enabled", "true"},
                        {"tile_map_data", "PackedByteArray(\"" + files::toBase64(bytes) + "\")"},
                        {"tile_set", text.resource("TileSet", tileSet)}};
}

std::optional<Text::Values> godot3Tiles(Text& text, const TileLayout& layout, Text::Values map, Vec2 slack,
                                        const Grid& grid)
{
    // It draws an isometric tile from the left of the cell's box, though it measures the cell from its top corner.
    const Vec2 drawnFrom(grid.shape == GridShape::Isometric ? -grid.cellSize().x / 2 : 0, 0);
    Text::Values tileSet;
    for (int index = 0; const TileLayout::Tile& tile : layout.tiles) {
        const std::string id = std::to_string(index++) + '/';
        tileSet.insert(tileSet.end(),
                       {{id + "texture", godotTexture(text, tile.frame.page)},
                        {id + "tex_offset", Text::vector(tile.corner - slack - drawnFrom)},
                        {id + "region", Text::rect(tile.frame.rect)}});
    }
    std::string cells;
    for (const auto& [cell, index] : layout.cells)
        cells += (cells.empty() ? "" : ", ") + std::to_string(cell.y * 65536 + (cell.x & 65535)) + ", "
            + std::to_string(index) + ", 0";
    map.insert(map.end(),
               {{"tile_set", text.resource("TileSet", tileSet)},
                {"format", "1"},
                {"tile_data", "PoolIntArray(" + cells + ')'}});
    return map;
}

} // namespace

std::string godotTexture(GodotSceneText& text, int page)
{
    return text.file(text.either("Texture", "Texture2D"), pageName(page).toStdString());
}

GodotSceneText::Values godotMixing(GodotSceneText& text, BlendMode blend, double opacity)
{
    if (blend == BlendMode::Multiply) {
        // Godot multiplies by the colour of clear pixels too, so those have to turn white.
        const std::string code = "shader_type canvas_item;\nrender_mode blend_mul;\nvoid fragment() {\n"
                                 "\tvec4 art = texture(TEXTURE, UV);\n"
                                 "\tCOLOR = vec4(mix(vec3(1.0), art.rgb, art.a * float("
            + Text::number(opacity) + ")), 1.0);\n}\n";
        const std::string shader = text.sharedResource("Shader", {{"code", '"' + code + '"'}});
        return {{"material", text.sharedResource("ShaderMaterial", {{"shader", shader}})}};
    }
    Text::Values values;
    if (opacity < 1)
        values.emplace_back("modulate", "Color(1, 1, 1, " + Text::number(opacity) + ')');
    if (blend == BlendMode::Add)
        values.emplace_back("material", text.sharedResource("CanvasItemMaterial", {{"blend_mode", "1"}}));
    return values;
}

bool addGodotTileMap(GodotSceneText& text, const Bundle& bundle, std::span<const BundleSprite> layer,
                     const std::string& parent, Json metadata)
{
    const Grid& grid = bundle.scene().grid;
    const std::optional<GodotGrid> godot = text.isGodot4() ? godot4Grid(grid) : godot3Grid(grid);
    const std::optional<TileLayout> layout = godot ? tileLayoutOf(bundle, layer) : std::nullopt;
    const auto fitsShorts = [](const auto& cell) {
        return Rect{-32767, -32767, 32767, 32767}.contains(cell.first.x, cell.first.y) && cell.second < 32767;
    };
    if (!layout || !std::ranges::all_of(layout->cells, fitsShorts))
        return false;
    // Its diamonds, unlike all else, are drawn from right to left.
    if (!text.isGodot4() && grid.shape == GridShape::Isometric && overlapsAlongRows(bundle, layer))
        return false;

    const Vec2 corner = layout->tiles.front().corner;
    const Vec2 slack = text.isGodot4()
        ? corner - Vec2(floored(corner))
        : Vec2(floored(grid.cellCentre({}) - grid.cellSize() * Vec2(grid.shape == GridShape::Isometric ? 0 : 0.5, 0.5)))
            - grid.cellCentre({});
    std::optional<Text::Values> values = text.isGodot4() ? godot4Tiles(text, *layout, godot->values, slack)
                                                         : godot3Tiles(text, *layout, godot->values, slack, grid);
    if (!values)
        return false;
    values->emplace_back("position", Text::vector(grid.cellCentre({0, 0}) + slack - godot->firstCell));
    const Layer& source = *bundle.scene().layer(layer.front().thing.layerId);
    std::ranges::copy(godotMixing(text, source.blend, layout->opacity), std::back_inserter(*values));

    Json animated = Json::array(true);
    for (int index = 0; index < std::ssize(layout->tiles); ++index) {
        if (layout->tiles[index].animation >= 0)
            animated.items.push_back(toJson(Point(index, layout->tiles[index].animation)));
    }
    if (!animated.items.empty())
        metadata.add("animated_tiles", std::move(animated));
    text.node(parent, source.name, text.either("TileMap", "TileMapLayer"), *values, metadata);
    return true;
}

} // namespace terrace
