#pragma once

#include "draw/draw_list.h"
#include "model/progress.h"

#include <QString>

namespace terrace {

enum class Framing { Art, Tiled };

struct RenderOptions {
    double scale = 1;
    Framing framing = Framing::Art;
    DrawOptions draw{};
};

/// The part `view` of the picture of the whole scene at `scale`.
Picture renderView(const Stage& stage, const Rect& view, double scale = 1, const DrawOptions& options = {});

/// The pixels of the scaled scene that `renderToPng` writes.
Rect renderedRect(const Stage& stage, const RenderOptions& options);

/// The same, but throws FileError if they are too many to write, or are vast only because something has strayed.
Rect checkedRenderedRect(const Stage& stage, const RenderOptions& options, const QString& path);

/// Replaces the file whole or not at all, and never a map, a tileset or the scene's own art. Throws FileError.
void renderToPng(const Stage& stage, const QString& path, const RenderOptions& options, Progress* progress = nullptr);

/// The whole scene, made small enough to fit `maxSize`.
Picture renderThumbnail(const Stage& stage, Point maxSize);

} // namespace terrace
