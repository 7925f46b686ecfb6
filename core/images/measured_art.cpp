#include "images/measured_art.h"

#include "edit/new_art.h"

#include <glm/common.hpp>

#include <algorithm>
#include <set>

namespace terrace {
namespace {

/// Whether a sheet's frames suit its islands of art: few are cut through, and few share a frame.
bool framesSuitIslands(const Tileset& sheet, const Tileset& islands)
{
    const Point pitch = Point(sheet.tileWidth, sheet.tileHeight) + sheet.spacing;
    std::set<int> filled;
    std::size_t misfits = 0;
    for (const auto& [id, island] : islands.tiles) {
        const Point place = (rounded(island.part.centre()) - sheet.margin) / glm::max(pitch, Point(1));
        const int frameId = place.y * sheet.columns + place.x;
        const bool isLarge = island.part.area() * 16 > std::int64_t{pitch.x} * pitch.y || sheet.tileCount == 1;
        if (!sheet.frameOf(frameId).grown(1).contains(island.part) || (isLarge && !filled.insert(frameId).second))
            ++misfits;
    }
    return misfits * 4 <= islands.tiles.size();
}

/// A picture's islands, if it is a packed atlas: they are a better cut than the frames that were found in it.
std::optional<MeasuredArt> measureAsAtlas(const MeasuredArt& sheet, const ArtLibrary& art, Progress* progress)
{
    constexpr std::size_t fewestIslands = 3;
    Tileset cut = cutInto(sheet.tileset, sheet.tileset.sheet, islandsOf(sheet.tileset.sheet, art, progress));
    if (cut.tiles.size() < fewestIslands || framesSuitIslands(sheet.tileset, cut))
        return std::nullopt;
    // Tiles that touch in a regular sheet melt into a few large islands, and a lone tree has only its leaves.
    std::int64_t largest = 0;
    std::int64_t all = 0;
    for (const auto& [id, island] : cut.tiles) {
        largest = std::max(largest, island.part.area());
        all += island.part.area();
    }
    if (largest * 4 > all * 3)
        return std::nullopt;
    MeasuredArt islands = measureTileset(std::move(cut), art, progress);
    if (islands.calibration.groundFrames.size() < sheet.calibration.groundFrames.size())
        return std::nullopt;
    islands.calibration.sheet.colourKey = sheet.tileset.sheet.colourKey;
    return islands;
}

} // namespace

Tileset cutAs(Tileset picture, const SheetLayout& layout)
{
    if (!picture.isSheet())
        picture.sheet = picture.tiles.begin()->second.image;
    picture.tiles.clear();
    picture.sheet.colourKey = layout.colourKey;
    picture.tileWidth = layout.frame.x;
    picture.tileHeight = layout.frame.y;
    picture.margin = layout.margin;
    picture.spacing = layout.spacing;
    const Point count = picture.sheetLayout(picture.sheet.size);
    picture.columns = count.x;
    picture.tileCount = count.x * count.y;
    return picture;
}

MeasuredArt measureNewArt(Tileset pictures, const ArtLibrary& art, std::optional<Point> frame, Progress* progress)
{
    if (isUncutPicture(pictures)) {
        const PicturePtr sheet = art.tile(pictures, 0);
        Calibration calibration = calibrate(sheet ? *sheet : Picture(), frame, progress);
        const MeasuredArt framed{cutAs(std::move(pictures), calibration.sheet), std::move(calibration)};
        return frame ? framed : measureAsAtlas(framed, art, progress).value_or(framed);
    }
    MeasuredArt measured = measureTileset(std::move(pictures), art, progress);
    for (auto& [id, tile] : measured.tileset.tiles)
        tile.image.colourKey = measured.calibration.sheet.colourKey;
    return measured;
}

MeasuredArt measureTileset(Tileset tileset, const ArtLibrary& art, Progress* progress)
{
    // A frame's width hints at its cell's, but a packer trims the thin tips of a diamond off. So packed art is
    // measured with room around it.
    const bool isPacked =
        std::ranges::any_of(tileset.tiles, [](const auto& tile) { return !tile.second.part.isEmpty(); });
    const int room = isPacked ? 4 : 0;
    std::vector<Picture> frames;
    for (const int id : tileset.tileIds()) {
        const PicturePtr frame = art.tile(tileset, id);
        frames.push_back(frame ? frame->copy(frame->rect().grown(room)) : Picture());
    }
    Calibration calibration = calibrate(frames, progress);
    for (GridGuess& guess : calibration.guesses)
        guess.pivot -= room;
    for (std::optional<Vec2>& pivot : calibration.pivots)
        pivot = pivot ? std::optional(*pivot - Vec2(room)) : std::nullopt;
    if (tileset.isSheet())
        calibration.sheet = {
            {tileset.tileWidth, tileset.tileHeight}, tileset.margin, tileset.spacing, tileset.sheet.colourKey};
    return {std::move(tileset), std::move(calibration)};
}

void standOnGrid(Tileset& tileset, const Grid& grid, const ArtLibrary& art, const CanvasCentres& known,
                 Progress* progress)
{
    const Calibration calibration = measureTileset(tileset, art, progress).calibration;
    const GridGuess* guess = guessFor(calibration, grid);
    // The frames' own pivots are those of the first guess's tiles, so they serve only a guess of their width.
    const bool sameTiles = guess && std::abs(guess->grid.tileWidth - calibration.guesses.front().grid.tileWidth) <= 2;
    standOnPivots(tileset,
                  sameTiles ? groundPivots(calibration, guess->pivot, tileset.tileIds()) : std::map<int, Vec2>(), grid,
                  art, known);
}

PicturePtr sampleFrame(const MeasuredArt& measured, const ArtLibrary& art)
{
    const std::vector<int> ids = measured.tileset.tileIds();
    const std::vector<int>& ground = measured.calibration.groundFrames;
    return ids.empty() ? nullptr : art.tile(measured.tileset, ids.at(ground.empty() ? 0 : ground.front()));
}

Vec2 sampleShift(const Calibration& calibration)
{
    if (calibration.groundFrames.empty())
        return {0, 0};
    const Vec2 common = calibration.guesses.front().pivot;
    return calibration.pivots[calibration.groundFrames.front()].value_or(common) - common;
}

} // namespace terrace
