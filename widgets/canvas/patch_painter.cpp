#include "canvas/patch_painter.h"

#include "canvas/qt_geometry.h"
#include "draw/composite.h"
#include "grid/lattice.h"
#include "images/art_loader.h"
#include "images/render.h"

#include <QPainter>
#include <QPainterPath>

namespace terrace {
namespace {

QPolygonF paperOutline(const Grid& grid)
{
    if (grid.shape != GridShape::Isometric)
        return QRectF(toQt(grid.pixelsOf(grid.cells())));
    return groundPolygon(grid,
                         std::array{Vec2(0), Vec2(grid.columns, 0), Vec2(grid.columns, grid.rows), Vec2(0, grid.rows)});
}

/// Paints the art on the paper, and once more on the surround if the patch reaches past the paper.
void paintMixed(QPainter& painter, const ViewContent& content, const DrawList& list, const Rect& view, double scale,
                const QTransform& fromScene)
{
    const Grid& grid = content.stage->scene().grid;
    const auto paintOn = [&](const QColor& backdrop) {
        painter.drawImage(0, 0, toImage(paintView(list, view, scale, backdrop.rgb())));
    };
    QPainterPath paper;
    paper.addPolygon(fromScene.map(paperOutline(grid)));
    if (!grid.endless && !paper.contains(QRectF(0, 0, view.width(), view.height()))) {
        paintOn(content.surround);
        painter.setClipPath(paper);
    }
    paintOn(content.paper);
    painter.setClipping(false);
}

} // namespace

PaintedPatch paintPatch(const ViewContent& content, const Rect& view, double scale)
{
    const Grid& grid = content.stage->scene().grid;
    const Rect area = sceneAreaOf(view, scale);
    // Far out, one list for the whole patch could hold millions of sprites.
    const bool distant = scale < 1.0 / 16;
    std::vector<Guest> guests = content.occlusion.guests;
    for (const auto& [id, actor] : content.actors) {
        if (actor.drawable.picture.intersects(area))
            guests.push_back(actor);
    }
    DrawList list = distant ? DrawList() : drawListWith(guests, *content.stage, area, content.options);
    showOcclusion(list, content.occlusion, content.occlusionStyle);
    const QTransform fromScene(scale, 0, 0, scale, -view.left, -view.top);

    PaintedPatch patch{QImage(view.width(), view.height(), QImage::Format_RGB32), {}};
    patch.image.fill(grid.endless ? content.paper : content.surround);
    QPainter painter(&patch.image);
    if (!grid.endless) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(content.paper);
        painter.drawPolygon(fromScene.map(paperOutline(grid)));
    }
    if (distant)
        painter.drawImage(0, 0, toImage(renderView(*content.stage, view, scale, content.options)));
    else if (mixesWithBackdrop(list))
        paintMixed(painter, content, list, view, scale, fromScene);
    else if (!list.sprites.empty())
        painter.drawImage(0, 0, toImage(paintView(list, view, scale)));

    for (const Decoration& decorate : content.decorations) {
        painter.save();
        painter.setTransform(fromScene);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(Qt::NoBrush);
        decorate(painter, {*content.stage, content.options, list, area, view, scale, content.pixelRatio});
        painter.restore();
    }
    painter.end();

    for (const Sprite& sprite : list.sprites) {
        if (sprite.animated)
            patch.animated = patch.animated.united(sprite.rect());
    }
    return patch;
}

Decoration gridDecoration(QColor colour, int layerId, Vec2 restingOffset)
{
    return [=](QPainter& painter, const Patch& patch) {
        const Projection& projection = patch.stage.projection();
        const Grid& grid = projection.grid();
        const Vec2 offset = patch.stage.layer(layerId) ? patch.stage.layer(layerId)->state.offset : restingOffset;
        const double shownSize =
            std::min(projection.cellSize().x, projection.cellSize().y) * patch.scale / patch.pixelRatio;
        const double strength = std::min(1.0, (shownSize - 5) / 12);
        if (strength <= 0)
            return;

        // Each cell draws half its edges, and the rest only where it has no neighbour to do so.
        const std::vector<Vec2> corners = grid.corners();
        const Rect centres =
            patch.area.translated(-rounded(offset)).grown(std::max(grid.tileWidth, grid.tileHeight) / 2 + 2);
        const Rect inner = grid.cells().grown(-2);
        QList<QLineF> lines;
        forEachCellByScreenRow(grid, grid.endless ? Rect::everything() : grid.cells(), centres, {}, [&](Cell cell) {
            const Vec2 centre = projection.cellCentre(cell) + offset;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                if (i < corners.size() / 2
                    || (!inner.contains(cell.x, cell.y) && !grid.contains(grid.moved(cell, directions(grid)[i]))))
                    lines << QLineF(toQt(centre + corners[i]), toQt(centre + corners[(i + 1) % corners.size()]));
            }
        });
        QColor shown = colour;
        shown.setAlphaF(static_cast<float>(colour.alphaF() * strength));
        painter.setPen(QPen(shown, 0));
        painter.drawLines(lines);
    };
}

} // namespace terrace
