#include "canvas/tool.h"

#include "canvas/canvas.h"
#include "canvas/type_badge.h"
#include "draw/picking.h"
#include "edit/layers.h"
#include "edit/props.h"

#include <QApplication>

namespace terrace {

Drag dragOf(Document& document, const QString& name, const std::shared_ptr<Gesture>& gesture, const Pointer& start)
{
    const auto move = [&document, gesture](const Pointer& pointer) {
        gesture->moveTo(pointer);
        document.showDraft(gesture->draft());
    };
    move(start);
    return {move, [&document, name](const Pointer&) { document.commitDraft(name); }};
}

void pickTile(Canvas& canvas, const Pointer& pointer)
{
    Document& document = canvas.document();
    const Scene& scene = document.scene();
    TileRef tile = document.currentLayer() ? document.currentLayer()->tiles.at(pointer.cell) : TileRef();
    for (const Thing& thing : thingsAt(*canvas.seenStage(), pointer.pixel)) {
        if (!tile)
            tile = thing.propId ? scene.prop(thing.propId)->tile : scene.layer(thing.layerId)->tiles.at(thing.cell);
    }
    if (!tile)
        return;
    Selection selection = document.selection();
    selection.subject = Selection::Subject::Tiles;
    selection.tilesetId = tile.tilesetId();
    selection.tileIds = {tile.tileId()};
    selection.brush = Stamp::of(tile);
    selection.prefab = {};
    document.select(std::move(selection));
}

std::vector<int> propsUnder(const Canvas& canvas, Vec2 pixel)
{
    const auto stage = canvas.seenStage();
    const Scene& scene = stage->scene();
    std::vector<int> hits = canvas.actorsAt(pixel);
    const auto isNew = [&](int id) { return std::ranges::count(hits, id) == 0; };
    if (!scene.types->types.empty()) {
        for (const int id : propsAt(*stage, pixel, badgeRadius(scene.grid, canvas.zoom()) / canvas.zoom())) {
            if (scene.prop(id)->shape == PropShape::Point && badgeTypeOf(scene, *scene.prop(id)) && isNew(id))
                hits.push_back(id);
        }
    }
    std::ranges::copy_if(propsAt(*stage, pixel, reachOf(canvas)), std::back_inserter(hits), isNew);
    return hits;
}

double reachOf(const Canvas& canvas)
{
    return 6 / canvas.zoom();
}

bool isDragged(const Canvas& canvas, const Pointer& from, const Pointer& to)
{
    return lengthOf(to.pixel - from.pixel) * canvas.zoom() >= QApplication::startDragDistance() / 2.0;
}

int takingLayer(Scene& scene, const Document& document)
{
    const int layerId = layerForProps(scene, document.selection().layerId);
    return layerId ? layerId : addLayer(scene, LayerKind::Props, Tool::tr("Props").toStdString());
}

} // namespace terrace
