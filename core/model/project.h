#pragma once

#include "model/types.h"

namespace terrace {

struct WorldMap {
    std::string path{}; ///< Absolute.
    Point position{0, 0}; ///< Pixels: where the map's top-left corner lies in the world.
    Point size{0, 0}; ///< Pixels, as last seen; 0 if the file doesn't say.

    bool operator==(const WorldMap&) const = default;
};

/// Maps that lie side by side.
struct World {
    std::string name{};
    std::string sourcePath{}; ///< Its `.world` file; empty if the project's file holds it.
    std::vector<WorldMap> maps{}; ///< With those that the patterns of a `.world` file match.

    bool operator==(const World&) const = default;
};

/// Maps that share tilesets and types. They are whatever lies in its folders.
struct Project {
    /// Its `.terrace-project` or `.tiled-project` file. Empty for a folder or a world that has none.
    std::string path{};
    std::vector<std::string> folders{}; ///< Absolute.
    Shared<TypeBook> types{}; ///< Their `sourcePath` is `path`, or else that of a project around it.
    std::vector<World> worlds{};

    bool operator==(const Project&) const = default;
};

} // namespace terrace
