#include "formats/mask_list.h"

#include "formats/linker.h"
#include "formats/paths.h"
#include "model/limits.h"

#include <glm/common.hpp>

namespace terrace::files {
namespace {

constexpr int maskCellSide = 32;
constexpr int maskTilesetId = 1;

bool hasName(const Attribute& attribute, const char* name)
{
    return qstricmp(attribute.name.c_str(), name) == 0;
}

bool isMask(const Node& node)
{
    return std::ranges::any_of(node.attributes, [](const Attribute& each) { return hasName(each, "Src"); });
}

/// Attributes count in any letter case.
void respell(Node& mask)
{
    for (Attribute& attribute : mask.attributes) {
        for (const char* name : {"Src", "Width", "Height", "X", "Y", "Opacity", "CenterY"}) {
            if (hasName(attribute, name))
                attribute.name = name;
        }
    }
}

/// Reads one element as a prop whose position has y = 0 at the list's origin. A new picture joins `tileset`.
Prop readMask(Node& node, const Paths& paths, const ArtLibrary& art, Tileset& tileset)
{
    constexpr double farthest = limits::pixelCoordinate;
    constexpr double largest = limits::pictureSide;
    respell(node);
    ImageRef image{.path = paths.locate(node.takeText("Src"))};
    const PicturePtr picture = art.image(image);
    const Vec2 own = picture ? Vec2(picture->size()) : Vec2(maskCellSide);

    Prop prop;
    prop.name = QFileInfo(QString::fromStdString(image.path)).completeBaseName().toStdString();
    prop.size = {node.takeNumber("Width", {1, largest}, own.x), node.takeNumber("Height", {1, largest}, own.y)};
    prop.position = {node.takeNumber("X", {-farthest, farthest}), -node.takeNumber("Y", {-farthest, farthest})};
    prop.opacity = node.takeNumber("Opacity", {0, 1}, 1);
    const double line = node.takeNumber("CenterY", {-largest, largest});

    // A solid is stated in the picture's own pixels. A cut-out is a thin sheet that stands on its sorting line.
    image.size = rounded(picture ? own : prop.size);
    const Vec2 size = image.size;
    prop.solid = {size.x / maskCellSide, 0.125, size.y, size.x / 2,
                  std::clamp(size.y - line * size.y / prop.size.y, -largest, largest)};

    auto tile =
        std::ranges::find_if(tileset.tiles, [&](const auto& each) { return each.second.image.path == image.path; });
    if (tile == tileset.tiles.end()) {
        if (tileset.idLimit() > TileRef::maxTileId)
            fail(node.place,
                 QCoreApplication::translate("Files", "the list is past the limit of %1 pictures")
                     .arg(TileRef::maxTileId + 1));
        tile = tileset.tiles.emplace(tileset.idLimit(), Tile{.image = image}).first;
        tileset.tileWidth = std::max(tileset.tileWidth, image.size.x);
        tileset.tileHeight = std::max(tileset.tileHeight, image.size.y);
    }
    prop.tile = TileRef::of(maskTilesetId, tile->first);
    return prop;
}

void forEachMask(Node& node, const std::function<void(Node&)>& visit)
{
    if (isMask(node))
        visit(node);
    for (Node& child : node.children)
        forEachMask(child, visit);
}

} // namespace

bool isMaskList(const Node& root)
{
    return isMask(root) || std::ranges::any_of(root.children, isMaskList);
}

Scene readMaskList(Node root, const QString& path, const ArtLibrary& art, std::vector<FileNote>& warnings)
{
    const Paths paths(path);
    const std::string name = QCoreApplication::translate("Files", "Masks").toStdString();
    Tileset tileset{.id = maskTilesetId, .name = name};
    std::vector<Prop> props;
    forEachMask(root, [&](Node& node) { props.push_back(readMask(node, paths, art, tileset)); });

    // The map is the whole cells around the list's origin and all of its cut-outs.
    Vec2 low(0);
    Vec2 high(0);
    for (const Prop& prop : props) {
        low = glm::min(low, prop.position - Vec2(0, prop.size.y));
        high = glm::max(high, prop.position + Vec2(prop.size.x, 0));
    }
    const Vec2 cell(maskCellSide);
    low = glm::floor(low / cell);
    const Point cells = rounded(glm::ceil(high / cell) - low);

    Scene scene;
    scene.grid = {.shape = GridShape::Orthogonal,
                  .tileWidth = maskCellSide,
                  .tileHeight = maskCellSide,
                  .columns = cells.x,
                  .rows = cells.y};
    checkSize(scene.grid, root.place);
    scene.depth.order = Order::Foot;
    Layer layer{.id = scene.nextLayerId++, .kind = LayerKind::Props, .name = name, .role = LayerRole::Sorted};
    for (Prop& prop : props) {
        prop.id = scene.nextPropId++;
        prop.position -= low * cell;
        layer.props.append(std::move(prop));
    }
    scene.layers.push_back(std::move(layer));
    Linker linker(scene, path, art, warnings);
    linker.addTileset(std::move(tileset), root.place);
    linker.finish();
    return scene;
}

} // namespace terrace::files
