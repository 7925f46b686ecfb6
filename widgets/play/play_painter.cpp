#include "play/play_painter.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "draw/composite.h"
#include "images/art_loader.h"
#include "model/progress.h"
#include "play/fog.h"

#include <QCoreApplication>
#include <QPainter>

namespace terrace {

namespace {

void paintGameArt(QPainter& painter, const DrawList& list, const Rect& view, double scale, Pixel backdrop)
{
    constexpr int bandCount = 4;
    const auto bandOf = [&](int band) {
        return Rect{view.left, view.top + view.height() * band / bandCount, view.right,
                    view.top + view.height() * (band + 1) / bandCount};
    };
    std::array<Picture, bandCount> bands;
    parallelFor(bandCount, [&](int band) { bands.at(band) = paintView(list, bandOf(band), scale, backdrop); });
    for (int band = 0; band < bandCount; ++band)
        painter.drawImage(0, bandOf(band).top - view.top, toImage(std::move(bands.at(band))));
}

void paintStandIns(QPainter& painter, const Game& game)
{
    const Grid& grid = game.stage().scene().grid;
    for (const WorldStream::ChunkState& chunk : game.world()->states()) {
        if (!chunk.standIn)
            continue;
        const Rect cells = cellsOfChunk(chunk.key);
        const Vec2 corner = grid.cellCentre({cells.left, cells.top});
        const Vec2 across = grid.cellCentre({cells.right, cells.top}) - corner;
        const Vec2 down = grid.cellCentre({cells.left, cells.bottom}) - corner;
        const Vec2 origin = corner - (across + down) / (2.0 * chunkSide);
        painter.save();
        painter.setTransform({across.x, across.y, down.x, down.y, origin.x, origin.y}, true);
        painter.setOpacity(chunk.cover);
        painter.drawImage(QRectF(0, 0, 1, 1), toImage(*chunk.standIn));
        painter.restore();
    }
}

void paintExploredOutlines(QPainter& painter, Game& game, const Rect& area)
{
    const Rect seen = game.stage().scene().grid.cellsUnder(area);
    ChunkMasks masks = game.explorer().explored().masks();
    std::erase_if(masks, [&](const auto& chunk) { return !cellsOfChunk(chunk.first).intersects(seen); });
    CellMap<bool> cells;
    for (const Cell cell : cellsIn(masks))
        cells.set(cell, true);
    markCellSet(painter, game.stage(), 0, cells, area, mark::shape);
}

} // namespace

int paintGame(QPainter& painter, Game& game, const PlayLooks& looks, const Rect& view, double scale, double pixelRatio)
{
    const Rect area = sceneAreaOf(view, scale);
    const Game::Frame frame =
        game.frame(area, looks.parallax ? parallaxSlides(game.stage().scene(), area.centre()) : Slides());
    paintGameArt(painter, frame.list, view, scale, mixesWithBackdrop(frame.list) ? looks.backdrop : 0);

    painter.save();
    painter.setTransform({scale, 0, 0, scale, -1.0 * view.left, -1.0 * view.top}, true);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !looks.rawMask);
    if (game.world())
        paintStandIns(painter, game);
    if (looks.labels) {
        painter.save();
        coordinateLabels (*looks.labels)(painter, {game.stage(), {}, frame.list, area, view, scale / pixelRatio, 1});
        painter.restore();
    }
    if (const SightSettings& sight = game.settings().sight; sight.fog || looks.rawMask) {
        FogSheet fog = fogOver(game.stage(), game.explorer(), sight, area, game.seconds(),
                               ceilToInt(6 * pixelRatio / scale), looks.rawMask);
        painter.drawImage(QRectF(toQt(fog.area)), toImage(std::move(fog.picture)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (looks.exploredOutlines)
        paintExploredOutlines(painter, game, area);
    if (!game.player().path().empty()) {
        const Footing& goal = game.player().path().back();
        markDot(painter, goal.foot - Vec2(0, goal.elevation), mark::cursor);
    }
    painter.restore();
    return frame.drawCalls;
}

void paintTiers(QPainter& painter, const Game& game, const QRect& box)
{
    const std::array<QColor, 3> colours{QColor(0x5FBF6A), QColor(0x4D8BD6), QColor(0xD6953F)};
    const std::array names{QCoreApplication::translate("PlayView", "■ drawn"),
                           QCoreApplication::translate("PlayView", "□ held"),
                           QCoreApplication::translate("PlayView", "× far")};
    const std::vector<WorldStream::ChunkState> chunks = game.world()->states();
    Rect block;
    for (const WorldStream::ChunkState& chunk : chunks)
        block = block.united(rectOf(chunk.key));
    painter.fillRect(box, QColor(16, 18, 22, 210));
    const int line = painter.fontMetrics().height();
    const QRect map = box.adjusted(6, 6, -6, -3 * line - 8);
    const double side = std::min(1.0 * map.width() / block.width(), 1.0 * map.height() / block.height());
    const auto placeOf = [&](Vec2 chunk) {
        return QPointF(map.topLeft()) + toQt((chunk - Vec2(block.topLeft())) * side);
    };
    for (const WorldStream::ChunkState& chunk : chunks) {
        const QRectF square =
            QRectF(placeOf({chunk.key.x, chunk.key.y}), QSizeF(side, side)).adjusted(1.5, 1.5, -1.5, -1.5);
        const QColor& colour = colours.at(static_cast<int>(chunk.tier));
        painter.setPen(colour);
        painter.setBrush(chunk.tier == WorldStream::Tier::Drawn ? QBrush(colour) : QBrush());
        if (chunk.tier == WorldStream::Tier::Far)
            painter.drawLines(
                QList{QLineF(square.topLeft(), square.bottomRight()), QLineF(square.topRight(), square.bottomLeft())});
        else
            painter.drawRect(square);
    }
    const Cell player = game.stage().scene().grid.cellAt(game.player().footing().foot);
    markDot(painter, fromQt(placeOf(Vec2(player.x, player.y) / (1.0 * chunkSide))), mark::cursor);
    for (int tier = 0; tier < 3; ++tier) {
        painter.setPen(colours.at(tier));
        painter.drawText(map.left(), map.bottom() + (tier + 1) * line, names.at(tier));
    }
}

} // namespace terrace
