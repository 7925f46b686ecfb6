#include "solids/parts_view.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/solid_wire.h"
#include "edit/new_scene.h"
#include "images/art_loader.h"
#include "play/actors.h"

#include <QMouseEvent>

#include <glm/common.hpp>

#include <array>

namespace terrace {
namespace {

/// On screen; nothing for any other key.
Vec2 wayOfArrow(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

} // namespace

PartsView::PartsView(SolidSession& session)
    : m_session(session)
{
    setMinimumSize(420, 320);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Parts of the solid"));
    const Character standIn = standInCharacter(figureScale(session.document().scene()));
    m_figure = CharacterArt(standIn, *makeArtLibrary()).look(standIn.nearestDirection(90), 0);
    connect(&session, &SolidSession::changed, this, &PartsView::refresh);
    refresh();
}

QPointF PartsView::toWidget(Vec2 pixel) const
{
    return toQt(m_origin + pixel * m_zoom);
}

Vec2 PartsView::pixelAt(QPointF point) const
{
    return (fromQt(point) - m_origin) / m_zoom;
}

void PartsView::setCutting(bool cutting)
{
    m_cutting = cutting;
    m_cut.reset();
    update();
    emit modeChanged();
}

QString PartsView::hint() const
{
    if (m_cutting)
        return tr("Click where a part is to be cut, or press Enter to halve the selected one. Shift cuts level. "
                  "Esc stops.");
    return tr("Drag a part or its handles; Shift lifts it. Drag the walker, steer it with the arrow keys, or "
              "right-click to put it somewhere.");
}

void PartsView::refresh()
{
    if (m_picture != m_session.picture()) {
        m_picture = m_session.picture();
        m_walker.emplace(m_session.document().scene(), m_session.parts());
        m_fitted = true;
        fitView();
    }
    m_walker->setParts(m_session.parts());
    m_cut.reset();
    const Rect inView = boundsOf(std::array{pixelAt({0, 0}), pixelAt(QPointF(width(), height()))});
    if (!m_hold && !inView.contains(outlineOf(m_session.parts(), m_session.projection())))
        fitView();
    update();
}

void PartsView::fitView()
{
    if (!m_fitted)
        return;
    // There is room to walk round the art, and to see some of a walker on top of it.
    const Projection projection = m_session.projection();
    Rect shown = m_picture->boundsOfAlpha().united(outlineOf(m_session.parts(), projection));
    const Point margin = rounded(projection.step() * Vec2(0.6, 0.7));
    shown = {shown.left - margin.x, shown.top - std::max(margin.y, -m_figure.corner.y / 2), shown.right + margin.x,
             shown.bottom + margin.y};
    const double fitting = std::min(1.0 * width() / shown.width(), 1.0 * height() / shown.height());
    m_zoom = fitting >= 3 ? std::floor(fitting) : fitting; // Whole steps keep large pixels even.
    m_origin = rounded(Vec2(width(), height()) / 2.0 - shown.centre() * m_zoom);
}

Point PartsView::walkerCorner() const
{
    return rounded(m_walker->position()) + m_figure.corner;
}

bool PartsView::isOnWalker(Vec2 pixel) const
{
    constexpr double ring = 10;
    if (lengthOf(pixel - m_walker->position()) * m_zoom <= ring)
        return true;
    const Point at = floored(pixel) - walkerCorner();
    const Picture touched({1, 1}, m_figure.picture->at(at.x, at.y));
    return alphaOf(m_walker->seenBehind(*m_picture, touched, floored(pixel)).at(0, 0)) > 127;
}

std::optional<PartGrip> PartsView::handleAt(Vec2 pixel) const
{
    constexpr double reach = 9;
    const auto distance = [&](const PartHandle& handle) { return lengthOf(handle.at - pixel) * m_zoom; };
    const PartHandle nearest =
        std::ranges::min(partHandles(m_session.parts()[m_session.selected()], m_session.projection()), {}, distance);
    return distance(nearest) <= reach ? std::optional(nearest.grip) : std::nullopt;
}

void PartsView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().dark());
    painter.translate(toQt(m_origin));
    painter.scale(m_zoom, m_zoom);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 3);
    const Projection projection = m_session.projection();
    if (const std::optional<Vec2> centre = m_session.cellCentre()) {
        painter.setPen(markPen(palette().placeholderText().color(), 1, Qt::DashLine));
        painter.drawPolygon(toQt(projection.grid().corners()).translated(toQt(*centre)));
    }
    painter.drawImage(0, 0, toImage(m_picture));

    const SolidParts& parts = m_session.parts();
    const SolidPart& selected = parts[m_session.selected()];
    markSolid(painter, projection, {}, m_cut ? cutParts(parts, *m_cut) : parts, false,
              {.colour = mark::cursor, .width = 1, .rimmed = true});
    if (!m_cutting)
        markSolid(painter, projection, {}, {selected}, false, {.colour = mark::selection, .width = 2, .rimmed = true});
    const Picture seen = m_walker->seenBehind(*m_picture, *m_figure.picture, walkerCorner());
    painter.drawImage(toQt(Vec2(walkerCorner())), toImage(std::make_shared<const Picture>(seen)));
    painter.setPen(markPen(mark::cursor, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(toQt(m_walker->position()), 10 / m_zoom, 5 / m_zoom);
    if (m_cutting)
        return;
    for (const PartHandle& handle : partHandles(selected, projection))
        markDot(painter, handle.at, handle.grip.axis == PartAxis::Up ? mark::shape : mark::selection, 5);
}

void PartsView::resizeEvent(QResizeEvent* /*event*/)
{
    fitView();
}

void PartsView::hideEvent(QHideEvent* /*event*/)
{
    cancelHold();
}

void PartsView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_arrows.clear();
}

void PartsView::wheelEvent(QWheelEvent* event)
{
    if (m_hold)
        return;
    const Vec2 pixel = pixelAt(event->position());
    const double wanted = std::min(64.0, m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0));
    m_fitted = true;
    fitView();
    if (wanted > m_zoom) {
        m_fitted = false;
        m_zoom = wanted;
        m_origin = fromQt(event->position()) - pixel * m_zoom;
    }
    update();
}

void PartsView::mousePressEvent(QMouseEvent* event)
{
    if (m_hold)
        return;
    const Vec2 pixel = pixelAt(event->position());
    const bool shift = event->modifiers().testFlag(Qt::ShiftModifier);
    if (event->button() == Qt::RightButton) {
        m_walker->putAt(pixel);
        update();
    }
    if (event->button() != Qt::LeftButton)
        return;
    if (m_cutting) {
        if (const std::optional<PartCut> where = cutAt(m_session.parts(), pixel, shift, m_session.projection()))
            cut(*where);
        return;
    }
    std::optional<PartGrip> grip = handleAt(pixel);
    if (!grip && !isOnWalker(pixel)) {
        const std::optional<int> part = partAt(m_session.parts(), pixel, m_session.projection());
        if (!part)
            return;
        m_session.select(*part);
        grip = PartGrip{shift ? PartGrip::Kind::Lift : PartGrip::Kind::Slide};
    }
    m_hold = Hold{grip, pixel, m_session.parts(), m_walker->position(),
                  std::make_unique<DragKeys>([this] { cancelHold(); })};
}

void PartsView::mouseMoveEvent(QMouseEvent* event)
{
    const Vec2 pixel = pixelAt(event->position());
    const Projection projection = m_session.projection();
    if (m_cutting) {
        m_cut = cutAt(m_session.parts(), pixel, event->modifiers().testFlag(Qt::ShiftModifier), projection);
        setCursor(Qt::CrossCursor);
    } else if (!m_hold) {
        setCursor(handleAt(pixel) ? Qt::SizeAllCursor : isOnWalker(pixel) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    } else if (!m_hold->grip) {
        walkTo(m_hold->walkerPosition + pixel - m_hold->start);
    } else if (m_hold->moved || lengthOf(pixel - m_hold->start) * m_zoom >= 3) {
        m_hold->moved = true;
        const PartMagnet magnet{event->modifiers().testFlag(Qt::ControlModifier) ? 0 : 5 / m_zoom,
                                m_session.cellCentre()};
        SolidParts parts = m_hold->parts;
        parts[m_session.selected()] =
            draggedPart(parts, m_session.selected(), *m_hold->grip, pixel - m_hold->start, magnet, projection);
        if (parts == m_hold->parts)
            m_session.document().dropDraft();
        else
            m_session.preview(parts);
    }
    update();
}

void PartsView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_hold)
        return;
    m_hold.reset();
    if (m_session.document().hasDraft())
        m_session.edit(tr("Change part"), m_session.parts());
}

void PartsView::cancelHold()
{
    if (!m_hold)
        return;
    m_session.document().dropDraft();
    if (!m_hold->grip)
        m_walker->putAt(m_hold->walkerPosition);
    m_hold.reset();
    update();
}

void PartsView::cut(const PartCut& where)
{
    m_session.edit(tr("Cut part"), cutParts(m_session.parts(), where));
    m_session.select(where.index);
    setCutting(false);
}

void PartsView::walkTo(Vec2 position)
{
    const Vec2 inView = glm::clamp(position, pixelAt({0, 0}), pixelAt(QPointF(width(), height())));
    m_walker->walkTo(inView + Vec2(0, m_walker->footing().elevation));
    update();
}

void PartsView::steer()
{
    Vec2 way(0);
    for (const int key : m_arrows)
        way += wayOfArrow(key);
    walkTo(m_walker->position() + way * m_session.projection().step() / 16.0);
}

/// With Shift, the arrows and the page keys move the selected part; with Ctrl, its near sides and its top.
bool PartsView::nudge(const QKeyEvent& event)
{
    using enum PartGrip::Kind;
    const Vec2 cells = wayOfArrow(event.key()) * partStep;
    const double up = (event.key() == Qt::Key_PageUp) - (event.key() == Qt::Key_PageDown);
    if ((cells == Vec2(0) && up == 0) || !(event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier)))
        return false;
    const PartAxis side = cells.x != 0 ? PartAxis::X : PartAxis::Y;
    const PartGrip grip = event.modifiers().testFlag(Qt::ControlModifier)
        ? PartGrip{HighFace, up != 0 ? PartAxis::Up : side}
        : PartGrip{up != 0 ? Lift : Slide};
    const Projection projection = m_session.projection();
    const Vec2 pixels = projection.groundToPixel(cells) - projection.groundToPixel({0, 0}) - Vec2(0, up);
    m_session.editSelected(tr("Change part"),
                           draggedPart(m_session.parts(), m_session.selected(), grip, pixels, {}, projection));
    return true;
}

void PartsView::keyPressEvent(QKeyEvent* event)
{
    if (m_cutting && event->key() == Qt::Key_Escape) {
        setCutting(false);
    } else if (m_cutting && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        cut(cutInHalf(m_session.parts(), m_session.selected(), event->modifiers().testFlag(Qt::ShiftModifier)));
    } else if (nudge(*event)) {
        return;
    } else if (wayOfArrow(event->key()) != Vec2(0)) {
        m_arrows.insert(event->key());
        steer();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PartsView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_arrows.erase(event->key());
}

} // namespace terrace
