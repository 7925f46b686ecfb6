#include "window/tool_table.h"

#include "canvas/ruler_tool.h"
#include "depth/in_front_tool.h"
#include "depth/probe_tool.h"
#include "depth/region_tool.h"
#include "links/link_tool.h"
#include "painting/cell_select_tools.h"
#include "painting/paint_tools.h"
#include "play/actor_tool.h"
#include "play/range_tool.h"
#include "play/sight_tool.h"
#include "props/draw_tool.h"
#include "props/prop_tools.h"
#include "terrain/land_tools.h"
#include "terrain/room_tool.h"

namespace terrace {

std::vector<ToolRow> makeTools()
{
    return {
        {{"brush", Tool::tr("&Brush"), "brush", "B",
          Tool::tr("Paints tiles. Shift draws a line, and right-click picks a tile.")},
         std::make_shared<BrushTool>(),
         false,
         true,
         true},
        {{"eraser", Tool::tr("&Eraser"), "eraser", "E", Tool::tr("Clears cells of the current layer.")},
         std::make_shared<EraserTool>(),
         false,
         true},
        {{"fill", Tool::tr("&Fill"), "fill", "F", Tool::tr("Fills the joined cells that hold the same tile.")},
         std::make_shared<FillTool>(),
         false,
         false,
         true},
        {{"shape", Tool::tr("S&hape"), "shape", "P",
          Tool::tr("Paints a line, a rectangle, an ellipse, a hexagon or a ring.")},
         std::make_shared<ShapeTool>(),
         false,
         false,
         true},
        {{"terrain", Tool::tr("&Terrain"), "terrain", "T",
          Tool::tr("Paints a terrain, with the tiles that join it to its neighbours.")},
         std::make_shared<TerrainTool>(),
         false,
         true},
        {{"room", Tool::tr("Roo&m"), "room", "C",
          Tool::tr("Drags a room with walls and a floor. Click a wall for a door, or drag it.")},
         std::make_shared<RoomTool>()},
        {{"height", Tool::tr("Hei&ght"), "height", "G",
          Tool::tr("Raises, lowers, flattens and smooths cells, and paints obstacles.")},
         std::make_shared<HeightTool>(),
         false,
         true},
        {},
        {{"select-cells", Tool::tr("Select &Cells"), "select-cells", "R",
          Tool::tr("Selects cells by a rectangle or a lasso, and moves their tiles.")},
         std::make_shared<CellSelectTool>()},
        {{"wand", Tool::tr("&Wand"), "wand", "W", Tool::tr("Selects the cells that hold the same tile.")},
         std::make_shared<WandTool>()},
        {},
        {{"select", Tool::tr("&Select Props"), "select", "S",
          Tool::tr("Selects props and shapes, and moves, scales, turns and reshapes them.")},
         std::make_shared<SelectTool>(),
         true},
        {{"place", Tool::tr("&Place Prop"), "prop", "O", Tool::tr("Stands the chosen picture anywhere on the map.")},
         std::make_shared<PlaceTool>(),
         true,
         true,
         true},
        {{"draw", Tool::tr("&Draw Shape"), "polygon", "N",
          Tool::tr("Draws a point, a rectangle, an ellipse, a polygon, a path or text.")},
         std::make_shared<DrawTool>(),
         true},
        {{"link", Tool::tr("Lin&k"), "link", "K",
          Tool::tr("Links a door, or any thing with a reference field, to a thing on this or another map.")},
         std::make_shared<LinkTool>()},
        {{"actor", Tool::tr("Place &Actor"), "actor", "A",
          Tool::tr("Stands a character on the map, to idle, pace or follow a path in play.")},
         std::make_shared<ActorTool>(),
         true},
        {},
        {{"probe", Tool::tr("&Occlusion Probe"), "probe", "Q",
          Tool::tr("A figure follows the mouse, and whatever hides it is marked.")},
         std::make_shared<ProbeTool>()},
        {{"in-front", Tool::tr("&In Front"), "in-front", "",
          Tool::tr("Click what should be in front, then what it should hide: the weights follow.")},
         std::make_shared<InFrontTool>()},
        {{"region", Tool::tr("Regio&n"), "region", "",
          Tool::tr("Draws and edits the areas that have a base order of their own.")},
         std::make_shared<RegionTool>()},
        {{"sight", Tool::tr("&Line of Sight"), "sight", "V",
          Tool::tr("Shows what can be seen from a cell, and what blocks a line.")},
         std::make_shared<SightTool>()},
        {{"range", Tool::tr("Range"), "range", "I",
          Tool::tr("Shows what a unit can reach in one turn, and the cheapest way.")},
         std::make_shared<RangeTool>()},
        {{"ruler", Tool::tr("&Ruler"), "ruler", "L", Tool::tr("Measures the steps and pixels between two cells.")},
         std::make_shared<RulerTool>()},
    };
}

} // namespace terrace
