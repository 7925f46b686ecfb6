#include "support/house.h"

#include "edit/props.h"
#include "images/art_loader.h"

namespace terrace::test {

House::House()
    : Sketch({.columns = 12, .rows = 12})
{
    constexpr double thin = 0.125;
    constexpr int wall = 88;
    scene.characters.edit() = {standInCharacter()};
    for (const double side : {2.0, 6 - thin}) {
        for (const double along : {2, 3, 4, 5}) {
            groundStorey.push_back(addBox({side, along}, {thin, 1}, wall));
            upperStorey.push_back(addBox({side, along}, {thin, 1}, wall, upstairs));
            upperStorey.push_back(addBox({along, side}, {1, thin}, wall, upstairs));
            if (side == 2 || along != 3)
                groundStorey.push_back(addBox({along, side}, {1, thin}, wall));
        }
    }
    const SolidParts doorway{
        {{0, 0}, {0.4, thin}, 0, 64}, {{0.85, 0}, {0.15, thin}, 0, 64}, {{0, 0}, {1, thin}, 64, 24}};
    const TileRef door = addTile(boxPicture(scene.grid, {1, thin}, wall, 0xFF804000),
                                 {.footprintX = 1, .footprintY = thin, .height = wall, .parts = doorway});
    groundStorey.push_back(addProp(door, {3.5, 6 - thin / 2}));
    groundStorey.push_back(addFloor({2, 3}, {1, 1}, upstairs, 0, Rise::MinusY));
    groundStorey.push_back(addBox({5, 2.25}, {0.5, 0.5}, 32));
    for (int y = 2; y < 6; ++y) {
        for (int x = y == 3 || y == 4 ? 3 : 2; x < 6; ++x)
            upperStorey.push_back(addFloor(Point(x, y), {1, 1}, upstairs - wall, wall));
    }
    upperStorey.push_back(addBox({5, 5}, {0.5, 0.5}, 32, upstairs));
    for (int plank = 0; plank < 8; ++plank)
        roof.push_back(addBox({2, 2 + plank / 2.0}, {4, 0.375}, 4, upstairs + wall));
    roof.push_back(addBox({4, 4}, {0.25, 0.25}, 40, upstairs + wall + 4));
}

int House::addFloor(Vec2 low, Vec2 footprint, int height, double elevation, Rise rises)
{
    const TileRef tile = addTile(boxPicture(scene.grid, footprint, height, distinctColour(scene.nextPropId)),
                                 {.footprintX = footprint.x,
                                  .footprintY = footprint.y,
                                  .height = height,
                                  .parts = {{{0, 0}, footprint, 0, 1.0 * height, true, rises}}});
    return addProp(tile, low + footprint / 2.0, elevation);
}

int House::addActor(const std::vector<Vec2>& route, double elevation, ActorRole role)
{
    const auto planeOf = [&](Vec2 ground) { return scene.grid.pixelToPlane(scene.grid.groundToPixel(ground)); };
    Prop actor{.shape = route.size() > 1 ? PropShape::Path : PropShape::Point, .position = planeOf(route.front())};
    for (const Vec2 ground : std::span(route).first(route.size() > 1 ? route.size() : 0))
        actor.points.push_back(planeOf(ground) - actor.position);
    actor.elevation = elevation;
    actor.actor = {.character = scene.characters->front().name, .role = role};
    return terrace::addProp(scene, propLayer, actor);
}

std::shared_ptr<const Stage> House::playable() const
{
    return std::make_shared<const Stage>(scene, std::make_shared<ArtLibrary>([own = art](const ImageRef& image) {
                                             const PicturePtr picture = own->image(image);
                                             return picture ? *picture
                                                            : loadPicture(QString::fromStdString(image.path));
                                         }));
}

} // namespace terrace::test
