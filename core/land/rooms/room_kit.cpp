#include "land/rooms/room_kit.h"

#include "art/name_words.h"
#include "edit/canvases.h"
#include "edit/stamps.h"
#include "land/piece_names.h"
#include "land/rooms/piece_shape.h"
#include "model/job_scope.h"

#include <algorithm>
#include <bit>
#include <set>

namespace terrace {
namespace {

using Role = PieceFamily::Role;

std::optional<Role> roleOf(const PieceShape& shape, const std::vector<std::string>& stem, bool coversCell,
                           double stepHeight)
{
    const int sides = std::popcount(static_cast<unsigned>(shape.walls));
    if (sides == 0)
        return coversCell && shape.height <= stepHeight * 1.5 ? std::optional(Role::Floor) : std::nullopt;
    if (sides > 1)
        return Role::Corner;
    if (hasAnyWord(stem, {"window"}))
        return Role::Window;
    return shape.doorways != 0 || hasAnyWord(stem, {"door", "doorway", "gate", "arch", "archway"}) ? Role::Door
                                                                                                   : Role::Wall;
}

/// The words that only one of two names has.
std::size_t wordsApart(const std::string& first, const std::string& second)
{
    const std::vector<std::string> a = wordsOfName(first);
    const std::vector<std::string> b = wordsOfName(second);
    std::set<std::string> all(a.begin(), a.end());
    all.insert(b.begin(), b.end());
    return 2 * all.size() - std::set(a.begin(), a.end()).size() - std::set(b.begin(), b.end()).size();
}

/// A mirror image stands in for a turn that was not drawn.
void addMirrorImages(PieceFamily& family, const Scene& scene, const Looks& looks)
{
    for (const WallPiece& piece : std::vector(family.pieces)) {
        const TileRef tile = flippedTile(piece.tile, scene.grid, true);
        const Sides sides = shapeOfPiece(looks, tile, scene.grid, scene.walk.stepHeight).walls;
        if (std::popcount(static_cast<unsigned>(sides)) == std::popcount(static_cast<unsigned>(piece.sides))
            && std::ranges::count(family.pieces, sides, &WallPiece::sides) == 0)
            family.pieces.push_back({tile, sides});
    }
}

} // namespace

RoomKit::RoomKit(const Scene& scene, const Looks& looks, int tilesetId)
{
    const Tileset* tileset = scene.tileset(tilesetId);
    for (const int id : tileset ? tileset->tileIds() : std::vector<int>()) {
        stopIfCancelled();
        const TileRef tile = TileRef::of(tilesetId, id);
        const PieceShape shape = shapeOfPiece(looks, tile, scene.grid, scene.walk.stepHeight);
        const std::vector<std::string> stem = stemOfName(tileset->tile(id).name());
        const bool coversCell = looks.ofCell(tile, id, {}).look.picture && !leavesCellBare(looks, tile, scene.grid);
        const std::optional<Role> role = roleOf(shape, stem, coversCell, scene.walk.stepHeight);
        if (!role)
            continue;
        // Pieces with no names are of one family for as long as they are equally high, and bring a new turn.
        const auto family = std::ranges::find_if(m_families, [&](const PieceFamily& known) {
            const bool isNewTurn = std::ranges::count(known.pieces, shape.walls, &WallPiece::sides) == 0;
            return known.role == role && known.name == titleOf(stem)
                && (!stem.empty() || (isNewTurn && std::abs(known.height - shape.height) <= shape.height / 8));
        });
        PieceFamily& own = family != m_families.end()
            ? *family
            : m_families.emplace_back(PieceFamily{*role, titleOf(stem), {}, shape.height});
        own.isOpen = own.isOpen || shape.doorways != 0;
        if (std::ranges::count(own.pieces, shape.walls, &WallPiece::sides) == 0)
            own.pieces.push_back({tile, shape.walls});
    }
    for (PieceFamily& family : m_families) {
        if (family.role != Role::Floor)
            addMirrorImages(family, scene, looks);
    }
    const auto sortBy = [this](const std::string& likeName) {
        std::ranges::stable_sort(m_families, {}, [&](const PieceFamily& family) {
            const std::vector<std::string> words = wordsOfName(family.name);
            return std::tuple(-std::ssize(family.pieces), !family.isOpen,
                              !hasAnyWord(words,
                                          {family.role == Role::Floor      ? "floor"
                                               : family.role == Role::Door ? "door"
                                                                           : "wall"}),
                              wordsApart(family.name, likeName), -family.height);
        });
    };
    sortBy({});
    if (const std::vector<PieceFamily> walls = families(Role::Wall); !walls.empty())
        sortBy(walls.front().name);
}

std::vector<PieceFamily> RoomKit::families(Role role) const
{
    std::vector<PieceFamily> found;
    std::ranges::copy_if(m_families, std::back_inserter(found),
                         [&](const PieceFamily& family) { return family.role == role; });
    return found;
}

Room RoomKit::roomOf(const PieceFamily* floor, const PieceFamily& wall) const
{
    Room room{floor ? floor->pieces.front().tile : TileRef(), wall.pieces};
    std::vector<PieceFamily> corners = families(Role::Corner);
    std::erase_if(corners,
                  [&](const PieceFamily& corner) { return std::abs(corner.height - wall.height) > wall.height / 6; });
    const auto apart = [&](const PieceFamily& corner) { return wordsApart(corner.name, wall.name + " corner"); };
    if (const auto best = std::ranges::min_element(corners, {}, apart); best != corners.end() && apart(*best) <= 1)
        room.walls.insert(room.walls.end(), best->pieces.begin(), best->pieces.end());
    return room;
}

} // namespace terrace
