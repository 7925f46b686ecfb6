#pragma once

#include "model/fields.h"
#include "model/limits.h"

/// When Scene gains a member, extend this list or `forEachSettingsTable`. Every format follows them.
namespace terrace::files {

/// The scene's lists and maps that Tiled has no place for, each as `io.member("regions", scene.regions);`.
/// They are keys of a `.terrace` file, and travel through Tiled as JSON in the map's property `terrace.data`.
/// A new struct also needs a `describe` in native/schema.h.
template <typename Io>
void describeOwnData(Io& io, typename Io::template Ref<Scene> scene)
{
    io.member("types", scene.types);
    io.member("groups", scene.groups);
    io.member("regions", scene.regions);
    io.member("wishes", scene.wishes);
    io.member("dismissed", scene.dismissed);
    io.member("stamps", scene.stamps);
    io.member("prefabs", scene.prefabs);
    io.member("characters", scene.characters);
    io.member("explored", scene.explored, {}, {0, 1});
    io.path("exportFolder", scene.exportFolder, false);
    io.member("heights", scene.heights, {}, {0, limits::cellHeight});
    io.member("obstacles", scene.obstacles, {}, {0, limits::cellHeight});
    io.member("derived", scene.derived);
}

} // namespace terrace::files
