#include "support/sketch.h"

#include "edit/props.h"
#include "formats/safe_file.h"
#include "images/png_writer.h"

namespace terrace::test {

Picture boxPicture(const Grid& grid, Vec2 footprint, int height, Pixel colour)
{
    const Vec2 step = grid.step();
    const Vec2 outline = Projection(grid).outlineSize(footprint);
    Picture picture(rounded(outline) + Point(0, height));
    const Vec2 x = footprint.x * step;
    const Vec2 y = footprint.y * step;
    const std::vector<Vec2> silhouette{
        {y.x, 0}, {outline.x, x.y}, {outline.x, x.y + height}, {x.x, outline.y + height}, {0, y.y + height}, {0, y.y}};
    for (int row = 0; row < picture.height(); ++row) {
        for (int column = 0; column < picture.width(); ++column)
            picture.row(row)[column] =
                !grid.isDiamond() || polygonContains(silhouette, Vec2(column, row) + 0.5) ? colour : 0;
    }
    return picture;
}

Picture cellPicture(const Grid& grid, Pixel colour, int thickness, Pixel side)
{
    const Vec2 size = grid.cellSize();
    const std::vector<Vec2> corners = grid.corners();
    Picture picture(rounded(size) + Point(0, thickness));
    for (int drop = thickness; drop >= 0; --drop) {
        for (int y = 0; y + thickness < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (polygonContains(corners, Vec2(x, y) + 0.5 - size / 2.0))
                    picture.row(y + drop)[x] = drop > 0 ? side : colour;
            }
        }
    }
    return picture;
}

Pixel distinctColour(int number)
{
    return 0xFF000000 | (static_cast<Pixel>(number + 1) * 0x9E3779U & 0xFFFFFF);
}

Sketch::Sketch(const Grid& grid, Order order)
    : m_pictures(std::make_shared<std::map<std::string, Picture>>())
{
    art = std::make_shared<ArtLibrary>([pictures = m_pictures](const ImageRef& source) {
        return pictures->contains(source.path) ? pictures->at(source.path) : Picture();
    });
    scene.grid = grid;
    scene.depth.order = order;
    scene.tilesets.emplace_back(Tileset{.id = tilesetId, .name = "sketch"});
    scene.layers = {{.id = groundLayer, .name = "Ground"},
                    {.id = wallLayer, .name = "Walls", .role = LayerRole::Sorted},
                    {.id = propLayer, .kind = LayerKind::Props, .name = "Props", .role = LayerRole::Sorted}};
    scene.nextLayerId = propLayer + 1;
}

TileRef Sketch::addTile(Picture picture, const SolidSpec& solid)
{
    Tileset& tileset = *scene.editTileset(tilesetId);
    const int id = tileset.idLimit();
    const std::string path = "/tile" + std::to_string(id) + ".png";
    tileset.tiles[id] = {.image = {path, picture.size()}, .solid = solid};
    m_pictures->emplace(path, std::move(picture));
    return TileRef::of(tilesetId, id);
}

TileRef Sketch::addBoxTile(Vec2 footprint, int height, Pixel colour)
{
    return addTile(boxPicture(scene.grid, footprint, height, colour), {footprint.x, footprint.y, height});
}

int Sketch::addProp(TileRef tile, Vec2 ground, double elevation)
{
    Scene bare{.grid = scene.grid,
               .tilesets = {Tileset{.id = tilesetId, .tiles = {{tile.tileId(), scene.tile(tile)}}}}};
    const int id = placeProp(scene, Looks(bare, art), propLayer, tile, scene.grid.groundToPixel(ground));
    scene.editProp(id)->elevation = elevation;
    return id;
}

int Sketch::addBox(Vec2 low, Vec2 footprint, int height, double elevation)
{
    return addProp(addBoxTile(footprint, height, distinctColour(scene.nextPropId)), low + footprint / 2.0, elevation);
}

Scene Sketch::withArtIn(const QString& folder) const
{
    for (const auto& [path, picture] : *m_pictures)
        writeFile(folder + QString::fromStdString(path), encodePng(picture));
    Scene copy = scene;
    editPaths(copy, [&](std::string& path) { path = folder.toStdString() + path; });
    return copy;
}

std::vector<int> propOrder(const DrawList& list)
{
    std::vector<int> ids;
    for (const Sprite& sprite : list.sprites) {
        if (sprite.thing.propId)
            ids.push_back(sprite.thing.propId);
    }
    return ids;
}

} // namespace terrace::test
