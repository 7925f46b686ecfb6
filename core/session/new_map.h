#pragma once

#include "session/document.h"

namespace terrace {

/// An empty map that is like `model` in all but its grid's size: it has its tilesets, characters and settings. The
/// tilesets that `model` holds itself are first written to files in `folder`, to be shared. Throws FileError.
Scene mapLike(Document& model, const Grid& grid, const QString& folder);

} // namespace terrace
