#pragma once

#include "model/colour.h"
#include "model/prop.h"

#include <array>
#include <map>

namespace terrace {

/// A picture file.
struct ImageRef {
    std::string path{}; ///< Absolute, in UTF-8 with forward slashes; empty for none.
    Point size{0, 0}; ///< As last seen, so that missing art keeps its place.
    std::optional<Colour> colourKey{}; ///< Pixels of this colour are clear.
    std::string embedded{}; ///< The file's bytes, where a map holds them instead of a path.
    Extras extras{};

    bool isSet() const { return !path.empty() || !embedded.empty(); }
    bool operator==(const ImageRef&) const = default;
};

struct AnimationFrame {
    int tileId = 0;
    int milliseconds = 100;

    bool operator==(const AnimationFrame&) const = default;
};

/// What is known about one tile beyond its place in a sheet.
struct Tile {
    std::string className{};
    ImageRef image{}; ///< In a tileset of loose pictures.
    Rect part{}; ///< The part of `image` that is used; empty for all of it.
    Point canvasSize{0, 0}; ///< What a packer trimmed the picture from; 0 if none did.
    Point canvasCorner{0, 0}; ///< Where on that canvas the picture lay.
    /// For art that is drawn in its place in a cell, such as a wall on an edge: the pixel that goes on the middle of
    /// the cell. It then places the art instead of the solid's pivot, and the solid lies where the art shows it.
    std::optional<double> cellCentreX{};
    std::optional<double> cellCentreY{};
    double probability = 1;
    SolidSpec solid{};
    bool walkable = false; ///< Its top can be stood on.
    bool blocked = false; ///< As ground, it can't be walked on.
    double groundHeight = 0; ///< Pixels, for sight.
    double obstacleHeight = 0;
    std::vector<AnimationFrame> animation{};
    std::vector<Prop> collision{}; ///< Shapes, in the plane of the tileset's own grid; see `collisionGrid`.
    Properties properties{};
    Extras extras{};
    Inherited inherited{};

    bool operator==(const Tile&) const = default;

    bool isDrawnInPlace() const { return cellCentreX || cellCentreY; }
    /// The name of its picture's file without the ending; for a frame of a sheet or an atlas, its class.
    std::string name() const;
};

struct Terrain {
    std::string name{};
    Colour colour{};
    int tileId = -1; ///< The tile that stands for it in lists.
    double probability = 1;
    std::vector<int> wholeTileIds{}; ///< In a set of fringes: the tiles that are all this terrain.
    /// Of entering a cell; of a step along a road, in place of the cell's; of crossing a border, on top of it.
    std::optional<double> cost{};
    bool blocked = false;
    double height = 0; ///< Pixels above the ground at which it blocks sight.
    bool linesShores = false; ///< Its fringes also lie wherever other land meets an impassable, lower terrain.
    Properties properties{};
    Extras extras{};

    bool operator==(const Terrain&) const = default;
};

enum class TerrainKind { Corners, Edges, Mixed, HexEdges };

/// What the marks of a set say about its pictures.
enum class TerrainUse {
    Tiles, ///< Each combination has a tile.
    Fringes, ///< A picture is laid over the marked sides of a lower neighbour. Later terrains are higher.
    Lines, ///< A picture runs along its marked edges, and is drawn in one of the two cells.
    Banks, ///< The same, but each of the two cells has its half.
};

/// How a set's pictures may stand in for the combinations that it lacks.
enum class Reuse { None, Mirrored, Flipped, Turned };

/// The terrain at each edge and corner of a tile: 1 for a set's first terrain, 0 for none. The order is Tiled's:
/// top, top-right, right and so on, along the map's own axes. `HexEdges` uses the first six, in the order of
/// `directions`.
using TerrainMarks = std::array<std::uint8_t, 8>;

/// What Tiled calls a Wang set.
struct TerrainSet {
    std::string name{};
    TerrainKind kind = TerrainKind::Corners;
    int tileId = -1;
    std::vector<Terrain> terrains{};
    std::map<int, TerrainMarks> marks{}; ///< By tile id.
    TerrainUse use = TerrainUse::Tiles;
    Reuse reuse = Reuse::None;
    Properties properties{};
    Extras extras{};

    bool operator==(const TerrainSet&) const = default;
};

/// The point of its picture by which a prop hangs. `Unspecified` is `Bottom` on isometric maps, else `BottomLeft`.
enum class Alignment { Unspecified, TopLeft, Top, TopRight, Left, Centre, Right, BottomLeft, Bottom, BottomRight };

/// Where a tile's art goes in a cell.
enum class Placement {
    Corner, ///< As in Tiled: on the bottom-left corner of the cell's box, plus the tileset's offset.
    Pivot, ///< With its cell centre, or else its pivot, on the middle of the cells that it covers.
};

struct Tileset {
    int id = 0; ///< From 1 to TileRef::maxTilesetId; a TileRef names it.
    std::string name{};
    std::string className{};
    std::string sourcePath{}; ///< The file that holds it; empty if the scene does.
    bool missing = false; ///< `sourcePath` couldn't be read, so only its id and `tileCount` mean anything.

    ImageRef sheet{}; ///< Not set for loose pictures.
    int tileWidth = 0;
    int tileHeight = 0;
    int margin = 0;
    int spacing = 0;
    int columns = 0; ///< Of the sheet, as its tile ids count them.
    int tileCount = 0; ///< Of the sheet; of a missing tileset, the ids that were set aside for it.

    Point offset{0, 0}; ///< Moves the art of props, and of tiles placed by `Corner`.
    Alignment alignment = Alignment::Unspecified;
    Placement placement = Placement::Corner;
    bool fitsCell = false; ///< Tiles are scaled to the cell: Tiled's `tilerendersize="grid"`.
    bool keepsAspect = false; ///< Scaled art keeps its proportions: Tiled's `fillmode`.
    bool isometricShapes = false; ///< Collision shapes lie in the plane of an isometric cell: Tiled's `<grid>`.
    Point shapeCell{0, 0}; ///< That cell's size in pixels; 0 for the frame's.

    std::map<int, Tile> tiles{}; ///< By id. A sheet lists only tiles that have something to say.
    std::vector<int> order{}; ///< Tile ids as the palette shows them; empty for rising ids. The rest come after.
    std::vector<TerrainSet> terrainSets{};
    Properties properties{};
    Extras extras{};
    Inherited inherited{};

    bool operator==(const Tileset&) const = default;

    bool isSheet() const { return sheet.isSet(); }
    /// A default tile for an id that isn't listed.
    const Tile& tile(int tileId) const;
    /// In the palette's order.
    std::vector<int> tileIds() const;
    /// Puts `ids`, which rise, in the palette's order.
    std::vector<int> inPaletteOrder(std::vector<int> ids) const;
    /// One more than the highest tile id.
    int idLimit() const;
    /// The columns and rows of whole tiles in a sheet of `size` pixels.
    Point sheetLayout(Point size) const;
    /// Where a tile lies in the sheet.
    Rect frameOf(int tileId) const;
};

} // namespace terrace
