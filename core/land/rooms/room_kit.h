#pragma once

#include "draw/looks.h"

namespace terrace {

/// One piece of a modular kit, in all the turns that it was drawn in.
struct PieceFamily {
    enum class Role { Floor, Wall, Corner, Door, Window };

    Role role = Role::Wall;
    std::string name{};
    std::vector<WallPiece> pieces{};
    double height = 0;
    bool isOpen = false; ///< A walker can pass.
};

/// The pieces of a tileset that rooms are built from, found by their solids and their names.
class RoomKit {
public:
    RoomKit() = default;
    RoomKit(const Scene& scene, const Looks& looks, int tilesetId);

    /// The plainest first.
    std::vector<PieceFamily> families(PieceFamily::Role role) const;
    /// With the corners that go with the wall, if there are any.
    Room roomOf(const PieceFamily* floor, const PieceFamily& wall) const;

private:
    std::vector<PieceFamily> m_families;
};

} // namespace terrace
