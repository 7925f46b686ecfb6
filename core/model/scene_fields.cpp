#include "model/fields.h"
#include "model/limits.h"

namespace terrace {

const Fields<Grid>& gridFields()
{
    static const Fields<Grid> fields{
        field({.key = "shape",
               .label = translatable("Fields", "Grid"),
               .help = translatable("Fields", "The shape of the cells."),
               .choices = {{"isometric", translatable("Fields", "Isometric")},
                           {"staggered", translatable("Fields", "Staggered")},
                           {"hexagonal", translatable("Fields", "Hex")},
                           {"orthogonal", translatable("Fields", "Square")}}},
              &Grid::shape),
        field({.key = "tileWidth",
               .label = translatable("Fields", "Tile width"),
               .help = translatable("Fields", "The width of one cell."),
               .range = {1, limits::tileSide},
               .unit = Unit::Pixels},
              &Grid::tileWidth),
        field({.key = "tileHeight",
               .label = translatable("Fields", "Tile height"),
               .help = translatable("Fields", "The height of one cell, without the art's thick side."),
               .range = {1, limits::tileSide},
               .unit = Unit::Pixels},
              &Grid::tileHeight),
        field({.key = "hexSide",
               .label = translatable("Fields", "Hex side"),
               .help = translatable("Fields", "The length of a hex's upright side (pointy) or level side (flat)."),
               .range = {0, limits::tileSide},
               .unit = Unit::Pixels},
              &Grid::hexSide),
        field({.key = "shifted",
               .label = translatable("Fields", "Layout"),
               .help = translatable("Fields", "Pointy cells lie in shifted rows; flat ones, in shifted columns."),
               .choices = {{"rows", translatable("Fields", "Pointy")}, {"columns", translatable("Fields", "Flat")}}},
              &Grid::shifted),
        field({.key = "parity",
               .label = translatable("Fields", "Shifted"),
               .help = translatable("Fields", "Which rows are moved right, or which columns down."),
               .choices = {{"odd", translatable("Fields", "Odd")}, {"even", translatable("Fields", "Even")}}},
              &Grid::parity),
        field({.key = "columns",
               .label = translatable("Fields", "Columns"),
               .help = translatable("Fields", "The width of the map."),
               .range = {0, limits::mapSide},
               .unit = Unit::Cells},
              &Grid::columns),
        field({.key = "rows",
               .label = translatable("Fields", "Rows"),
               .help = translatable("Fields", "The height of the map."),
               .range = {0, limits::mapSide},
               .unit = Unit::Cells},
              &Grid::rows),
        field({.key = "endless",
               .label = translatable("Fields", "Endless"),
               .help = translatable("Fields", "An endless map grows wherever you paint.")},
              &Grid::endless),
        field({.key = "roundsDown",
               .label = translatable("Fields", "Round like Tiled"),
               .help = translatable("Fields", "Rounds odd tile sizes down to even, as Tiled does."),
               .property = "terrace.roundsDown"},
              &Grid::roundsDown),
    };
    return fields;
}

const Fields<DepthSettings>& depthFields()
{
    static const Fields<DepthSettings> fields{
        field({.key = "order",
               .label = translatable("Fields", "Order"),
               .help = translatable("Fields", "The rule that decides what is drawn in front."),
               .choices = {{"tiled", translatable("Fields", "Tiled")},
                           {"formula", translatable("Fields", "Formula")},
                           {"foot", translatable("Fields", "Foot")},
                           {"depth-buffer", translatable("Fields", "Depth buffer")},
                           {"exact", translatable("Fields", "Exact")}},
               .property = "terrace.order"},
              &DepthSettings::order),
        field({.key = "weightX",
               .label = translatable("Fields", "Weight X"),
               .help = translatable("Fields", "Depth gained for each cell along the ground's x."),
               .range = {-1000, 1000, 0.05},
               .property = "terrace.weightX"},
              &DepthSettings::weightX),
        field({.key = "weightY",
               .label = translatable("Fields", "Weight Y"),
               .help = translatable("Fields", "Depth gained for each cell along the ground's y."),
               .range = {-1000, 1000, 0.05},
               .property = "terrace.weightY"},
              &DepthSettings::weightY),
        field({.key = "floorWeight",
               .label = translatable("Fields", "Floor weight"),
               .help = translatable("Fields",
                                    "Depth gained for each floor. It must exceed the spread of depths on one floor."),
               .range = {0, 1e9, 10},
               .property = "terrace.floorWeight"},
              &DepthSettings::floorWeight),
        field({.key = "alphaCutoff",
               .label = translatable("Fields", "Alpha cut-off"),
               .help = translatable("Fields", "A depth buffer discards pixels that are fainter than this."),
               .range = {0, 1, 0.01},
               .property = "terrace.alphaCutoff"},
              &DepthSettings::alphaCutoff),
        field({.key = "walkerHeight",
               .label = translatable("Fields", "Walker height"),
               .help = translatable(
                   "Fields", "Exports are sliced so that characters this tall can pass under bridges and gates."),
               .range = {1, 4096},
               .unit = Unit::Pixels,
               .property = "terrace.walkerHeight"},
              &DepthSettings::walkerHeight),
    };
    return fields;
}

const Fields<Scene>& sceneFields()
{
    static const Fields<Scene> fields{
        field({.key = "class",
               .label = translatable("Fields", "Class"),
               .help = translatable("Fields", "A type name for your game to read.")},
              &Scene::className),
        field({.key = "background",
               .label = translatable("Fields", "Background"),
               .help = translatable("Fields", "The colour behind the map.")},
              &Scene::background),
        field({.key = "rowOrder",
               .label = translatable("Fields", "Row order"),
               .help = translatable("Fields", "The order in which the cells of a square grid are drawn."),
               .choices = {{"right-down", translatable("Fields", "Right, down")},
                           {"right-up", translatable("Fields", "Right, up")},
                           {"left-down", translatable("Fields", "Left, down")},
                           {"left-up", translatable("Fields", "Left, up")}}},
              &Scene::rowOrder),
    };
    return fields;
}

std::string_view keyOf(Order order)
{
    return findField(depthFields(), "order")->choices.at(static_cast<std::size_t>(order)).key;
}

std::optional<Order> parseOrder(std::string_view key)
{
    const int index = findField(depthFields(), "order")->choiceIndex(key);
    return index >= 0 ? std::optional(static_cast<Order>(index)) : std::nullopt;
}

} // namespace terrace
