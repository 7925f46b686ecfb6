#pragma once

#include "art/art_library.h"
#include "draw/placement.h"
#include "draw/tile_form.h"

namespace terrace {

/// What is done to the colours of a layer's art.
struct Tinting {
    std::uint32_t tint = 0xFFFFFFFF;
    bool tintsAsTiled = false;
    int faintest = 0; ///< Pixels less opaque than this are discarded.

    auto operator<=>(const Tinting&) const = default;
};

/// Art that is ready to be copied to whole pixels: flipped, turned, scaled, tinted and trimmed. Because all art
/// is drawn in this one form, the canvas, picking, slicing and every engine agree to the pixel.
struct Look {
    PicturePtr picture{}; ///< Null if there is nothing to draw.
    Point corner{0, 0};
    bool translucent = false; ///< It has more see-through pixels than a soft edge explains.
};

/// A tile in a cell. Positions are from the cell's centre.
struct CellLook {
    Look look{};
    Vec2 origin{0, 0}; ///< Rounded once the cell is known, and then `look.corner` is added.
    Vec2 foot{0, 0};
    Vec2 footprint{1, 1};
    double bottom = 0;
    double height = 0;
    Certainty certainty = Certainty::Guessed;
    SolidParts parts{};
    TileForm form{};
    bool animated = false;
    bool walkable = false;
    bool risesAboveCell = false;
    bool missing = false; ///< The picture is a placeholder.
};

/// A sprite prop, as far as it is known without drawing it. Positions are from the prop's own.
struct PropFigure {
    PicturePtr source{};
    Affine placement{};
    ArtSolid solid{};
    bool walkable = false;
    bool missing = false;
};

/// Makes and keeps the looks of one set of tilesets on one grid. Safe to use from any thread.
class Looks {
public:
    Looks(const Scene& scene, std::shared_ptr<const ArtLibrary> art);

    /// New looks, or those of an earlier scene if the library shares them. They must not outlive the library.
    static std::shared_ptr<const Looks> ofScene(const Scene& scene, const ArtLibrary& art);

    /// Whether these are still the looks of `scene`.
    bool serves(const Scene& scene) const;

    /// `shownTileId` is the frame of its animation to draw. The result lives as long as this object.
    const CellLook& ofCell(TileRef tile, int shownTileId, const Tinting& tinting) const;
    /// The same art on a cell whose sides show for `depth` pixels, and the part of it above the cell's outline.
    const Look& ofRaisedCell(const CellLook& cell, int depth) const;
    const Look& aboveCell(const CellLook& cell) const;
    /// A look's picture, shared out among the parts of its solid; corners are within that picture. `farCorner` is the
    /// pixel at which the solid's footprint begins.
    std::vector<Look> ofParts(const Picture& picture, const SolidParts& parts, Vec2 farCorner) const;
    PropFigure ofProp(const Prop& prop) const;
    /// `placement` leads to scene pixels, and so `corner` is in scene pixels too.
    Look of(const PicturePtr& source, Affine placement, const Tinting& tinting) const;

    /// A tile's whole picture; a placeholder where its art is missing.
    PicturePtr frame(TileRef tile) const;
    /// A tile's solid in its own picture, as stated or guessed.
    ArtSolid solid(TileRef tile) const;
    /// The tile that an animation shows after some milliseconds.
    int shownTileId(TileRef tile, std::int64_t time) const;

    /// Holds the art of any tile, from the centre of its cell.
    Rect reach() const { return m_reach; }

private:
    struct Source {
        PicturePtr picture;
        ArtSolid solid;
        bool missing = false;
    };
    using WarpKey = std::tuple<const Picture*, std::array<double, 6>, Tinting>;
    struct Warp {
        PicturePtr source; ///< Keeps the key's address from being reused.
        Look look;
    };

    struct Parting {
        SolidParts parts;
        Point farCorner; ///< In quarter pixels.
        std::vector<Look> looks;
    };

    const Tileset& tilesetOf(TileRef tile) const;
    const Source& sourceOf(TileRef tile) const;
    CellLook makeCellLook(TileRef tile, int shownTileId, const Tinting& tinting) const;

    std::vector<Shared<Tileset>> m_tilesets;
    Grid m_grid;
    std::shared_ptr<const ArtLibrary> m_art;
    int m_artGeneration;
    PicturePtr m_placeholder;
    Rect m_reach;

    mutable std::recursive_mutex m_mutex;
    mutable std::map<TileRef, Source> m_sources;
    mutable std::map<std::tuple<TileRef, int, Tinting>, CellLook> m_cells;
    mutable std::map<std::pair<const CellLook*, int>, Look> m_raised; ///< A depth of -1 is `aboveCell`.
    mutable std::map<WarpKey, Warp> m_warps;
    mutable std::multimap<const Picture*, Parting> m_partings;
    mutable std::int64_t m_warpedPixels = 0;
};

} // namespace terrace
