#include "links/place_marks.h"

#include "canvas/arrows.h"
#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "draw/link_index.h"
#include "forms/picker.h"
#include "play/standing_solids.h"

#include <QLocale>

namespace terrace {
namespace {

void markRing(QPainter& painter, Vec2 middle, Vec2 reach)
{
    QColor wash(mark::link);
    wash.setAlpha(30);
    painter.setBrush(wash);
    painter.setPen(markPen(QColor(0, 0, 0, 120), 3.5));
    painter.drawEllipse(toQt(middle), reach.x, reach.y);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(markPen(mark::link));
    painter.drawEllipse(toQt(middle), reach.x, reach.y);
}

} // namespace

std::vector<ShownPlace> selectedPlaces(const Canvas& canvas)
{
    constexpr std::size_t mostProps = 32;
    const Stage& stage = canvas.shownStage();
    const std::vector<int>& ids = canvas.document().selection().propIds;
    std::vector<ShownPlace> places;
    if (ids.size() > mostProps)
        return places;
    for (const int id : ids) {
        const Stage::PlacedProp placed = stage.prop(id);
        if (!placed || !placed.layer->state.visible)
            continue;
        for (PlaceValue& value : placeValues(stage.scene(), *placed.entry->prop))
            places.push_back({std::move(value), placed.layer->layer->id, markPoint(placed)});
    }
    return places;
}

Vec2 cellTop(const Stage& stage, int layerId, Cell cell)
{
    const StagedLayer* staged = stage.layer(layerId);
    return stage.projection().cellCentre(cell) + (staged ? staged->state.offset : Vec2(0))
        - Vec2(0, stage.scene().heights.at(cell));
}

void markRoute(QPainter& painter, const Stage& stage, int layerId, std::span<const Cell> cells)
{
    QPolygonF line;
    for (const Cell cell : cells)
        line << toQt(cellTop(stage, layerId, cell));
    markCells(painter, stage, layerId, cells, mark::link);
    markLine(painter, line, mark::link, false);
}

void markPlaces(const Canvas& canvas, QPainter& painter)
{
    const Stage& stage = canvas.shownStage();
    const bool isLone = canvas.document().selection().propIds.size() == 1;
    for (const auto& [value, layerId, origin] : selectedPlaces(canvas)) {
        QString label = shortLabel(painter, pathText(value.path));
        Vec2 above = origin;
        if (value.kind == ValueKind::Radius && value.radius > 0) {
            const Vec2 reach = strideOf(stage.scene().grid) * value.radius;
            markRing(painter, origin, reach);
            above.y -= reach.y;
            label += ' ' + QLocale().toString(value.radius);
        } else if (!value.cells.empty()) {
            above = cellTop(stage, layerId, value.cells.front());
            painter.setPen(markPen(mark::link, 1, Qt::DotLine));
            painter.drawLine(toQt(origin), toQt(above));
            markRoute(painter, stage, layerId, value.cells);
        } else {
            continue;
        }
        if (isLone)
            markLabel(painter, above - Vec2(0, 18 / canvas.zoom()), label, mark::link);
    }
}

} // namespace terrace
