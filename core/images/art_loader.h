#pragma once

#include "art/art_library.h"

#include <QImage>

namespace terrace {

Picture toPicture(const QImage& image);

/// Shares the picture's pixels, and keeps them alive.
QImage toImage(PicturePtr picture);
QImage toImage(Picture picture);

/// Whether a picture of this size is past the limit of what is read.
bool isVastPicture(Point size);

/// Reads any format that Qt knows, whatever the file is called. Throws FileError.
Picture loadPicture(const QString& path);

/// A library that reads picture files.
std::shared_ptr<ArtLibrary> makeArtLibrary();

} // namespace terrace
