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
        field({.key = "orderScale",
               .label = translatable("Fields", "Scale"),
               .help = translatable("Fields", "Whole-number orders for each unit of depth."),
               .range = {1e-6, 1e6, 1},
               .property = "terrace.orderScale"},
              &DepthSettings::orderScale),
        field({.key = "baseOrder",
               .label = translatable("Fields", "Base order"),
               .help = translatable("Fields", "The order at the map's origin, for whatever is outside every region."),
               .property = "terrace.baseOrder"},
              &DepthSettings::baseOrder),
        field({.key = "orderRange",
               .label = translatable("Fields", "Engine"),
               .help = translatable("Fields", "The engine whose range the orders must fit."),
               .choices = {{"unity", "Unity"},
                           {"godot", "Godot"},
                           {"cocos", "Cocos 2.4"},
                           {"unlimited", translatable("Fields", "No limit")}},
               .property = "terrace.orderRange"},
              &DepthSettings::orderRange),
    };
    return fields;
}

const Fields<MotionSettings>& motionFields()
{
    static const Fields<MotionSettings> fields{
        field({.key = "threshold",
               .label = translatable("Fields", "Move threshold"),
               .help = translatable("Fields", "A thing whose depth changes by no more than this is not sorted again."),
               .range = {0, 1000, 0.001},
               .property = "terrace.moveThreshold"},
              &MotionSettings::threshold),
        field({.key = "budget",
               .label = translatable("Fields", "Budget"),
               .help = translatable("Fields", "How many things are sorted again in one frame; 0 for all."),
               .range = {0, 1e6},
               .property = "terrace.sortBudget"},
              &MotionSettings::budget),
        field({.key = "minimumGap",
               .label = translatable("Fields", "Minimum gap"),
               .help = translatable("Fields", "The room left between two orders, where the range allows it."),
               .range = {1, 10000},
               .property = "terrace.minimumGap"},
              &MotionSettings::minimumGap),
        field({.key = "deadZone",
               .label = translatable("Fields", "Dead zone"),
               .help = translatable(
                   "Fields", "Two things swap only once their depths have crossed by this much, which stops flicker."),
               .range = {0, 1000, 0.05},
               .property = "terrace.deadZone"},
              &MotionSettings::deadZone),
    };
    return fields;
}

const Fields<Region>& regionFields()
{
    constexpr Range anyCell{-limits::pixelCoordinate, limits::pixelCoordinate, 0.5};
    static const Fields<Region> fields{
        field({.key = "name",
               .label = translatable("Fields", "Name"),
               .help = translatable("Fields", "What it is called in lists and exports.")},
              &Region::name),
        field({.key = "baseX",
               .label = translatable("Fields", "Base X"),
               .help = translatable("Fields", "Where on the ground the order is the base order."),
               .range = anyCell,
               .unit = Unit::Cells},
              &Region::basePoint, &Vec2::x),
        field({.key = "baseY",
               .label = translatable("Fields", "Base Y"),
               .help = translatable("Fields", "Where on the ground the order is the base order."),
               .range = anyCell,
               .unit = Unit::Cells},
              &Region::basePoint, &Vec2::y),
        field({.key = "baseOrder",
               .label = translatable("Fields", "Base order"),
               .help = translatable("Fields", "The order at the region's base point.")},
              &Region::baseOrder),
    };
    return fields;
}

const Fields<SortingGroup>& groupFields()
{
    static const Fields<SortingGroup> fields{
        field({.key = "name",
               .label = translatable("Fields", "Name"),
               .help = translatable("Fields", "What it is called in lists and exports.")},
              &SortingGroup::name),
        field({.key = "depthOffset",
               .label = translatable("Fields", "Depth offset"),
               .help = translatable("Fields", "Added to its depth: the last resort when the order is wrong."),
               .range = {-1e9, 1e9, 0.1}},
              &SortingGroup::depthOffset),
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
        field({.key = "storeyHeight",
               .label = translatable("Fields", "Storey height"),
               .help = translatable("Fields", "Each floor lifts its layers by this much. With 0, floors lift nothing."),
               .range = {0, limits::cellHeight},
               .unit = Unit::Pixels,
               .property = "terrace.storeyHeight"},
              &Scene::storeyHeight),
        field({.key = "parallaxOriginX",
               .label = translatable("Fields", "Parallax origin X"),
               .help = translatable("Fields", "With this point in the middle of the view, parallax moves no layer."),
               .range = {-limits::pixelCoordinate, limits::pixelCoordinate},
               .unit = Unit::Pixels},
              &Scene::parallaxOrigin, &Vec2::x),
        field({.key = "parallaxOriginY",
               .label = translatable("Fields", "Parallax origin Y"),
               .help = translatable("Fields", "With this point in the middle of the view, parallax moves no layer."),
               .range = {-limits::pixelCoordinate, limits::pixelCoordinate},
               .unit = Unit::Pixels},
              &Scene::parallaxOrigin, &Vec2::y),
    };
    return fields;
}

std::string_view keyOf(Order order)
{
    return findField(depthFields(), "order")->choices.at(static_cast<std::size_t>(order)).key;
}

} // namespace terrace
