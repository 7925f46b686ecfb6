#include "depth/overlays.h"

#include "analysis/audit.h"
#include "analysis/heat_map.h"
#include "analysis/orders.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/solid_wire.h"
#include "draw/composite.h"
#include "draw/gather.h"
#include "draw/pieces.h"
#include "images/art_loader.h"

#include <QCoreApplication>

namespace terrace {
namespace {

struct Overlays {
    Q_DECLARE_TR_FUNCTIONS(Overlays)
};

constexpr QRgb solidColour = 0xFF5CE1FF;
constexpr QRgb sliceColour = 0xFFFF6BD6;
constexpr QRgb regionColour = 0xFF8CF5A0;

/// Lines and labels would only cover each other on cells smaller than this, in pixels on screen.
bool isLegible(const Patch& patch, double smallestCell = 10)
{
    return patch.stage.projection().cellSize().x * patch.scale / patch.pixelRatio >= smallestCell;
}

/// A solid and its marks may reach past its art, so look some way around the patch.
Rect surroundings(const Patch& patch)
{
    return patch.area.grown(ceilToInt(4 * patch.stage.projection().cellSize().x + 48 * patch.pixelRatio / patch.scale));
}

DrawOptions sortedPart(const Patch& patch)
{
    return {.order = patch.options.order, .sortedOnly = true};
}

QPolygonF footprintOutline(const Projection& projection, Vec2 ground, Vec2 footprint)
{
    const Vec2 low = ground - footprint / 2.0;
    const Vec2 high = ground + footprint / 2.0;
    return groundPolygon(projection.grid(), std::array{low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)});
}

void paintSolids(QPainter& painter, const Patch& patch)
{
    if (!isLegible(patch))
        return;
    const Projection& projection = patch.stage.projection();
    const DrawList list = gather(patch.stage, surroundings(patch), sortedPart(patch));
    std::vector<const SolidParts*> parts(list.drawables.size());
    for (const Sprite& sprite : list.sorted())
        parts[sprite.drawable] = sprite.parts;
    const WireLook look{.colour = solidColour, .width = patch.pixelRatio};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Drawable& drawable = list.drawables[i];
        markSolid(painter, projection, drawable.solid, parts[i] ? *parts[i] : SolidParts(), drawable.walkable, look);
    }
}

void paintFeet(QPainter& painter, const Patch& patch)
{
    if (!isLegible(patch))
        return;
    // A sorting line joins the points of the ground that have the same depth as the foot.
    const Vec2 gradient = depthRule(patch.stage.scene().grid, settingsFor(patch.stage, patch.options)).perPixel;
    const Vec2 along = lengthOf(gradient) > 0 ? Vec2(gradient.y, -gradient.x) / lengthOf(gradient) : Vec2(1, 0);
    for (const Drawable& drawable : gather(patch.stage, surroundings(patch), sortedPart(patch)).drawables) {
        const Vec2 half = along * std::max(8.0, patch.stage.projection().outlineSize(drawable.solid.footprint).x / 2);
        markLine(painter, toQt(std::array{drawable.foot - half, drawable.foot + half}), mark::shape, false);
        if (drawable.solid.bottom != 0) {
            painter.setPen(markPen(mark::shape, patch.pixelRatio, Qt::DotLine));
            painter.drawLine(toQt(drawable.foot), toQt(drawable.foot - Vec2(0, drawable.solid.bottom)));
        }
        markDot(painter, drawable.foot, mark::shape, 3 * patch.pixelRatio);
    }
}

void paintDepthColours(QPainter& painter, const Patch& patch)
{
    const DepthSettings settings = settingsFor(patch.stage, patch.options);
    const Grid& grid = patch.stage.scene().grid;
    // The colours go round once in some twelve cells, so that neighbours differ on a map of any size.
    const double period = std::max(1e-9, lengthOf(depthRule(grid, settings).perPixel) * grid.cellSize().y * 12);
    DrawList list{.sprites = {patch.list.sorted().begin(), patch.list.sorted().end()}};
    std::erase_if(list.sprites, [](const Sprite& sprite) { return sprite.drawable < 0; });
    for (Sprite& sprite : list.sprites) {
        const double turn = depthOf(patch.list.drawables[sprite.drawable], settings) / period;
        recolour(sprite, list, QColor::fromHsvF(static_cast<float>(turn - std::floor(turn)), 0.75F, 1).rgb(), 190);
    }
    painter.resetTransform();
    painter.drawImage(0, 0, toImage(paintView(list, patch.view, patch.scale)));
}

void paintSlices(QPainter& painter, const Patch& patch)
{
    if (!isLegible(patch))
        return;
    const Pieces cut = cutPieces(patch.stage, surroundings(patch), {.order = Order::Exact, .sortedOnly = true});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(markPen(sliceColour, patch.pixelRatio));
    for (const Piece& piece : cut.pieces) {
        if (const Sprite& sprite = cut.list.sprites[piece.sprite]; sprite.cut || piece.part != sprite.rect())
            painter.drawRect(QRectF(toQt(piece.part)));
    }
}

/// Labels keep their size on screen, which in a patch's device pixels depends on the screen.
void useLabelFont(QPainter& painter, const Patch& patch)
{
    QFont font = painter.font();
    font.setPixelSize(roundToInt(11 * patch.pixelRatio));
    painter.setFont(font);
}

void paintOrderNumbers(QPainter& painter, const Patch& patch)
{
    if (!isLegible(patch, 28))
        return;
    useLabelFont(painter, patch);
    const Pieces cut = cutPieces(patch.stage, surroundings(patch), sortedPart(patch));
    for (const Piece& piece : cut.pieces) {
        const Sprite& sprite = cut.list.sprites[piece.sprite];
        // The numbers of thin slices would cover each other; zooming in brings them out.
        if (sprite.drawable < 0
            || (piece.part != sprite.rect() && piece.part.width() * patch.scale < 30 * patch.pixelRatio))
            continue;
        markLabel(painter, piece.part.centre(),
                  QString::number(
                      orderAt(patch.stage.scene(), piece.depth, cut.list.drawables[sprite.drawable].solid.ground)));
    }
}

void paintRegions(QPainter& painter, const Patch& patch)
{
    useLabelFont(painter, patch);
    const Projection& projection = patch.stage.projection();
    for (const Region& region : *patch.stage.scene().regions) {
        markLine(painter, groundPolygon(projection.grid(), region.outline), regionColour);
        const Vec2 base = projection.groundToPixel(region.basePoint);
        markDot(painter, base, regionColour, 4 * patch.pixelRatio);
        markLabel(painter, base - Vec2(0, 16 * patch.pixelRatio / patch.scale),
                  Overlays::tr("%1: %2").arg(QString::fromStdString(region.name), QString::number(region.baseOrder)),
                  regionColour);
    }
}

void paintWrongPixels(QPainter& painter, const Patch& patch)
{
    if (!isLegible(patch, 6))
        return;
    DrawList list;
    const Picture wrong = wrongPixels(patch.stage, patch.area, settingsFor(patch.stage, patch.options).order);
    Picture striped(wrong.size());
    for (int y = 0; y < wrong.height(); ++y) {
        for (int x = 0; x < wrong.width(); ++x) {
            if (wrong.row(y)[x] != 0)
                striped.row(y)[x] = floorMod(patch.area.left + x + patch.area.top + y, 8) < 2 ? 0xFFFFE9F6 : 0xFFFF1493;
        }
    }
    list.sprites.push_back({&striped, patch.area.topLeft()});
    painter.resetTransform();
    painter.drawImage(0, 0, toImage(paintView(list, patch.view, patch.scale)));
}

void paintHeat(QPainter& painter, const Patch& patch)
{
    if (!isLegible(patch, 8))
        return;
    const int divisions = isLegible(patch, 20) ? 4 : 2;
    const Projection& projection = patch.stage.projection();
    const Rect area = patch.area.grown(ceilToInt(projection.cellSize().x / divisions));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (const WalkerFault& fault :
         walkerFaults(patch.stage, area, settingsFor(patch.stage, patch.options).order, divisions)) {
        const double heat = std::min(1.0, fault.share * 2.5);
        painter.setBrush(QColor(255, roundToInt(220 * (1 - heat)), 30, roundToInt(150 + 70 * heat)));
        painter.drawPolygon(
            footprintOutline(projection, fault.ground, Vec2(1.0 / divisions)).translated(0, -fault.elevation));
    }
}

} // namespace

std::vector<OverlayRow> depthOverlays()
{
    return {
        {{"overlay.depth", Overlays::tr("&Depth as Colour"), nullptr, "Alt+1",
          Overlays::tr("Things of equal depth get the same colour.")},
         paintDepthColours},
        {{"overlay.wrong", Overlays::tr("&Wrong Pixels"), nullptr, "Alt+2",
          Overlays::tr("Stripes the pixels that this order draws otherwise than Exact.")},
         paintWrongPixels},
        {{"overlay.heat", Overlays::tr("Walker &Heat Map"), nullptr, "Alt+3",
          Overlays::tr("Marks the ground where an engine would draw a walker wrongly; red is worst.")},
         paintHeat},
        {{"overlay.solids", Overlays::tr("&Solids"), "solid", "Alt+4",
          Overlays::tr("Shows each thing's solid as wire boxes and wedges.")},
         paintSolids},
        {{"overlay.slices", Overlays::tr("S&lice Lines"), nullptr, "Alt+5",
          Overlays::tr("Shows the pieces that an export in Exact order is cut into.")},
         paintSlices},
        {{"overlay.feet", Overlays::tr("&Feet and Sorting Lines"), nullptr, "Alt+6",
          Overlays::tr("Shows where each thing stands, and the line of its depth.")},
         paintFeet},
        {{"overlay.orders", Overlays::tr("Order &Numbers"), nullptr, "Alt+7",
          Overlays::tr("Shows the whole number that each piece gets in an engine.")},
         paintOrderNumbers},
        {{"overlay.regions", Overlays::tr("&Regions"), "region", "Alt+8",
          Overlays::tr("Shows each region's outline, name and base point.")},
         paintRegions},
    };
}

} // namespace terrace
