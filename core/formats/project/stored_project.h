#pragma once

#include "formats/paths.h"
#include "formats/syntax/json.h"
#include "model/project.h"

/// The kinds of file that hold a project. The functions that take JSON throw FileError without a path.
namespace terrace::files {

/// What a project's own file holds.
struct StoredProject {
    std::vector<std::string> folders{}; ///< As the file spells them.
    TypeBook types{};
    std::vector<World> worlds{};

    bool operator==(const StoredProject&) const = default;
};

constexpr int projectVersion = 1;

/// `warnings` hears of keys that this version doesn't know.
StoredProject readNativeProject(Json root, const Paths& paths, std::vector<FileNote>& warnings);
std::string writeNativeProject(const StoredProject& project, const Paths& paths);

/// Types alone, as one line of JSON.
std::string writeTypesText(const TypeBook& book, const Paths& paths);
TypeBook readTypesText(std::string_view text, const Paths& paths);

StoredProject readTiledProject(const Json& root, const Paths& paths);
/// Changes only what differs, so that the rest stays as it was.
void updateTiledProject(Json& root, const StoredProject& project, const Paths& paths);

World readTiledWorld(const Json& root, const QString& path);
void updateTiledWorld(Json& root, const World& world);

/// Sets a member in its old place, or else adds it.
void putMember(Json& object, std::string_view key, Json value);
/// The items of an array that may be absent.
std::span<const Json> itemsAt(const Json& object, std::string_view key);

} // namespace terrace::files
