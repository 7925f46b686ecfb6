#include "canvas/coordinates.h"

#include "canvas/qt_geometry.h"

#include <QPainter>

namespace terrace {

QString coordinateText(const Grid& grid, Cell cell, Coordinates kind)
{
    if (kind == Coordinates::Offset)
        return QString("%1,%2").arg(cell.x).arg(cell.y);
    const Cube cube = toCube(grid.toAxial(cell));
    const QString axial = QString("%1,%2").arg(cube.q).arg(cube.r);
    return kind == Coordinates::Cube && grid.isHex() ? axial + ',' + QString::number(cube.s) : axial;
}

Decoration coordinateLabels(Coordinates kind)
{
    return [kind](QPainter& painter, const Patch& patch) {
        constexpr double narrowestCell = 48;
        const Scene& scene = patch.stage.scene();
        if (scene.grid.tileWidth * patch.scale / patch.pixelRatio < narrowestCell)
            return;
        QFont font = painter.font();
        font.setPixelSize(roundToInt(9 * patch.pixelRatio));
        painter.setFont(font);
        const QTransform toPatch = painter.transform();
        painter.resetTransform();
        Rect centres = patch.area.grown(scene.grid.tileWidth);
        centres.bottom += patch.stage.highestGround();
        forEachCellByScreenRow(
            scene.grid, scene.grid.endless ? Rect::everything() : scene.grid.cells(), centres, {}, [&](Cell cell) {
                const QRectF place(
                    toPatch.map(toQt(patch.stage.projection().cellCentre(cell) - Vec2(0, scene.heights.at(cell)))),
                    QSizeF(0, 0));
                const QString text = coordinateText(scene.grid, cell, kind);
                for (const bool shadow : {true, false}) {
                    painter.setPen(shadow ? Qt::black : Qt::white);
                    painter.drawText(shadow ? place.translated(1, 1) : place, int{Qt::AlignCenter} | Qt::TextDontClip,
                                     text);
                }
            });
    };
}

} // namespace terrace
