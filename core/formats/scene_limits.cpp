#include "formats/scene_limits.h"

#include "model/limits.h"

#include <cmath>

namespace terrace::files {
namespace {

template <typename T>
void checkCellReach(const CellMap<T>& cells)
{
    constexpr Rect allowed{-limits::cellCoordinate, -limits::cellCoordinate, limits::cellCoordinate + 1,
                           limits::cellCoordinate + 1};
    if (allowed.contains(cells.roughBounds()))
        return;
    cells.forEach([&](Cell cell, T) {
        if (!allowed.contains(cell.x, cell.y)) {
            fail({},
                 QCoreApplication::translate("Files", "cell %1, %2 is past the limit of %3 cells from the origin")
                     .arg(cell.x)
                     .arg(cell.y)
                     .arg(limits::cellCoordinate));
        }
    });
}

void checkPropReach(int propId, Vec2 position)
{
    if (std::max(std::abs(position.x), std::abs(position.y)) > limits::pixelCoordinate) {
        fail({},
             QCoreApplication::translate("Files", "prop %1 is past the limit of %2 pixels from the origin")
                 .arg(propId)
                 .arg(limits::pixelCoordinate, 0, 'f', 0));
    }
}

} // namespace

void checkSize(const Rect& cells, Place place)
{
    if (cells.area() > limits::mapCells || std::max(cells.width(), cells.height()) > limits::mapSide) {
        fail(place,
             QCoreApplication::translate("Files", "%1 x %2 cells are past a map's limit of %3 a side, or %4 in all")
                 .arg(cells.width())
                 .arg(cells.height())
                 .arg(limits::mapSide)
                 .arg(limits::mapCells));
    }
}

void checkLimits(const Scene& scene)
{
    if (!scene.grid.endless)
        checkSize(scene.grid.cells(), {});
    for (const Layer& layer : scene.layers) {
        checkCellReach(layer.tiles);
        layer.props.forEach([](const Prop& prop) { checkPropReach(prop.id, prop.position); });
    }
    checkCellReach(scene.heights);
    checkCellReach(scene.obstacles);
    for (const Shared<Tileset>& tileset : scene.tilesets) {
        for (const TerrainSet& set : tileset->terrainSets) {
            if (constexpr int mostTerrains = 255; std::ssize(set.terrains) > mostTerrains) {
                fail({},
                     QCoreApplication::translate("Files", "\"%1\" is past the limit of %2 terrains")
                         .arg(excerpt(set.name), QString::number(mostTerrains)));
            }
        }
    }
}

QString excessOfTiles(const Tileset& tileset)
{
    const Point layout = tileset.isSheet() ? tileset.sheetLayout(tileset.sheet.size) : Point(0);
    const std::int64_t count = std::int64_t{layout.x} * layout.y;
    if (count <= TileRef::maxTileId + 1)
        return {};
    return QCoreApplication::translate("Files", "the sheet of \"%1\" has %2 tiles, past the limit of %3")
        .arg(excerpt(tileset.name), QString::number(count), QString::number(TileRef::maxTileId + 1));
}

void checkObjectPositions(const Node& map)
{
    for (const Node& child : map.children) {
        const auto number = [&](std::string_view name) { return parseNumber(child.at(name)).value_or(0); };
        if (child.tag == "object")
            checkPropReach(roundToInt(number("id")), {number("x"), number("y")});
        else if (child.tag == "group" || child.tag == "objectgroup")
            checkObjectPositions(child);
    }
}

} // namespace terrace::files
