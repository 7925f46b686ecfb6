#include "solids/solid_editor.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/solid_wire.h"
#include "images/art_loader.h"

#include <QMouseEvent>

namespace terrace {
namespace {

QRgb solidHandleColour(SolidMeasure part)
{
    if (part == SolidMeasure::Pivot)
        return mark::cursor;
    return part == SolidMeasure::Height ? mark::shape : mark::selection;
}

} // namespace

std::vector<SolidOwner> selectedTileOwners(const Document& document)
{
    std::vector<SolidOwner> owners;
    for (const int id : document.selection().tileIds)
        owners.push_back({TileRef::of(document.selection().tilesetId, id)});
    return owners;
}

std::vector<SolidOwner> selectedSolidOwners(const Document& document)
{
    const Selection& selection = document.selection();
    std::vector<SolidOwner> owners;
    if (selection.subject == Selection::Subject::Tiles) {
        owners = selectedTileOwners(document);
    } else if (selection.subject == Selection::Subject::Props) {
        for (const int id : selection.propIds) {
            if (const Prop* prop = document.scene().prop(id); prop && prop->tile)
                owners.push_back({prop->tile, id});
        }
    }
    return owners;
}

SolidEditor::SolidEditor()
{
    setFixedHeight(220);
    setMouseTracking(true);
    setAccessibleName(tr("Solid editor"));
    setToolTip(plainTip(tr("Drag a blue handle for the footprint, the yellow one for the height and the white one for "
                           "the pivot. Esc cancels.")));
}

QPointF SolidEditor::toWidget(Vec2 pixel) const
{
    return toQt(m_origin + pixel * m_zoom);
}

void SolidEditor::refresh()
{
    const std::vector<SolidOwner> owners = selectedSolidOwners(*document());
    m_picture = nullptr;
    if (!owners.empty()) {
        const std::shared_ptr<const Stage> stage = document()->stage();
        m_picture = stage->looks().frame(owners.front().tile);
        m_solid = solidOf(stage->scene(), stage->looks(), owners.front());
        m_grid = stage->scene().grid;
    }
    fitView();
    update();
}

void SolidEditor::fitView()
{
    if (!m_picture || m_grip)
        return;
    const QPolygonF base = toQt(footprintCorners(m_solid, m_grid));
    const QRectF shown =
        base.boundingRect().adjusted(0, -m_solid.height, 0, 0).united(toQt(m_picture->boundsOfAlpha()));
    constexpr int margins = 24;
    const double fitting =
        std::max(0.001, std::min((width() - margins) / shown.width(), (height() - margins) / shown.height()));
    m_zoom = fitting >= 1 ? std::floor(fitting) : fitting; // Whole steps keep the pixels even.
    m_origin = rounded(Vec2(width(), height()) / 2.0 - fromQt(shown.center()) * m_zoom);
}

void SolidEditor::abandonInput()
{
    if (!m_grip)
        return;
    m_grip.reset();
    if (document())
        document()->dropDraft();
}

void SolidEditor::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_picture)
        return;
    painter.translate(toQt(m_origin));
    painter.scale(m_zoom, m_zoom);
    painter.fillRect(toQt(m_picture->rect()), palette().alternateBase());
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 1);
    painter.drawImage(0, 0, toImage(m_picture));

    painter.setRenderHint(QPainter::Antialiasing);
    const Projection projection(m_grid);
    markSolid(painter, projection, {projection.pixelToGround(m_solid.pivot), m_solid.footprint, 0, m_solid.height},
              m_solid.parts, false, {.colour = mark::shape, .rimmed = true});
    markLine(painter, toQt(footprintCorners(m_solid, m_grid)), mark::selection);
    for (const SolidHandle& handle : solidHandles(m_solid, m_grid))
        markDot(painter, handle.at, solidHandleColour(handle.part), 4.5);
}

void SolidEditor::resizeEvent(QResizeEvent* /*event*/)
{
    fitView();
}

void SolidEditor::hideEvent(QHideEvent* /*event*/)
{
    abandonInput();
}

std::optional<SolidHandle> SolidEditor::handleAt(QPointF point) const
{
    constexpr double reach = 10;
    const auto distance = [&](const SolidHandle& handle) { return lengthOf(fromQt(toWidget(handle.at) - point)); };
    const SolidHandle nearest = std::ranges::min(solidHandles(m_solid, m_grid), {}, distance);
    return m_picture && distance(nearest) <= reach ? std::optional(nearest) : std::nullopt;
}

void SolidEditor::mousePressEvent(QMouseEvent* event)
{
    const std::optional<SolidHandle> handle = handleAt(event->position());
    if (event->button() != Qt::LeftButton || !handle || !isCurrent())
        return;
    m_grip = Grip{*handle, m_solid, event->position(), document()->stage(),
                  std::make_unique<DragKeys>([this] { abandonInput(); })};
}

void SolidEditor::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_grip || !isCurrent()) {
        setCursor(handleAt(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
        return;
    }
    const Vec2 moved = fromQt(event->position() - m_grip->start);
    m_grip->moved = m_grip->moved || lengthOf(moved) >= 2;
    if (!m_grip->moved)
        return;
    const ArtSolid wanted = draggedSolid(m_grip->solid, m_grip->handle, moved / m_zoom, m_grid);
    const std::vector<SolidOwner> owners = selectedSolidOwners(*document());
    document()->preview(
        [&](Scene& scene) { setSolidMeasure(scene, m_grip->stage->looks(), owners, m_grip->handle.part, wanted); });
}

void SolidEditor::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_grip)
        return;
    const bool moved = m_grip->moved;
    m_grip.reset();
    if (moved && isCurrent()) {
        document()->commitDraft(tr("Change solid"));
        refresh();
    }
}

} // namespace terrace
