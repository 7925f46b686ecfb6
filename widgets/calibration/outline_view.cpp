#include "calibration/outline_view.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "model/limits.h"

#include <QMouseEvent>

namespace terrace {

OutlineView::OutlineView(QWidget* parent)
    : ArtView(parent)
{
    setMouseTracking(true);
    setAccessibleName(tr("The cell's outline on the art"));
    setToolTip(tr("Drag the dots until the outline lies on the tile's top face."));
}

void OutlineView::setGuess(const GridGuess& guess)
{
    m_guess = guess;
    update();
}

std::vector<OutlineView::Handle> OutlineView::handles() const
{
    std::vector all{Handle::Width, Handle::Height, Handle::Pivot};
    if (m_guess.grid.isHex())
        all.push_back(Handle::Side);
    return all;
}

Vec2 OutlineView::placeOf(Handle handle) const
{
    const Grid& grid = m_guess.grid;
    const Vec2 half = Vec2(grid.tileWidth, grid.tileHeight) / 2.0;
    const Vec2 corner =
        grid.shifted == Shifted::Rows ? Vec2(-half.x, -grid.hexSide / 2.0) : Vec2(-grid.hexSide / 2.0, -half.y);
    const std::array offsets{Vec2(half.x, 0), Vec2(0, half.y), corner, Vec2(0)};
    return m_guess.pivot + offsets.at(static_cast<std::size_t>(handle));
}

std::optional<OutlineView::Handle> OutlineView::handleAt(QPointF position) const
{
    constexpr double reach = 12;
    const auto distance = [&](Handle handle) { return QLineF(position, positionOf(placeOf(handle))).length(); };
    const Handle nearest = std::ranges::min(handles(), {}, distance);
    return distance(nearest) <= reach ? std::optional(nearest) : std::nullopt;
}

void OutlineView::paintMarks(QPainter& painter)
{
    markLine(painter, toQt(m_guess.grid.corners()).translated(toQt(m_guess.pivot)), mark::selection);
    for (const Handle handle : handles())
        markDot(painter, placeOf(handle), handle == Handle::Pivot ? mark::shape : mark::cursor, 5);
}

void OutlineView::mousePressEvent(QMouseEvent* event)
{
    m_held = event->button() == Qt::LeftButton ? handleAt(event->position()) : std::nullopt;
    if (m_held)
        emit grabbed();
}

void OutlineView::mouseMoveEvent(QMouseEvent* event)
{
    setCursor(m_held || handleAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
    if (!m_held)
        return;
    GridGuess guess = m_guess;
    const Vec2 pixel = pixelAt(event->position());
    const auto across = [&](int axis, int least) {
        return std::clamp(roundToInt(2 * std::abs(pixel[axis] - guess.pivot[axis])), least, limits::tileSide);
    };
    switch (*m_held) {
    case Handle::Width:
        guess.grid.tileWidth = across(0, 2);
        break;
    case Handle::Height:
        guess.grid.tileHeight = across(1, 2);
        break;
    case Handle::Side:
        guess.grid.hexSide = across(guess.grid.shifted == Shifted::Rows ? 1 : 0, 0);
        break;
    case Handle::Pivot:
        guess.pivot = Vec2(rounded(pixel * 2.0)) / 2.0;
        break;
    }
    emit dragged(guess, *m_held);
}

void OutlineView::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    m_held.reset();
}

} // namespace terrace
