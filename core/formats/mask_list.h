#pragma once

#include "art/art_library.h"
#include "formats/syntax/node.h"
#include "model/scene.h"

namespace terrace::files {

/// Whether any element has a `Src`.
bool isMaskList(const Node& root);

/// An orthogonal scene with a sorted prop for each cut-out. Throws FileError without a path.
Scene readMaskList(Node root, const QString& path, const ArtLibrary& art, std::vector<FileNote>& warnings);

} // namespace terrace::files
