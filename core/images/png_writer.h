#pragma once

#include "art/picture.h"

#include <QByteArray>

#include <functional>

namespace terrace {

/// Writes a PNG in bands that are painted and compressed on all cores, so the whole picture is never in memory.
/// `paintBand(top, bottom)` gives those rows; `write` takes the file's bytes in order.
void writePng(Point size, int bandHeight, const std::function<Picture(int, int)>& paintBand,
              const std::function<void(QByteArrayView)>& write);

/// The same pixels always give the same bytes.
QByteArray encodePng(const Picture& picture);

} // namespace terrace
