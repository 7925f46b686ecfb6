#include "canvas/status_text.h"

#include "analysis/orders.h"
#include "draw/draw_list.h"

#include <QCoreApplication>
#include <QLocale>

namespace terrace {
namespace {

struct StatusText {
    Q_DECLARE_TR_FUNCTIONS(StatusText)
};

QString cellText(const Grid& grid, Cell cell)
{
    if (!grid.isStaggered())
        return StatusText::tr("cell %1, %2").arg(cell.x).arg(cell.y);
    const Axial axial = grid.toAxial(cell);
    return StatusText::tr("cell %1, %2 (q %3, r %4)").arg(cell.x).arg(cell.y).arg(axial.q).arg(axial.r);
}

QStringList drawableTexts(const Stage& stage, Vec2 pixel)
{
    const Point point = floored(pixel);
    const DrawList list = drawList(stage, Rect::at(point, {1, 1}), {.sortedOnly = true});
    const auto top = std::find_if(list.sprites.rbegin(), list.sprites.rend(),
                                  [&](const Sprite& sprite) { return sprite.alphaAt(point.x, point.y) >= 128; });
    if (top == list.sprites.rend())
        return {};
    const Drawable& drawable = list.drawables[top->drawable];
    QStringList texts{StatusText::tr("elevation %1").arg(roundToInt(drawable.solid.bottom))};
    if (stage.scene().depth.order != Order::Tiled) {
        const double depth = depthOf(drawable, stage.scene().depth);
        texts << StatusText::tr("depth %1").arg(QLocale().toString(depth, 'f', 1))
              << StatusText::tr("order %1").arg(orderAt(stage.scene(), depth, drawable.solid.ground));
    }
    return texts;
}

} // namespace

QString statusText(const Stage& stage, const std::optional<Pointer>& pointer, const QString& remark)
{
    QStringList parts;
    if (pointer)
        parts << cellText(stage.scene().grid, pointer->cell) << drawableTexts(stage, pointer->pixel);
    if (!remark.isEmpty())
        parts << remark;
    return parts.join("     ");
}

} // namespace terrace
