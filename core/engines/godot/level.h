#pragma once

#include "engines/bundle_barriers.h"
#include "engines/godot/host_project.h"
#include "engines/godot/node_names.h"
#include "engines/godot/scene_text.h"
#include "engines/scene_contents.h"

namespace terrace {

/// What all the files of a level for Godot 4 are written from.
struct GodotLevel {
    const Bundle& bundle;
    const GodotHost& host;
    const GodotNames& names;
    const BundleBarriers& barriers;
    std::map<std::string, std::string> typeScripts; ///< By the type's name.

    /// A script of the export, by its path from the top.
    std::string script(GodotSceneText& text, const std::string& path) const
    {
        return text.file("Script", bundle.place.up().toStdString() + path);
    }
};

/// What one scene file holds: the whole level, or a chunk of it.
struct GodotPart {
    std::vector<int> pieces{}; ///< Places in the bundle's list, rising.
    std::vector<const Prop*> props{};
    std::vector<Thing> replacedCells{}; ///< Those whose tiles name a scene of the game.
    std::vector<Collider> colliders{};
    std::vector<Cell> chunks{};
    std::vector<int> solids{}; ///< Of a chunk: places in the bundle's list.
    Rect bounds{};
};

/// The physics layers of some storeys: layer 1 for the ground, and for the others those from 17 up.
constexpr std::uint32_t godotLayersOf(StoreySet storeys)
{
    return (storeys & 1) | (storeys >> 1 << 16);
}

/// The game's own scenes, under `sorted`.
void addGodotInstances(GodotSceneText& text, const GodotLevel& level, const GodotPart& part, const std::string& sorted);
/// `Props` and `Shapes`.
void addGodotThings(GodotSceneText& text, const GodotLevel& level, const GodotPart& part);
/// A static body under `parent` for each set of storeys among the barriers, whose points are measured from `origin`.
void addGodotBodies(GodotSceneText& text, const GodotLevel& level, const std::vector<const Barrier*>& barriers,
                    const std::string& parent, const std::string& name, Vec2 origin);
/// `Collision`, `Barriers` and `Navigation`.
void addGodotWalking(GodotSceneText& text, const GodotLevel& level, const GodotPart& part);
/// From the space in which navigation is baked to scene pixels. A chunk is a rectangle there, and the distance from a
/// wall is in pixels.
Affine godotNavigationSpace(const Grid& grid);

} // namespace terrace
