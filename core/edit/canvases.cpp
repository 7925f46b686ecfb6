#include "edit/canvases.h"

#include "art/solid_guess.h"
#include "draw/placement.h"

#include <algorithm>
#include <optional>

namespace terrace {
namespace {

using CanvasSize = CanvasCentres::key_type;

CanvasSize canvasOf(const Tileset& tileset, int tileId)
{
    const Point trimmedFrom = tileset.tile(tileId).canvasSize;
    const Point size = trimmedFrom != Point(0) ? trimmedFrom : statedSize(tileset, tileId);
    return {size.x, size.y};
}

/// Votes for the pixel of one canvas.
class CentreVotes {
public:
    void add(Vec2 pixel)
    {
        ++m_votes[{pixel.x, pixel.y}];
        ++m_count;
    }

    int count() const { return m_count; }
    /// Whether so few agree that the pictures can't have been lined up.
    bool areScattered() const { return winner()->second * 3 < m_count; }
    Vec2 commonest() const { return {winner()->first.first, winner()->first.second}; }

private:
    using Votes = std::map<std::pair<double, double>, int>;

    Votes::const_iterator winner() const
    {
        return std::ranges::max_element(m_votes, {}, [](const auto& vote) { return vote.second; });
    }

    Votes m_votes;
    int m_count = 0;
};

/// Blocks, stairs and the corners of walls have the outline of ground too, but at another height.
bool liesFlat(const Picture& picture, const Grid& grid)
{
    return picture.boundsOfAlpha(128).height() <= grid.cellSize().y * 1.6;
}

/// For a canvas with no ground on it, from one that has some. Taller canvases of its width grow upwards, and hex art
/// with room all round grows about its middle.
std::optional<Vec2> borrowedCentre(CanvasSize canvas, const Rect& drawn, const CanvasCentres& centres, const Grid& grid)
{
    const Vec2 size(canvas.first, canvas.second);
    for (const auto& [other, centre] : centres) {
        const Vec2 otherSize(other.first, other.second);
        const bool isCentred = lengthOf(centre - otherSize / 2.0) <= 1;
        if (grid.isHex() && isCentred && size.x >= otherSize.x && size.y >= otherSize.y && drawn.bottom + 2 < size.y)
            return size / 2.0;
        if (size.x == otherSize.x && size.y > otherSize.y)
            return centre + Vec2(0, size.y - otherSize.y);
    }
    return std::nullopt;
}

void standOnGuessedFoot(Tile& tile, const Picture& picture, const Grid& grid)
{
    const ArtSolid guess = resolveSolid({}, picture, grid);
    tile.cellCentreX = tile.cellCentreY = std::nullopt;
    tile.solid.pivotX = guess.pivot.x;
    tile.solid.pivotY = guess.pivot.y;
    // Only a stated footprint takes up more than one cell.
    if (std::max(guess.footprint.x, guess.footprint.y) > 1.25) {
        tile.solid.footprintX = guess.footprint.x;
        tile.solid.footprintY = guess.footprint.y;
        tile.solid.parts = guess.parts;
    }
}

/// The canvases of one tileset, and what its ground tiles say of them.
class CanvasSurvey {
public:
    CanvasSurvey(const Tileset& tileset, const std::map<int, Vec2>& pivots, const Grid& grid, const ArtLibrary& art)
        : m_grid(grid)
    {
        for (const int id : tileset.tileIds()) {
            const PicturePtr picture = art.tile(tileset, id);
            if (!picture)
                continue;
            const Point corner = tileset.tile(id).canvasCorner;
            Canvas& canvas = m_canvases[canvasOf(tileset, id)];
            canvas.drawn = canvas.drawn.united(picture->boundsOfAlpha().translated(corner));
            ++canvas.pictures;
            if (pivots.contains(id))
                (liesFlat(*picture, grid) ? canvas.flat : canvas.tall).add(pivots.at(id) + Vec2(corner));
        }
    }

    bool isScattered(CanvasSize size) const
    {
        const CentreVotes& votes = m_canvases.at(size).votes();
        return votes.count() > 0 && votes.areScattered();
    }

    CanvasCentres centres(const CanvasCentres& known) const
    {
        CanvasCentres grounded = known;
        for (const auto& [size, canvas] : m_canvases) {
            if (canvas.votes().count() == 0)
                continue;
            // Thin and thick floors of one kit measure a few pixels apart, but another kit's may lie anywhere.
            const Vec2 own = canvas.votes().commonest();
            if (!known.contains(size)
                || (canvas.flat.count() > 0 && lengthOf(own - known.at(size)) > m_grid.cellSize().y / 4))
                grounded[size] = own;
        }
        CanvasCentres all = grounded;
        for (const auto& [size, canvas] : m_canvases) {
            if (const std::optional<Vec2> borrowed = borrowedCentre(size, canvas.drawn, grounded, m_grid))
                all.try_emplace(size, *borrowed);
            else if (canvas.pictures > 1 && std::abs(size.first - m_grid.cellSize().x) <= 2)
                all.try_emplace(size, restingPivot({size.first, size.second}, {1, 1}, m_grid));
        }
        return all;
    }

private:
    struct Canvas {
        CentreVotes flat;
        CentreVotes tall;
        Rect drawn;
        int pictures = 0;

        const CentreVotes& votes() const { return flat.count() > 0 ? flat : tall; }
    };

    Grid m_grid;
    std::map<CanvasSize, Canvas> m_canvases;
};

} // namespace

CanvasCentres canvasCentresOf(std::span<const Shared<Tileset>> tilesets)
{
    std::map<CanvasSize, CentreVotes> votes;
    for (const Shared<Tileset>& tileset : tilesets) {
        for (const auto& [id, tile] : tileset->tiles) {
            if (tile.image.isSet() && tile.cellCentreX && tile.cellCentreY)
                votes[canvasOf(*tileset, id)].add(Vec2(*tile.cellCentreX, *tile.cellCentreY) + Vec2(tile.canvasCorner));
        }
    }
    CanvasCentres centres;
    for (const auto& [size, each] : votes)
        centres[size] = each.commonest();
    return centres;
}

void standOnPivots(Tileset& tileset, const std::map<int, Vec2>& pivots, const Grid& grid, const ArtLibrary& art,
                   const CanvasCentres& known)
{
    const CanvasSurvey survey(tileset, pivots, grid, art);
    const CanvasCentres centres = survey.centres(tileset.isSheet() ? CanvasCentres() : known);
    const auto usual = centres.find({tileset.tileWidth, tileset.tileHeight});
    // Tiled knows no pivots, and this offset makes it draw the art in the same place.
    if (usual != centres.end() && tileset.placement == Placement::Pivot)
        tileset.offset =
            rounded(Vec2(grid.cellSize().x / 2, tileset.tileHeight - grid.cellSize().y / 2) - usual->second);
    tileset.placement = Placement::Pivot;

    for (const int id : tileset.tileIds()) {
        const PicturePtr picture = art.tile(tileset, id);
        if (!picture || picture->boundsOfAlpha().isEmpty())
            continue;
        const CanvasSize canvas = canvasOf(tileset, id);
        Tile& tile = tileset.tiles[id];
        if (!centres.contains(canvas)) {
            standOnGuessedFoot(tile, *picture, grid);
            continue;
        }
        const bool isGround = pivots.contains(id);
        const Vec2 centre =
            isGround && survey.isScattered(canvas) ? pivots.at(id) : centres.at(canvas) - Vec2(tile.canvasCorner);
        tile.cellCentreX = centre.x;
        tile.cellCentreY = centre.y;
        // The solid of ground is its cell. Any other lies where the art shows it, unless its footprint was set.
        if (isGround && (tileset.isSheet() || liesFlat(*picture, grid))) {
            tile.solid.pivotX = centre.x;
            tile.solid.pivotY = centre.y;
        } else if (!tile.solid.footprintX && !tile.solid.footprintY) {
            tile.solid.pivotX = tile.solid.pivotY = std::nullopt;
        }
        // Nothing stands up on a canvas of the cell's own size: art around an empty middle is a fringe.
        const Point middle = floored(centre);
        if (!tile.solid.height && canvas.second <= grid.cellSize().y + 2
            && alphaOf(picture->at(middle.x, middle.y)) < 128)
            tile.solid.height = 0;
    }
}

bool leavesCellBare(const Looks& looks, TileRef tile, const Grid& grid)
{
    const CellLook& cell = looks.ofCell(tile, tile.tileId(), {});
    return cell.look.picture && std::ranges::any_of(grid.corners(), [&](Vec2 corner) {
               const Point pixel = floored(corner * 0.8 - cell.origin) - cell.look.corner;
               return alphaOf(cell.look.picture->at(pixel.x, pixel.y)) < 128;
           });
}

} // namespace terrace
