#include "images/render.h"

#include "draw/composite.h"
#include "draw/framing.h"
#include "draw/gather.h"
#include "draw/rasterizer.h"
#include "formats/file_error.h"
#include "formats/overwriting.h"
#include "formats/safe_file.h"
#include "images/art_loader.h"
#include "images/png_writer.h"
#include "model/job_scope.h"
#include "model/limits.h"

#include <QCoreApplication>

#include <glm/common.hpp>

namespace terrace {
namespace {

constexpr int widestPicture = 1 << 20;
constexpr std::int64_t mostRenderedPixels = std::int64_t{1} << 34;

Rect scaledRect(const Rect& rect, double scale)
{
    return Rect::at(rounded(Vec2(rect.topLeft()) * scale), glm::max(floored(Vec2(rect.size()) * scale), Point(1)));
}

/// Names a thing that lies further from the map than a picture is wide; empty if there is none.
QString strayThing(const Stage& stage)
{
    const Rect around = stage.mapRect().grown(limits::pictureSide);
    const Rect frame = artFrame(stage);
    for (const Rect& beyond : {Rect{frame.left, frame.top, frame.right, around.top},
                               Rect{frame.left, around.bottom, frame.right, frame.bottom},
                               Rect{frame.left, frame.top, around.left, frame.bottom},
                               Rect{around.right, frame.top, frame.right, frame.bottom}}) {
        const DrawList list = beyond.isEmpty() ? DrawList() : gather(stage, beyond, {.order = Order::Tiled});
        if (list.sprites.empty())
            continue;
        const Thing& thing = list.sprites.front().thing;
        const QString layer = QString::fromStdString(stage.scene().layer(thing.layerId)->name);
        return thing.propId != 0 ? QCoreApplication::translate("Files", "prop %1 of the layer \"%2\"")
                                       .arg(QString::number(thing.propId), layer)
                                 : QCoreApplication::translate("Files", "the layer \"%1\"").arg(layer);
    }
    return {};
}

} // namespace

Picture renderView(const Stage& stage, const Rect& view, double scale, const DrawOptions& options)
{
    // Lists for patches of the view stay small enough for the processor's cache.
    const int side = std::clamp(floorToInt(scale * 8192), 16, 1024);
    if (view.width() <= side && view.height() <= side)
        return paintView(drawList(stage, sceneAreaOf(view, scale), options), view, scale);

    Picture picture(view.size());
    for (int top = view.top; top < view.bottom; top += side) {
        for (int left = view.left; left < view.right; left += side) {
            stopIfCancelled();
            const Rect part = Rect::at({left, top}, Point(side)).intersected(view);
            const Picture patch = paintView(drawList(stage, sceneAreaOf(part, scale), options), part, scale);
            for (int y = 0; y < patch.height(); ++y)
                std::copy_n(patch.row(y), patch.width(), picture.row(top - view.top + y) + (left - view.left));
        }
    }
    return picture;
}

Rect renderedRect(const Stage& stage, const RenderOptions& options)
{
    return scaledRect(options.framing == Framing::Tiled ? tiledFrame(stage) : artFrame(stage), options.scale);
}

Rect checkedRenderedRect(const Stage& stage, const RenderOptions& options, const QString& path)
{
    const Rect view = renderedRect(stage, options);
    if (!isVastPicture(view.size()))
        return view;
    const QString width = QString::number(view.width());
    const QString height = QString::number(view.height());
    if (const QString stray = options.framing == Framing::Art ? strayThing(stage) : QString(); !stray.isEmpty()) {
        throw FileError(path, {},
                        QCoreApplication::translate("Files",
                                                    "the picture would be %1 x %2 pixels, because %3 lies far outside "
                                                    "the map; move it, or choose a smaller scale")
                            .arg(width, height, stray));
    }
    if (std::max(view.width(), view.height()) > widestPicture || view.area() > mostRenderedPixels) {
        throw FileError(path, {},
                        QCoreApplication::translate("Files",
                                                    "the picture would be %1 x %2 pixels, past the limit of %3 a side, "
                                                    "or %4 in all; choose a smaller scale")
                            .arg(width, height)
                            .arg(widestPicture)
                            .arg(mostRenderedPixels));
    }
    return view;
}

void renderToPng(const Stage& stage, const QString& path, const RenderOptions& options, Progress* progress)
{
    checkReplaceable(path, FileContent::Picture, stage.scene());
    const Rect view = checkedRenderedRect(stage, options, path);
    DrawOptions draw = options.draw;
    if (options.framing == Framing::Tiled && settingsFor(stage, draw).order == Order::Tiled)
        draw.nudges = rasterizerNudges(stage.scene());
    SafeFile file(path);
    const auto paintBand = [&](int top, int bottom) {
        report(progress, static_cast<double>(top) / view.height());
        return renderView(stage, {view.left, view.top + top, view.right, view.top + bottom}, options.scale, draw);
    };
    writePng(view.size(), std::clamp((1 << 20) / view.width(), 1, 128), paintBand,
             [&](QByteArrayView bytes) { file.write(bytes); });
    file.commit();
}

Picture renderThumbnail(const Stage& stage, Point maxSize)
{
    const Rect frame = artFrame(stage);
    if (frame.isEmpty())
        return {};
    const Vec2 fit = Vec2(maxSize) / Vec2(frame.size());
    const double scale = std::min({fit.x, fit.y, 1.0});
    return renderView(stage, scaledRect(frame, scale), scale);
}

} // namespace terrace
