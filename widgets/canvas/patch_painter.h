#pragma once

#include "draw/occlusion.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace terrace {

/// A part of the scene that is being painted for the canvas.
struct Patch {
    const Stage& stage;
    const DrawOptions& options;
    const DrawList& list; ///< Empty when zoomed far out.
    Rect area; ///< In scene pixels.
    Rect view; ///< The same in device pixels.
    double scale; ///< Device pixels to a scene pixel.
    double pixelRatio; ///< Device pixels to a logical one.
};

/// Paints over the art, in scene pixels. It runs on a worker thread and its result is kept until the art under it
/// changes, so it may read nothing but its own copies and the patch.
using Decoration = std::function<void(QPainter&, const Patch&)>;

/// Everything that decides the canvas's pixels. A copy can be painted from on any thread.
struct ViewContent {
    std::shared_ptr<const Stage> stage{};
    DrawOptions options{};
    QColor surround{};
    QColor paper{}; ///< Under the map's cells.
    double pixelRatio = 1;
    std::vector<Decoration> decorations{};
    Occlusion occlusion{};
    std::map<int, Guest> actors{}; ///< By prop id.
    OcclusionStyle occlusionStyle = OcclusionStyle::Tint;
};

struct PaintedPatch {
    QImage image; ///< Opaque.
    Rect animated; ///< Around the art that moves, in scene pixels.
};

/// `view` is in device pixels of the whole scene at `scale`.
PaintedPatch paintPatch(const ViewContent& content, const Rect& view, double scale);

/// The lines between cells, where a layer is shown; for a group, at `restingOffset`. They fade out as cells grow small.
Decoration gridDecoration(QColor colour, int layerId, Vec2 restingOffset);

} // namespace terrace
