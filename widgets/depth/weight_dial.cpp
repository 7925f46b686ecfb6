#include "depth/weight_dial.h"

#include "canvas/qt_geometry.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace terrace {
namespace {

/// From the rim to the middle of an axis's name.
constexpr double labelDistance = 10;

Vec2 dialDirection(const Scene& scene)
{
    const Vec2 weights(scene.depth.weightX, scene.depth.weightY);
    return lengthOf(weights) > 0 ? weights / lengthOf(weights) : Vec2(0, 1);
}

Document::Change turnWeightsTo(Vec2 direction)
{
    return [direction](Scene& scene) {
        const auto larger = [](Vec2 pair) { return std::max(std::abs(pair.x), std::abs(pair.y)); };
        const double size = larger({scene.depth.weightX, scene.depth.weightY});
        const Vec2 weights = Vec2(rounded(direction / larger(direction) * 100.0)) * (size > 0 ? size : 1) / 100.0;
        scene.depth.weightX = weights.x;
        scene.depth.weightY = weights.y;
    };
}

} // namespace

WeightDial::WeightDial()
{
    setObjectName("weightDial");
    setAccessibleName(tr("Direction of the weights"));
    setToolTip(plainTip(tr("Things come nearer along the needle, and are level along the lines. Drag it, or use the "
                           "arrow keys; Shift turns it finely.")));
    setFocusPolicy(Qt::StrongFocus);
    setFixedHeight(6 * fontMetrics().height());
}

QTransform WeightDial::projection() const
{
    const Grid& grid = document()->scene().grid;
    const Vec2 x = grid.groundToPixel({1, 0}) - grid.groundToPixel({0, 0});
    const Vec2 y = grid.groundToPixel({0, 1}) - grid.groundToPixel({0, 0});
    const double rim = fontMetrics().height() / 2.0 + labelDistance;
    const double scale = std::max(
        1e-3, std::min((width() / 2.0 - rim) / std::hypot(x.x, y.x), (height() / 2.0 - rim) / std::hypot(x.y, y.y)));
    return {x.x * scale, x.y * scale, y.x * scale, y.y * scale, width() / 2.0, height() / 2.0};
}

QPointF WeightDial::rimPoint(Vec2 direction) const
{
    return projection().map(toQt(direction / lengthOf(direction)));
}

void WeightDial::paintEvent(QPaintEvent* /*event*/)
{
    if (!document())
        return;
    const QTransform view = projection();
    const QPointF middle = view.map(QPointF());
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    const QColor accent = palette().color(QPalette::Highlight);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath disc;
    disc.addEllipse(QPointF(), 1, 1);
    painter.setPen(hasFocus() ? accent : quiet);
    painter.setBrush(palette().base());
    painter.drawPath(view.map(disc));

    for (const auto& [axis, name] : {std::pair(Vec2(1, 0), tr("x")), std::pair(Vec2(0, 1), tr("y"))}) {
        const QPointF end = rimPoint(axis);
        painter.setPen(QPen(quiet, 1, Qt::DotLine));
        painter.drawLine(rimPoint(-axis), end);
        const QPointF beyond = end + (end - middle) * labelDistance / lengthOf(fromQt(end - middle));
        painter.drawText(QRectF(beyond, beyond), Qt::AlignCenter | Qt::TextDontClip, name);
    }
    const Vec2 along = dialDirection(document()->scene());
    for (const double depth : {-0.7, -0.35, 0.0, 0.35, 0.7}) {
        const Vec2 half = Vec2(-along.y, along.x) * std::sqrt(1 - depth * depth);
        painter.setPen(QColor(accent.red(), accent.green(), accent.blue(), roundToInt(100 + depth * 80)));
        painter.drawLine(view.map(QLineF(toQt(along * depth - half), toQt(along * depth + half))));
    }
    painter.setPen(QPen(accent, 2, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(accent);
    painter.drawLine(middle, rimPoint(along));
    painter.drawEllipse(rimPoint(along), 4, 4);
}

void WeightDial::mousePressEvent(QMouseEvent* event)
{
    if (!document() || event->button() != Qt::LeftButton)
        return;
    m_drag = std::make_unique<DragKeys>([this] { abandonInput(); });
    mouseMoveEvent(event);
}

void WeightDial::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag || !document())
        return;
    const Vec2 direction = fromQt(projection().inverted().map(event->position()));
    if (lengthOf(direction) > 0.1)
        document()->preview(turnWeightsTo(direction));
}

void WeightDial::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != Qt::LeftButton)
        return;
    m_drag.reset();
    if (document() && document()->hasDraft())
        document()->commitDraft(tr("Change weights"));
}

void WeightDial::keyPressEvent(QKeyEvent* event)
{
    const bool clockwise = event->key() == Qt::Key_Left || event->key() == Qt::Key_Down;
    if (!document() || (!clockwise && event->key() != Qt::Key_Right && event->key() != Qt::Key_Up)) {
        event->ignore();
        return;
    }
    const double degrees = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 5;
    document()->edit(tr("Change weights"),
                     turnWeightsTo(rotated(dialDirection(document()->scene()), clockwise ? degrees : -degrees)));
}

void WeightDial::hideEvent(QHideEvent* /*event*/)
{
    abandonInput();
}

void WeightDial::abandonInput()
{
    if (std::exchange(m_drag, nullptr) && document())
        document()->dropDraft();
}

} // namespace terrace
