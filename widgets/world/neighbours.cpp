#include "world/neighbours.h"

#include "canvas/arrows.h"
#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/scene_tabs.h"
#include "canvas/workbench.h"
#include "session/link_targets.h"
#include "session/world_plan.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace terrace {
namespace {

PlacedMap ownPlaceOf(const Canvas& canvas)
{
    const Scene& scene = canvas.document().scene();
    return {scene.grid, scene.grid.endless ? scene.usedCells() : scene.grid.cells()};
}

/// Those in view, nearest first, with positions in the canvas's own pixels.
std::vector<WorldPlan::Map> neighboursOf(const Canvas& canvas)
{
    constexpr std::size_t mostShown = 8;
    Session* session = canvas.document().session();
    const QString& path = canvas.document().path();
    const World* world = session && session->project() ? session->project()->worldOf(path) : nullptr;
    if (!world || !canvas.workbench().view().neighbours)
        return {};
    const PlacedMap own = ownPlaceOf(canvas);
    const Point origin = std::ranges::find(world->maps, path.toStdString(), &WorldMap::path)->position;
    const Rect near = own.bounds().grown(own.bounds().width() / 2).intersected(canvas.visibleArea());
    std::vector<WorldPlan::Map> found;
    for (WorldMap map : world->maps) {
        map.position -= origin;
        if (map.path != path.toStdString() && placeOf(*session, map, false).bounds().intersects(near))
            found.push_back({QString::fromStdString(map.path), placeOf(*session, map, true)});
    }
    std::ranges::stable_sort(found, {}, [&](const WorldPlan::Map& map) { return gapBetween(own, map.place); });
    found.resize(std::min(found.size(), mostShown));
    return found;
}

void markNeighbours(const Canvas& canvas, QPainter& painter)
{
    const std::vector<WorldPlan::Map> maps = neighboursOf(canvas);
    if (maps.empty())
        return;
    QPainterPath outside;
    outside.addRect(toQt(canvas.markedArea()));
    outside.addPolygon(toQt(ownPlaceOf(canvas).outline()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const WorldPlan::Map& map : maps) {
        if (const MapOverview* overview = canvas.document().session()->overviews().find(map.path, true)) {
            painter.save();
            painter.setClipPath(outside);
            painter.setOpacity(0.55);
            painter.drawImage(toQt(overview->frame.translated(map.place.position)), overview->picture);
            painter.restore();
        }
        painter.setPen(markPen(QColor(160, 170, 185, 160), 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(toQt(map.place.outline()));
        markLabel(painter, map.place.bounds().centre(), shortLabel(painter, mapTitle(map.path)));
    }
}

class NeighbourClicks final : public QObject {
public:
    NeighbourClicks(SceneTabs& tabs, Canvas& canvas)
        : QObject(&canvas)
        , m_tabs(tabs)
        , m_canvas(canvas)
    {
        canvas.viewport()->installEventFilter(this);
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::MouseButtonDblClick || m_canvas.workbench().toolId() != "select")
            return false;
        const Vec2 pixel = m_canvas.scenePixelAt(static_cast<QMouseEvent*>(event)->position());
        for (const WorldPlan::Map& map : neighboursOf(m_canvas)) {
            if (map.place.contains(pixel) && !ownPlaceOf(m_canvas).contains(pixel))
                return m_tabs.showMap(map.path);
        }
        return false;
    }

    SceneTabs& m_tabs;
    Canvas& m_canvas;
};

} // namespace

void showNeighbours(SceneTabs& tabs, Workbench& workbench)
{
    workbench.addMarks(markNeighbours);
    QObject::connect(&tabs, &SceneTabs::canvasAdded, &tabs, [&tabs](Canvas* canvas) {
        new NeighbourClicks(tabs, *canvas);
        const auto repaint = qOverload<>(&QWidget::update);
        QObject::connect(&tabs.session().overviews(), &MapOverviews::ready, canvas->viewport(), repaint);
        QObject::connect(&tabs.session(), &Session::projectChanged, canvas->viewport(), repaint);
    });
}

} // namespace terrace
