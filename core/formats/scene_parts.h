#pragma once

#include "model/fields.h"

/// The two lists to extend when Scene gains a member. Every format follows them.
namespace terrace::files {

/// The scene's tables of settings. Calls `visit(key, fields, part)`, where `part(scene)` is what the table describes.
/// In a `.terrace` file a table is the object called `key`; in a Tiled file its rows are the map's properties.
template <typename Visit>
void forEachSettingsTable(Visit&& visit)
{
    visit("grid", gridFields(), std::mem_fn(&Scene::grid));
    visit("depth", depthFields(), std::mem_fn(&Scene::depth));
}

/// The scene's lists and maps that Tiled has no place for, each as `io.member("regions", scene.regions);`.
/// They are keys of a `.terrace` file, and travel through Tiled as JSON in the map's property `terrace.data`.
/// A new struct also needs a `describe` in native/schema.h.
template <typename Io>
void describeOwnData([[maybe_unused]] Io& io, [[maybe_unused]] typename Io::template Ref<Scene> scene)
{
}

} // namespace terrace::files
