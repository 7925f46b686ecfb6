#pragma once

#include "model/references.h"

namespace terrace {

/// What others need to know of a map: its things and its links.
struct MapIndex {
    enum class State { Read, Missing, Unreadable };

    struct Entry {
        int id = 0;
        std::string name{};
        std::string className{}; ///< Its own, or else its tile's.
    };

    std::string path{};
    State state = State::Read;
    std::string fault{}; ///< Why it is unreadable, in words for the user.
    Grid grid{};
    Rect pixels{}; ///< Of its cells.
    std::vector<Entry> things{}; ///< Its props, by rising id.
    std::vector<Link> links{};

    /// Null for an unknown id.
    const Entry* thing(int id) const;
};

MapIndex indexOfMap(const Scene& scene, std::string path);

/// What the checks can learn about the files around a scene.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    virtual bool fileExists(const std::string& path) const = 0;
    /// Never null.
    virtual std::shared_ptr<const MapIndex> map(const std::string& path) const = 0;
    /// The paths of the project's maps but the scene itself.
    virtual std::vector<std::string> otherMaps() const = 0;
};

} // namespace terrace
