#include "draw/shapes.h"
#include "engines/godot/level.h"
#include "engines/godot/sprites.h"

#include <glm/common.hpp>

#include <bit>

namespace terrace {
namespace {

std::string storeyWords(StoreySet storeys)
{
    const int lowest = std::countr_zero(storeys);
    const int highest = static_cast<int>(std::bit_width(storeys)) - 1;
    return lowest == highest ? "storey " + std::to_string(lowest)
                             : "storeys " + std::to_string(lowest) + '-' + std::to_string(highest);
}

std::string chunkWords(Cell key)
{
    return "Chunk " + std::to_string(key.x) + '_' + std::to_string(key.y);
}

void addRegions(GodotSceneText& text, const GodotLevel& level, Cell key, const std::string& parent)
{
    const Grid& grid = level.bundle.scene().grid;
    const Affine fromPixels = godotNavigationSpace(grid).inverted();
    const auto listOf = [&](const auto& patches, StoreySet storey, const auto& noteEach) {
        std::string list;
        for (const auto& patch : patches) {
            if ((patch.storeys & storey) == 0)
                continue;
            std::vector<Vec2> points;
            for (const Vec2 point : patch.points)
                points.push_back(glm::round(fromPixels(point) * 100.0) / 100.0);
            list += (list.empty() ? "" : ", ") + text.points(points);
            noteEach(patch);
        }
        return list;
    };
    const Vec2 size = Vec2(chunkSide)
        * (grid.shape == GridShape::Isometric ? Vec2(fromPixels(grid.groundToPixel({1, 0})).x)
                                              : Projection(grid).pitch());
    const Point corner = rounded(Vec2(key.x, key.y) * size);
    const BundleBarriers::Surroundings around = level.barriers.around(key);
    for (int storey = 0; storey <= std::ssize(level.barriers.plan().floors().levels()); ++storey) {
        const std::string floors = listOf(around.floors, 1U << storey, [](const Patch&) {});
        if (floors.empty())
            continue;
        std::string owners;
        const std::string walls = listOf(around.barriers, 1U << storey, [&](const Barrier& barrier) {
            owners += (owners.empty() ? "" : ", ") + std::to_string(barrier.propId);
        });
        text.node(
            {parent,
             chunkWords(key) + ' ' + storeyWords(1U << storey),
             "NavigationRegion2D",
             {{"script", level.script(text, "terrace/region.gd")},
              {"storey", std::to_string(storey)},
              {"area", GodotSceneText::rect(Rect::at(corner, rounded(Vec2(key.x + 1, key.y + 1) * size) - corner))},
              {"floors", '[' + floors + ']'},
              {"walls", '[' + walls + ']'},
              {"owners", "PackedInt32Array(" + owners + ')'}}});
    }
}

} // namespace

Affine godotNavigationSpace(const Grid& grid)
{
    if (grid.shape != GridShape::Isometric)
        return {};
    const Vec2 step = grid.step();
    const double cellWidth = std::max(1.0, std::round(2 * step.x * step.y / lengthOf(step)));
    return {step / cellWidth, Vec2(-step.x, step.y) / cellWidth, grid.groundToPixel({0, 0})};
}

void addGodotBodies(GodotSceneText& text, const GodotLevel& level, const std::vector<const Barrier*>& barriers,
                    const std::string& parent, const std::string& name, Vec2 origin)
{
    std::map<StoreySet, std::vector<const Barrier*>> bodies;
    for (const Barrier* barrier : barriers) {
        // On the ground, the tiles' own shapes are in Collision.
        if (const StoreySet storeys = barrier->storeys & (barrier->source == Barrier::Source::TileShape ? ~1U : ~0U))
            bodies[storeys].push_back(barrier);
    }
    for (const auto& [storeys, members] : bodies) {
        const std::string body =
            text.node({parent,
                       storeys == 1 ? name : name + ' ' + storeyWords(storeys),
                       "StaticBody2D",
                       {{"collision_layer", std::to_string(godotLayersOf(storeys))}, {"collision_mask", "0"}}});
        for (const Barrier* barrier : members) {
            addGodotOutline(text, {body, "Outline"}, true, barrier->points, origin);
            const bool standsUp =
                barrier->source == Barrier::Source::Solid || barrier->source == Barrier::Source::Shape;
            if (!level.bundle.scene().exporting.shadows || !standsUp)
                continue;
            const std::string outline =
                text.resource("OccluderPolygon2D", {{"polygon", text.points(barrier->points, origin)}});
            text.node({body,
                       "Shadow",
                       "LightOccluder2D",
                       {{"occluder", outline}, {"occluder_light_mask", std::to_string(storeys)}}});
        }
    }
}

void addGodotWalking(GodotSceneText& text, const GodotLevel& level, const GodotPart& part)
{
    const std::string collision = text.node({".", "Collision", "StaticBody2D"});
    for (const Collider& collider : part.colliders) {
        if ((level.barriers.plan().floors().storeysNear(collider.elevation) & 1) != 0)
            addGodotOutline(text,
                            {.parent = collision,
                             .name = level.names.of(collider.thing),
                             .metadata = JsonObject().optional("prop", collider.thing.propId).take()},
                            isClosed(collider.shape), collider.points, {0, -collider.elevation});
    }
    const std::string barriers = text.node({".", "Barriers", "Node2D"});
    for (const Cell key : part.chunks) {
        const std::vector<Barrier> all = level.barriers.of(key);
        std::vector<const Barrier*> ofCells;
        for (const Barrier& barrier : all) {
            if (barrier.propId == 0)
                ofCells.push_back(&barrier);
        }
        addGodotBodies(text, level, ofCells, barriers, chunkWords(key), {0, 0});
    }
    const std::string navigation = text.node({".", "Navigation", "Node2D"});
    for (const Cell key : part.chunks)
        addRegions(text, level, key, navigation);
}

} // namespace terrace
