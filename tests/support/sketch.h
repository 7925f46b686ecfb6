#pragma once

#include "draw/draw_list.h"

#include <QString>

namespace terrace::test {

/// A box of one colour, pixel for pixel as a ray caster sees it. Its footprint rests on the picture's bottom edge.
Picture boxPicture(const Grid& grid, Vec2 footprint, int height, Pixel colour);

/// One cell's outline, filled, with `thickness` pixels of `side` colour below it.
Picture cellPicture(const Grid& grid, Pixel colour, int thickness = 0, Pixel side = 0xFF402010);

/// A different opaque colour for each number.
Pixel distinctColour(int number);

/// Builds a scene whose art lies in memory. It begins with one tileset and the layers below.
class Sketch {
public:
    static constexpr int tilesetId = 1;
    static constexpr int groundLayer = 1;
    static constexpr int wallLayer = 2; ///< Sorted tiles.
    static constexpr int propLayer = 3;

    explicit Sketch(const Grid& grid = {}, Order order = Order::Exact);

    TileRef addTile(Picture picture, const SolidSpec& solid = {});
    TileRef addBoxTile(Vec2 footprint, int height, Pixel colour);
    /// Stands a prop with the middle of its footprint on `ground`, and returns its id.
    int addProp(TileRef tile, Vec2 ground, double elevation = 0);
    /// A box with a tile and a colour of its own, from the low corner of its footprint.
    int addBox(Vec2 low, Vec2 footprint, int height, double elevation = 0);
    void paint(int layerId, Cell cell, TileRef tile) { scene.editLayer(layerId)->tiles.set(cell, tile); }

    std::shared_ptr<const Stage> stage() const { return std::make_shared<const Stage>(scene, art); }
    /// Writes the art into `folder`, and gives the scene with its paths leading there.
    Scene withArtIn(const QString& folder) const;

    Scene scene;
    std::shared_ptr<ArtLibrary> art;

private:
    std::shared_ptr<std::map<std::string, Picture>> m_pictures;
};

/// The ids of the props of a list, from the back to the front.
std::vector<int> propOrder(const DrawList& list);

} // namespace terrace::test
