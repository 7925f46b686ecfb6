#pragma once

#include "art/art_library.h"
#include "model/progress.h"

#include <QStringList>

#include <span>
#include <vector>

namespace terrace {

/// How many files one drop or one choice may bring in.
constexpr int mostPictureFiles = 10'000;

/// The pictures directly in a folder, less those that a kit shows itself off with, such as "Preview.png".
QStringList picturesInFolder(const QString& folder);

/// The pictures that the paths stand for, in the order of their names: a folder for those in it and in its
/// subfolders, and an atlas's list of frames for its picture. Throws FileError.
QStringList pictureFilesOf(const QStringList& paths, Progress* progress = nullptr);

/// A tile for each of `pictureFilesOf`, or for each of its frames if they are listed in a file beside it or among
/// `paths`. Throws FileError.
Tileset tilesetOfPictures(const QStringList& paths, const ArtLibrary& art, Progress* progress = nullptr);

/// See `findIslands`; none for a picture that is missing.
std::vector<Rect> islandsOf(const ImageRef& image, const ArtLibrary& art, Progress* progress = nullptr);

/// `picture`, a tileset of this one image, with a tile for each of the parts.
Tileset cutInto(const Tileset& picture, const ImageRef& image, std::span<const Rect> parts);

/// Whether a tileset is one whole picture, which may yet be cut.
bool isUncutPicture(const Tileset& tileset);

} // namespace terrace
