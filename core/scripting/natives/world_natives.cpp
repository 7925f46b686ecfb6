#include "draw/draw_list.h"
#include "formats/rules_file.h"
#include "grid/lattice.h"
#include "images/render.h"
#include "land/follower.h"
#include "model/limits.h"
#include "play/moves.h"
#include "play/sight.h"
#include "scripting/natives/things.h"
#include "scripting/offered_jobs.h"

namespace terrace {
namespace {

constexpr int widestRadius = 500;

/// Between Tiled's three spaces: "tile" in cells, "pixel" as objects have it, and "screen".
Vec2 converted(const SlotPtr& slot, const QString& from, const QString& to, Vec2 point)
{
    const Grid& grid = slot->scene.grid;
    const Vec2 screen = from == "screen" ? point
        : from == "pixel"                ? grid.planeToPixel(point)
        : !grid.isStaggered()            ? grid.groundToPixel(point)
                              : grid.cellCentre({floorToInt(point.x), floorToInt(point.y)}) - grid.cellSize() / 2.0;
    if (to != "tile")
        return to == "pixel" ? grid.pixelToPlane(screen) : screen;
    const Cell cell = grid.cellAt(screen);
    const Vec2 ground = grid.pixelToGround(screen);
    return grid.isStaggered() ? Vec2(cell.x, cell.y)
            + (grid.isHex() || from == "pixel" ? Vec2(0) : ground - Vec2(floorToInt(ground.x), floorToInt(ground.y)))
                              : ground;
}

void addGeometryNatives(Natives& natives)
{
    natives.add("convertPoint", converted);
    natives.add("neighbours", [](const SlotPtr& slot, Cell cell) { return neighbours(slot->scene.grid, cell); });
    natives.add("distance",
                [](const SlotPtr& slot, Cell from, Cell to) { return distance(slot->scene.grid, from, to); });
    natives.add("line", [](const SlotPtr& slot, Cell from, Cell to) { return line(slot->scene.grid, from, to); });
    natives.add("cellsAround", [](const SlotPtr& slot, Cell cell, int radius) {
        checkRange("radius", radius, 0, widestRadius);
        return cellsAround(slot->scene.grid, cell, radius);
    });
    natives.add("cellCentre", [](const SlotPtr& slot, Cell cell) { return slot->scene.grid.cellCentre(cell); });
    natives.add("cellAtPixel", [](const SlotPtr& slot, Vec2 pixel) { return slot->scene.grid.cellAt(pixel); });
    natives.add("heightAt", [](const SlotPtr& slot, Cell cell) { return int{slot->scene.heights.at(cell)}; });
    natives.add("setHeightAt", [](const SlotPtr& slot, Cell cell, int height) {
        checkRange("height", height, 0, limits::cellHeight);
        if (isPaintable(slot->scene.grid, cell))
            slot->edit().heights.set(cell, static_cast<std::int16_t>(height));
    });
}

/// From the back to the front. A thing that is drawn in several pieces is listed for each.
QVariantList drawingOrder(const SlotPtr& slot)
{
    const Stage& stage = *slot->stage();
    const DrawList list = drawList(stage, renderedRect(stage, {}), {.sortedOnly = true});
    QVariantList all;
    for (const Sprite& sprite : list.sorted()) {
        const Solid& solid = list.sortedAs(sprite).solid;
        all.push_back(QVariantMap{{"layerId", sprite.thing.layerId},
                                  {"objectId", sprite.thing.propId},
                                  {"cell", toScript(sprite.thing.cell)},
                                  {"solid",
                                   QVariantMap{{"ground", toScript(solid.ground)},
                                               {"footprint", toScript(solid.footprint)},
                                               {"bottom", solid.bottom},
                                               {"top", solid.top}}}});
    }
    return all;
}

QVariantMap solidOf(const ThingRef& ref)
{
    const Looks& looks = ref.slot->stage()->looks();
    if (ref.kind == ThingRef::Object && !ref.prop().tile)
        return {};
    const ArtSolid solid = ref.kind == ThingRef::Object ? looks.ofProp(ref.prop()).solid
                                                        : looks.solid(TileRef::of(ref.tileset().id, ref.inner));
    return {{"footprint", toScript(solid.footprint)},
            {"height", solid.height},
            {"pivot", toScript(solid.pivot)},
            {"guessed", solid.certainty != Certainty::Stated}};
}

void addPlayNatives(Natives& natives)
{
    natives.add("visibleFrom", [](const SlotPtr& slot, Cell eye, int radius, double eyeHeight) {
        checkRange("radius", radius, 0, widestRadius);
        checkRange("eyeHeight", eyeHeight, 0, limits::cellHeight);
        Sight sight(slot->scene);
        sight.setStage(slot->stage(), slot->scene.sight.solidsBlock);
        return sight.visibleFrom(eye, radius, eyeHeight);
    });
    natives.add("range", [](const SlotPtr& slot, Cell start, double budget) {
        std::vector<std::pair<double, Cell>> reached;
        for (const auto& [cell, how] : Moves(*slot->stage()).rangeFrom(start, budget))
            reached.emplace_back(how.cost, cell);
        std::ranges::sort(reached);
        QVariantList all;
        for (const auto& [cost, cell] : reached)
            all.push_back(QVariantMap{{"x", cell.x}, {"y", cell.y}, {"cost", cost}});
        return all;
    });
    natives.add("path", [](const SlotPtr& slot, Cell start, Cell goal) {
        return Moves::pathIn(Moves(*slot->stage()).rangeFrom(start, std::numeric_limits<double>::max(), goal), goal);
    });
    natives.add("terrainAt", [](const SlotPtr& slot, Cell cell) {
        const Terrain* terrain = CellReader(slot->scene).at(cell).terrain;
        return terrain ? terrain->name : std::string();
    });
}

} // namespace

void addWorldNatives(Natives& natives)
{
    addGeometryNatives(natives);
    addPlayNatives(natives);
    natives.add("drawingOrder", drawingOrder);
    natives.add("solid", solidOf);
    natives.add("bundle",
                [](const SlotPtr& slot) { return QString::fromUtf8(bundleFiles(*slot->stage())["scene.json"]); });
    natives.add("bake", [](const ThingRef& ref) { bakeLayer(ref.slot->edit(), ref.id); });
    natives.add("autoMap", [](const SlotPtr& slot, const std::vector<Cell>& cells, const QString& given) {
        const QString rules = given.isEmpty() ? findRulesFile(slot->path) : given;
        if (rules.isEmpty())
            throw ScriptError(ScriptError::tr("There is no “%1”.").arg("rules.txt"));
        applyRules(slot->edit(), loadRules(rules, slot->path, *slot->art), {.cells = setOf(slot->scene.grid, cells)},
                   *slot->art, slot->path);
    });
}

} // namespace terrace
