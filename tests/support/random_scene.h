#pragma once

#include "art/art_library.h"
#include "model/scene.h"

#include <QString>

namespace terrace::test {

/// A small scene that uses every member of the model and every row of the field tables, and that every format can
/// hold. Its paths lie in `folder`, but no file need be there: one tileset and one template are missing on purpose.
Scene randomScene(std::uint32_t seed, const QString& folder);

/// Gives every picture of a random scene, as a plain rectangle of its stated size.
const ArtLibrary& randomSceneArt();

} // namespace terrace::test
