#include "depth/region_tool.h"

#include "analysis/orders.h"
#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "edit/regions.h"

#include <QKeyEvent>
#include <utility>

namespace terrace {
namespace {

const Grid& gridUnder(const Canvas& canvas)
{
    return canvas.document().scene().grid;
}

Vec2 snapRegionPoint(Vec2 ground, const Pointer& pointer)
{
    return pointer.control ? ground : Vec2(rounded(ground));
}

Vec2 regionPointAt(const Canvas& canvas, const Pointer& pointer)
{
    return snapRegionPoint(gridUnder(canvas).pixelToGround(pointer.pixel), pointer);
}

/// How near the pointer must come to a handle, in scene pixels.
double regionGrip(const Canvas& canvas)
{
    return 7 / canvas.zoom();
}

bool gripsRegionPoint(const Canvas& canvas, const Pointer& pointer, Vec2 ground)
{
    return lengthOf(gridUnder(canvas).groundToPixel(ground) - pointer.pixel) <= regionGrip(canvas);
}

/// -1 if the pointer is on none.
int regionCornerAt(const Canvas& canvas, const Pointer& pointer, const Region& region)
{
    const auto found =
        std::ranges::find_if(region.outline, [&](Vec2 corner) { return gripsRegionPoint(canvas, pointer, corner); });
    return found != region.outline.end() ? static_cast<int>(found - region.outline.begin()) : -1;
}

int addNumberedRegion(Scene& scene, std::vector<Vec2> outline)
{
    std::string name;
    for (int number = 1; name.empty() || std::ranges::count(*scene.regions, name, &Region::name) > 0; ++number)
        name = RegionTool::tr("Region %1").arg(number).toStdString();
    return addRegion(scene, std::move(outline), std::move(name));
}

/// Previews `change` with how far the pointer has come over the ground. A change that flattens the region is left out.
Drag dragRegion(Canvas& canvas, const Pointer& start, int id, const QString& name,
                const std::function<void(Region&, Vec2)>& change)
{
    const auto move = [&canvas, start, id, change](const Pointer& pointer) {
        canvas.document().preview([&](Scene& scene) {
            Region* region = editRegion(scene, id);
            if (!region)
                return;
            Region changed = *region;
            change(changed,
                   snapRegionPoint(scene.grid.pixelToGround(pointer.pixel) - scene.grid.pixelToGround(start.pixel),
                                   pointer));
            if (holdsArea(changed.outline))
                *region = changed;
        });
    };
    return {move, [&canvas, name, move](const Pointer& pointer) {
                move(pointer);
                canvas.document().commitDraft(name);
            }};
}

} // namespace

QString RegionTool::status(const Canvas& canvas) const
{
    if (isOutlining(canvas))
        return tr("Click the next corner. Enter closes the outline, and Escape drops it.");
    if (canvas.document().currentRegion())
        return tr("Drag the region, a corner or its base point. Double-click an edge to add a corner.");
    return tr("Drag a block, or click the corners of a region.");
}

std::optional<Drag> RegionTool::press(Canvas& canvas, const Pointer& pointer)
{
    m_hasJustClosed = false;
    Document& document = canvas.document();
    if (isOutlining(canvas)) {
        addCorner(canvas, pointer);
        return std::nullopt;
    }
    if (pointer.shift)
        return beginRegion(canvas, pointer);
    if (const Region* region = document.currentRegion()) {
        if (gripsRegionPoint(canvas, pointer, region->basePoint))
            return dragRegion(canvas, pointer, region->id, tr("Move base point"),
                              [](Region& changed, Vec2 by) { changed.basePoint += by; });
        if (const int corner = regionCornerAt(canvas, pointer, *region); corner >= 0)
            return dragRegion(canvas, pointer, region->id, tr("Move corner"),
                              [corner](Region& changed, Vec2 by) { changed.outline[corner] += by; });
    }
    const Region* hit = regionAt(document.scene(), gridUnder(canvas).pixelToGround(pointer.pixel));
    if (!hit)
        return beginRegion(canvas, pointer);
    const int id = hit->id;
    document.selectRegion(id);
    return dragRegion(canvas, pointer, id, tr("Move region"), moveRegion);
}

bool RegionTool::doubleClick(Canvas& canvas, const Pointer& pointer)
{
    if (std::exchange(m_hasJustClosed, false))
        return true;
    if (isOutlining(canvas) && m_corners.size() > 1) {
        addCorner(canvas, pointer);
        closeOutline(canvas.document());
        return true;
    }
    const Region* current = canvas.document().currentRegion();
    if (!current)
        return false;
    const int id = current->id;
    std::vector<Vec2> outline = current->outline;
    const auto apply = [&](const QString& name) {
        m_corners.clear();
        if (holdsArea(outline))
            canvas.document().edit(name, [&](Scene& scene) { editRegion(scene, id)->outline = outline; });
        return true;
    };
    if (const int corner = regionCornerAt(canvas, pointer, *current); corner >= 0) {
        outline.erase(outline.begin() + corner);
        return apply(tr("Remove corner"));
    }
    const QPolygonF shown = groundPolygon(gridUnder(canvas), outline);
    for (qsizetype i = 0; i < shown.size(); ++i) {
        if (distanceToSegment(pointer.pixel, fromQt(shown[i]), fromQt(shown[(i + 1) % shown.size()]))
            <= regionGrip(canvas)) {
            outline.insert(outline.begin() + i + 1, regionPointAt(canvas, pointer));
            return apply(tr("Add corner"));
        }
    }
    return false;
}

bool RegionTool::key(Canvas& canvas, const QKeyEvent& event)
{
    if (!claims(event))
        return false;
    Document& document = canvas.document();
    const bool removes = event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace;
    if (event.key() == Qt::Key_Escape) {
        m_corners.clear();
        document.selectRegion(0);
    } else if (isOutlining(canvas)) {
        if (removes)
            m_corners.pop_back();
        else
            closeOutline(document);
    } else if (const Region* region = document.currentRegion(); region && removes) {
        document.edit(tr("Remove region"), [id = region->id](Scene& scene) { removeRegion(scene, id); });
    }
    return true;
}

bool RegionTool::claims(const QKeyEvent& event) const
{
    const int key = event.key();
    return key == Qt::Key_Escape || key == Qt::Key_Delete || key == Qt::Key_Backspace || key == Qt::Key_Return
        || key == Qt::Key_Enter;
}

void RegionTool::paint(const Canvas& canvas, QPainter& painter) const
{
    const Grid& grid = gridUnder(canvas);
    const Region* current = canvas.document().currentRegion();
    for (const Region& region : *canvas.document().scene().regions) {
        const QColor colour(&region == current ? mark::selection : mark::shape);
        markLine(painter, groundPolygon(grid, region.outline), colour);
        const Vec2 base = grid.groundToPixel(region.basePoint);
        markLabel(painter, base - Vec2(0, 18 / canvas.zoom()), QString::fromStdString(region.name));
        markDot(painter, base, colour, 5);
    }
    const bool outlining = isOutlining(canvas);
    std::vector<Vec2> handles;
    if (outlining || current)
        handles = outlining ? m_corners : current->outline;
    if (outlining) {
        if (canvas.pointer())
            handles.push_back(regionPointAt(canvas, *canvas.pointer()));
        markLine(painter, groundPolygon(grid, handles), mark::cursor, false);
    }
    for (const Vec2 corner : handles)
        markDot(painter, grid.groundToPixel(corner), mark::cursor);
}

bool RegionTool::isOutlining(const Canvas& canvas) const
{
    return !m_corners.empty() && m_outlined == &canvas.document();
}

/// A drag makes a block; a click is the first corner of an outline.
Drag RegionTool::beginRegion(Canvas& canvas, const Pointer& start)
{
    const Vec2 from = regionPointAt(canvas, start);
    const auto showBlock = [&canvas, from](const Pointer& pointer) {
        const Vec2 to = regionPointAt(canvas, pointer);
        int id = 0;
        canvas.document().preview([&](Scene& scene) {
            id = addNumberedRegion(scene, {from, {to.x, from.y}, to, {from.x, to.y}});
        });
        return id;
    };
    return {showBlock, [this, &canvas, start, from, showBlock](const Pointer& pointer) {
                Document& document = canvas.document();
                if (lengthOf(pointer.pixel - start.pixel) <= regionGrip(canvas)) {
                    document.dropDraft();
                    m_corners = {from};
                    m_outlined = &document;
                    return;
                }
                const int id = showBlock(pointer);
                document.commitDraft(tr("Add region"));
                document.selectRegion(id);
            }};
}

void RegionTool::addCorner(Canvas& canvas, const Pointer& pointer)
{
    const Vec2 corner = regionPointAt(canvas, pointer);
    if (corner == m_corners.front() || gripsRegionPoint(canvas, pointer, m_corners.front()))
        closeOutline(canvas.document());
    else if (corner != m_corners.back())
        m_corners.push_back(corner);
}

void RegionTool::closeOutline(Document& document)
{
    m_hasJustClosed = true;
    if (!holdsArea(m_corners))
        return;
    int id = 0;
    document.edit(tr("Add region"), [&](Scene& scene) { id = addNumberedRegion(scene, std::exchange(m_corners, {})); });
    document.selectRegion(id);
}

} // namespace terrace
