#include "depth/in_front_tool.h"

#include "analysis/front_account.h"
#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "depth/compared_pair.h"
#include "draw/picking.h"

#include <QKeyEvent>

namespace terrace {
namespace {

/// With Alt, the one underneath.
std::optional<Thing> sortedThingUnder(const Stage& stage, const Pointer& pointer)
{
    std::vector<Thing> things = thingsAt(stage, pointer.pixel);
    std::erase_if(things, [&](const Thing& thing) { return !sortedAs(stage, thing); });
    if (things.empty())
        return std::nullopt;
    return things[pointer.alt && things.size() > 1 ? 1 : 0];
}

void markPictureOf(QPainter& painter, const std::optional<Drawable>& drawable, QRgb colour)
{
    if (drawable)
        markLine(painter, QPolygonF(QRectF(toQt(drawable->picture))), colour);
}

} // namespace

std::optional<Drawable> InFrontTool::firstOn(const Canvas& canvas) const
{
    return m_firstIn == &canvas.document() ? sortedAs(*canvas.document().stage(), m_first) : std::nullopt;
}

const WishSolution& InFrontTool::solutionOn(const Canvas& canvas) const
{
    if (const auto stage = canvas.document().stage(); stage != m_solvedStage.lock()) {
        m_solution = solveWishes(*stage);
        m_solvedStage = stage;
    }
    return m_solution;
}

QString InFrontTool::status(const Canvas& canvas) const
{
    if (firstOn(canvas))
        return tr("Click what it should hide. Shift+click only asks why, and Alt reaches underneath.");
    if (!solutionOn(canvas).weights)
        return tr("No positive weights grant the red wishes. The Depth panel offers slicing.");
    if (!solutionOn(canvas).wishes.empty() && canvas.document().scene().depth.order != Order::Formula)
        return tr("Wishes set the weights, which decide the whole order only under Formula.");
    return tr("Click the thing that should be in front.");
}

std::optional<Drag> InFrontTool::press(Canvas& canvas, const Pointer& pointer)
{
    Document& document = canvas.document();
    const auto stage = document.stage();
    const std::optional<Thing> thing = sortedThingUnder(*canvas.seenStage(), pointer);
    const bool isSecond = firstOn(canvas).has_value();
    m_firstIn.clear();
    if (thing && !isSecond) {
        m_first = *thing;
        m_firstIn = &document;
    } else if (thing && *thing != m_first) {
        if (!pointer.shift)
            document.edit(tr("Wish in front"), [&](Scene& scene) { scene = withWish(*stage, {m_first, *thing}); });
        ComparedPair::of(document).pointOut(m_first, *thing);
    }
    emit optionsChanged();
    return std::nullopt;
}

bool InFrontTool::claims(const QKeyEvent& event) const
{
    return m_firstIn && event.key() == Qt::Key_Escape;
}

bool InFrontTool::key(Canvas& /*canvas*/, const QKeyEvent& event)
{
    if (!claims(event))
        return false;
    m_firstIn.clear();
    emit optionsChanged();
    return true;
}

void InFrontTool::paint(const Canvas& canvas, QPainter& painter) const
{
    for (const LiveWish& live : solutionOn(canvas).wishes) {
        const QRgb colour = live.conflicts ? mark::danger : live.holds ? mark::selection : mark::shape;
        const Vec2 front = live.front.picture.centre();
        const Vec2 behind = live.behind.picture.centre();
        markLine(painter, QPolygonF({toQt(front), toQt(behind)}), colour, false);
        markDot(painter, front, colour, 5);
        if (live.conflicts)
            markLabel(painter, (front + behind) / 2.0, tr("Conflict"), colour);
    }
    const auto stage = canvas.seenStage();
    if (const auto hovered = canvas.pointer() ? sortedThingUnder(*stage, *canvas.pointer()) : std::nullopt)
        markPictureOf(painter, sortedAs(*stage, *hovered), mark::cursor);
    markPictureOf(painter, firstOn(canvas), mark::selection);
}

} // namespace terrace
