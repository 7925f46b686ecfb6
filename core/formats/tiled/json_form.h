#pragma once

#include "formats/syntax/json.h"
#include "formats/syntax/node.h"

/// Tiled's JSON says what its XML says, in another shape. Only the XML shape is mapped to a scene.
namespace terrace::files {

/// The root's tag is `map`, `tileset` or `template`; it is empty if this is not a Tiled file.
Node treeFromJson(Json json);
Json treeToJson(Node root);

} // namespace terrace::files
