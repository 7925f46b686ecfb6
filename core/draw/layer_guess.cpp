#include "draw/layer_guess.h"

#include "draw/looks.h"

#include <array>
#include <cctype>
#include <map>
#include <set>

namespace terrace {
namespace {

using TileCounts = std::map<TileRef, std::int64_t>;

TileCounts countTiles(const Layer& layer)
{
    // A table for the low ids of the first tilesets spares large maps a million searches.
    std::vector<int> table(layer.kind == LayerKind::Tiles ? 1 << 16 : 0);
    TileCounts counts;
    layer.tiles.forEach([&](Cell, TileRef tile) {
        if (tile.tilesetId() < 16 && tile.tileId() < 4096)
            ++table[tile.tilesetId() << 12 | tile.tileId()];
        else
            ++counts[tile.plain()];
    });
    for (int slot = 0; slot < std::ssize(table); ++slot) {
        if (table[slot] > 0)
            counts[TileRef::of(slot >> 12, slot & 4095)] = table[slot];
    }
    return counts;
}

bool hasSprites(const Layer& layer)
{
    bool found = false;
    layer.props.forEach([&](const Prop& prop) { found = found || prop.tile; });
    return found;
}

/// The letters of a name in lower case, so that "No Walk" and "no_walk 2" are alike.
std::string lettersOf(const std::string& name)
{
    std::string letters;
    for (const unsigned char each : name) {
        if (each >= 128 || std::isalpha(each))
            letters += static_cast<char>(std::tolower(each));
    }
    return letters;
}

bool isNamedAsOverhead(const Layer& layer)
{
    const std::string name = lettersOf(layer.name);
    return name == "over"
        || std::ranges::any_of(std::array{"above", "overhead", "foreground", "canopy"},
                               [&](const char* word) { return name.starts_with(word); });
}

/// Markers are drawn in a flat colour or two, and let the map show through.
bool isMarker(const Picture& picture, bool layerIsFaint)
{
    constexpr std::size_t mostColours = 4;
    std::set<Pixel> colours;
    std::int64_t inked = 0;
    std::int64_t flat = 0;
    std::int64_t seeThrough = 0;
    for (int y = 0; y < picture.height() && colours.size() <= mostColours; ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Pixel pixel = picture.row(y)[x];
            if (pixel == 0)
                continue;
            const bool hatched = picture.at(x - 2, y) == 0 || picture.at(x + 1, y) == 0 || picture.at(x, y + 1) == 0;
            ++inked;
            seeThrough += alphaOf(pixel) < 230 || hatched ? 1 : 0;
            if (pixel == picture.at(x + 2, y) && pixel == picture.at(x + 4, y)) {
                colours.insert(pixel);
                ++flat;
            }
        }
    }
    return colours.size() <= mostColours && flat * 2 > inked && (layerIsFaint || seeThrough * 2 > inked);
}

/// The rule for maps that name an order of Terrace's. Such files hold only the roles that differ from it, so it must
/// not change: art that is tall is sorted, and so are the tiles above it.
void guessPlainRoles(const Scene& scene, const ArtLibrary& art, std::span<Layer> guesses)
{
    const auto standsUp = [&](const TileCounts::value_type& used) {
        const Tileset* tileset = scene.tileset(used.first.tilesetId());
        if (!tileset || tileset->fitsCell)
            return false;
        if (const auto height = tileset->tile(used.first.tileId()).solid.height)
            return *height > 0;
        const PicturePtr picture = art.tile(*tileset, used.first.tileId());
        return picture && isTallArt(*picture, scene.grid);
    };
    bool aboveSortedTiles = false;
    bool aboveSprites = false;
    for (std::size_t i = 0; i < guesses.size(); ++i) {
        const Layer& layer = scene.layers[i];
        if (layer.kind == LayerKind::Props) {
            guesses[i].role = LayerRole::Sorted;
            aboveSprites = aboveSprites || hasSprites(layer);
        } else if (layer.kind == LayerKind::Tiles
                   && (aboveSortedTiles || std::ranges::any_of(countTiles(layer), standsUp))) {
            guesses[i].role = LayerRole::Sorted;
            aboveSortedTiles = true;
        } else if (layer.kind == LayerKind::Image && (aboveSortedTiles || aboveSprites)) {
            guesses[i].role = LayerRole::Overlay;
        }
    }
}

/// Reads the layers of a finished map.
class PictureReader {
public:
    PictureReader(const Scene& scene, const ArtLibrary& art, std::span<Layer> guesses)
        : m_looks(Looks::ofScene(scene, art))
        , m_cellHeight(scene.grid.cellSize().y)
    {
        for (std::size_t i = 0; i < guesses.size(); ++i) {
            const Layer& layer = scene.layers[i];
            guesses[i].keepsPicture = layer.kind != LayerKind::Group;
            Read read{&layer, &guesses[i], stateOf(scene, layer), countTiles(layer)};
            read.shows = read.state.visible && (!read.tiles.empty() || layer.image.isSet() || hasSprites(layer));
            m_layers.push_back(std::move(read));
        }
    }

    void run()
    {
        const auto lowest =
            std::ranges::find_if(m_layers, [](const Read& each) { return each.shows && !each.tiles.empty(); });
        Read* floor = lowest != m_layers.end() ? &*lowest : nullptr;
        if (floor) {
            const double thickness = thicknessOf(*floor);
            if (!hasBlocksAmong(*floor, thickness))
                m_thickness = thickness;
        }
        for (Read& each : m_layers) {
            each.standing = each.layer->kind == LayerKind::Props ? 1 : standingShare(each, &each == floor);
            each.guess->role = each.standing > 0 ? LayerRole::Sorted : LayerRole::Ground;
        }
        // Where the author has a layer for what stands, a few tall tiles in the floor are still floor.
        const auto holdsThings = [](const Read& each) {
            return each.shows && !each.tiles.empty() && each.standing > 0.3;
        };
        if (floor && floor->standing < 0.1 && std::ranges::any_of(m_layers, holdsThings))
            floor->guess->role = LayerRole::Ground;
        if (floor && floor->guess->role == LayerRole::Ground)
            floor->guess->thickness = m_thickness;
        findOverlays(floor);
    }

private:
    struct Read {
        const Layer* layer;
        Layer* guess;
        LayerState state;
        TileCounts tiles;
        bool shows = false;
        double standing = 0; ///< The share of its art that stands up.
    };

    const CellLook& lookOf(TileRef tile) const { return m_looks->ofCell(tile, tile.tileId(), {}); }

    template <typename Holds>
    double shareOf(const Read& read, Holds holds) const
    {
        double all = 0;
        double holding = 0;
        for (const auto& [tile, count] : read.tiles) {
            const CellLook& look = lookOf(tile);
            all += static_cast<double>(count);
            holding += look.look.picture && !look.missing && holds(look) ? static_cast<double>(count) : 0;
        }
        return all > 0 ? holding / all : 0;
    }

    /// The height of the commonest block of a layer that is mostly blocks.
    double thicknessOf(const Read& read) const
    {
        const auto isBlock = [](const CellLook& look) {
            return look.form.kind == TileForm::Kind::Block && look.certainty != Certainty::Stated;
        };
        if (shareOf(read, isBlock) < 0.6)
            return 0;
        std::map<double, std::int64_t> heights;
        for (const auto& [tile, count] : read.tiles)
            heights[lookOf(tile).form.top] += isBlock(lookOf(tile)) ? count : 0;
        return std::ranges::max_element(heights, {}, [](const auto& height) { return height.second; })->first;
    }

    /// Whether a layer's offset puts boxes part of the way up the floor's blocks, which may then hide them.
    bool hasBlocksAmong(const Read& floor, double thickness) const
    {
        return std::ranges::any_of(m_layers, [&](const Read& each) {
            const double lift = each.state.lift() - floor.state.lift();
            return each.shows && lift > 0 && lift < thickness - 2
                && shareOf(each,
                           [](const CellLook& look) {
                               return look.form.kind == TileForm::Kind::Block && look.certainty != Certainty::Guessed;
                           })
                > 0.5;
        });
    }

    double standingShare(const Read& read, bool isFloor) const
    {
        const double level = m_thickness - read.state.lift();
        return shareOf(read, [&](const CellLook& look) {
            if (look.certainty == Certainty::Stated)
                return look.height > 0;
            // A cube on a later layer is the storey above, though it rises no further than the floor's own.
            if (look.form.kind == TileForm::Kind::Block)
                return look.form.top > level + m_cellHeight / 4 || (!isFloor && look.form.top > m_cellHeight * 0.8);
            return look.form.kind == TileForm::Kind::Thing && look.form.isTall;
        });
    }

    /// Only the layers on top of all the others can be drawn last and keep the picture.
    void findOverlays(const Read* floor)
    {
        const auto firstSorted = std::ranges::find_if(
            m_layers, [](const Read& each) { return each.shows && each.guess->role == LayerRole::Sorted; });
        bool onTop = true;
        for (auto each = m_layers.rbegin(); each != m_layers.rend() && &*each != floor; ++each) {
            const bool aboveSorted = each.base() - 1 > firstSorted;
            const auto marks = [&](const CellLook& look) {
                return isMarker(*look.look.picture, each->state.opacity < 0.9);
            };
            const bool isNamedAsData = isNamedAsBlocking(*each->layer) || isNamedAsOverhead(*each->layer);
            // Real walls may be on a layer called "Collision", so the name counts only where nothing stands.
            const bool liesOver = (isNamedAsData && each->standing < 0.1 && !each->tiles.empty())
                || (aboveSorted && (each->layer->kind == LayerKind::Image || shareOf(*each, marks) == 1));
            if (liesOver && (onTop || !each->shows))
                each->guess->role = LayerRole::Overlay;
            onTop = onTop && (liesOver || !each->shows);
        }
    }

    std::shared_ptr<const Looks> m_looks;
    double m_cellHeight;
    std::vector<Read> m_layers;
    double m_thickness = 0; ///< Of the floor.
};

} // namespace

std::vector<Layer> guessLayerSettings(const Scene& scene, const ArtLibrary& art)
{
    std::vector<Layer> guesses(scene.layers.size());
    if (scene.depth.order == Order::Tiled)
        PictureReader(scene, art, guesses).run();
    else
        guessPlainRoles(scene, art, guesses);
    return guesses;
}

bool isNamedAsBlocking(const Layer& layer)
{
    const std::string name = lettersOf(layer.name);
    const auto holds = [&](const char* word) {
        const std::size_t at = name.find(word);
        const std::string_view before = std::string_view(name).substr(0, at);
        return at != std::string::npos
            && std::ranges::none_of(std::array{"no", "non", "not", "un"},
                                    [&](const char* no) { return before.ends_with(no); });
    };
    return layer.kind == LayerKind::Tiles
        && std::ranges::any_of(std::array{"collision", "colision", "collide", "kollision", "blocked", "blocking",
                                          "impassable", "nowalk", "unwalkable"},
                               holds);
}

} // namespace terrace
