#include "land/marks/fringe_reader.h"

#include "edit/terrain_sets.h"
#include "grid/lattice.h"
#include "land/marks/mean_colour.h"
#include "land/piece_names.h"

#include <algorithm>

namespace terrace {
namespace {

struct KitPicture {
    enum class Kind { Other, Whole, Standing, Fringe };

    int tileId = 0;
    Kind kind = Kind::Other;
    std::vector<int> slots{}; ///< Of a fringe.
    std::vector<std::string> stem{};
    Colour colour{};
};

/// The edges along which most is drawn; if none, the corners.
std::vector<int> drawnSlots(const CellArt& art, const RegularCell& cell, TerrainKind kind)
{
    for (const TerrainKind tried :
         kind == TerrainKind::HexEdges ? std::vector{kind} : std::vector{TerrainKind::Edges, TerrainKind::Corners}) {
        std::vector<int> drawn = markSlots(tried);
        // A fringe may be a thin line, and may spill onto the ends of the next edges.
        const auto coverage = [&](int slot) {
            return coverageOf(art, cell.pixelsNear(cell.slot(tried, slot), 0.14, 10, 0.06));
        };
        const double least = std::max(0.05, coverage(std::ranges::max(drawn, {}, coverage)) * 0.2);
        std::erase_if(drawn, [&](int slot) { return coverage(slot) < least; });
        if (!drawn.empty())
            return drawn;
    }
    return {};
}

KitPicture readPicture(const CellArt& art, const Tileset& tileset, const Grid& grid, TerrainKind kind)
{
    const RegularCell cell(grid);
    const std::vector<Vec2> everywhere = cell.pixelsNear({0, 0}, 0.75);
    KitPicture picture{.tileId = art.tileId, .stem = stemOfName(tileset.tile(art.tileId).name())};
    std::erase_if(picture.stem, [](const std::string& word) {
        return hasAnyWord({&word, 1}, {"tile", "edge", "fringe"});
    });
    MeanColour mean;
    mean.add(art, everywhere);
    picture.colour = mean.colour();
    const Rect drawn = art.toPicture.inverted().map(art.picture->boundsOfAlpha(128));
    const bool isFlat = -drawn.top <= grid.cellSize().y * 0.65;
    const double middle = coverageOf(art, cell.pixelsNear({0, 0}, 0.18, 4));
    if (isFlat && coverageOf(art, everywhere) > 0.95) {
        picture.kind = KitPicture::Kind::Whole;
    } else if (middle > 0.5
               && hasAnyWord(picture.stem, {"forest", "woods", "jungle", "mountain", "mountains", "hill", "hills"})) {
        picture.kind = KitPicture::Kind::Standing;
    } else if (isFlat && middle < 0.3) {
        picture.slots = drawnSlots(art, cell, kind);
        picture.kind = picture.slots.empty() ? KitPicture::Kind::Other : KitPicture::Kind::Fringe;
    }
    return picture;
}

/// The pictures of one terrain.
using KitTerrain = std::vector<KitPicture>;

void sortIn(const KitPicture& picture, std::vector<KitTerrain>& terrains)
{
    constexpr int sameColour = 40;
    const auto away = [&](const KitTerrain& terrain) { return colourDistance(terrain.front().colour, picture.colour); };
    auto found =
        std::ranges::find(terrains, picture.stem, [](const KitTerrain& terrain) { return terrain.front().stem; });
    if (picture.stem.empty()) {
        found = std::ranges::min_element(terrains, {}, away);
        if (found != terrains.end() && picture.kind != KitPicture::Kind::Fringe && away(*found) > sameColour)
            found = terrains.end();
    }
    (found != terrains.end() ? *found : terrains.emplace_back()).push_back(picture);
}

bool isWater(const KitTerrain& terrain)
{
    const KitPicture& first = terrain.front();
    return hasAnyWord(first.stem, {"water", "ocean", "sea", "deep", "shallow", "lake"})
        || (first.kind == KitPicture::Kind::Whole && std::string_view(groundNameOf(first.colour)) == "Water");
}

/// Water, from the dark to the light; ground with no fringes; ground with fringes, from sand to snow; what stands.
std::tuple<int, int, int> rankOf(const KitTerrain& terrain)
{
    constexpr auto upwards =
        std::to_array<std::string_view>({"Water", "Lava", "Sand", "Earth", "Stone", "Grass", "Snow"});
    const KitPicture& first = terrain.front();
    const int lightness = colourDistance(first.colour, {0});
    if (isWater(terrain))
        return {0, 0, lightness};
    const bool hasFringes = terrain.back().kind == KitPicture::Kind::Fringe;
    return {
        first.kind == KitPicture::Kind::Standing ? 3
            : hasFringes                         ? 2
                                                 : 1,
        static_cast<int>(std::ranges::find(upwards, std::string_view(groundNameOf(first.colour))) - upwards.begin()),
        lightness};
}

} // namespace

std::optional<TerrainSet> readFringes(const Tileset& tileset, std::span<const CellArt> tiles, const Grid& grid,
                                      const Translate& translate)
{
    TerrainSet set{.name = tileset.name,
                   .kind = grid.isHex() ? TerrainKind::HexEdges : TerrainKind::Mixed,
                   .use = TerrainUse::Fringes};
    std::vector<KitPicture> pictures;
    for (const CellArt& art : tiles)
        pictures.push_back(readPicture(art, tileset, grid, set.kind));
    const auto fringes = std::ranges::count(pictures, KitPicture::Kind::Fringe, &KitPicture::kind);
    const auto others = std::ssize(pictures)
        - std::ranges::count_if(pictures, [](const KitPicture& each) { return each.kind != KitPicture::Kind::Other; });
    if (fringes < std::ssize(directions(grid)) || others * 2 > fringes)
        return std::nullopt;

    std::ranges::stable_sort(pictures, {}, &KitPicture::kind);
    std::vector<KitTerrain> terrains;
    for (const KitPicture& picture : std::span(pictures).subspan(others))
        sortIn(picture, terrains);
    if (terrains.size() > std::numeric_limits<TerrainMarks::value_type>::max())
        return std::nullopt;
    std::ranges::stable_sort(terrains, {}, rankOf);
    for (const KitTerrain& each : terrains) {
        const std::string name =
            each.front().stem.empty() ? translate(groundNameOf(each.front().colour)) : titleOf(each.front().stem);
        Terrain& terrain =
            set.terrains.emplace_back(Terrain{.name = freeTerrainName(set, name),
                                              .colour = each.front().colour,
                                              .blocked = isWater(each),
                                              .linesShores = each.back().kind == KitPicture::Kind::Fringe
                                                  && hasAnyWord(each.front().stem, {"beach", "sand", "shore"})});
        for (const KitPicture& picture : each) {
            if (picture.kind != KitPicture::Kind::Fringe)
                terrain.wholeTileIds.push_back(picture.tileId);
            for (const int slot : picture.slots)
                set.marks[picture.tileId].at(slot) = static_cast<std::uint8_t>(set.terrains.size());
        }
    }
    // Pictures along edges with no ground of their own are rivers, borders or fences.
    if (std::ranges::count(pictures, KitPicture::Kind::Whole, &KitPicture::kind) == 0)
        set.use = TerrainUse::Banks;
    return set;
}

} // namespace terrace
