#include "world/world_view.h"

#include "canvas/arrows.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "forms/messages.h"
#include "session/link_targets.h"

#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace terrace {

WorldView::WorldView(Session& session)
    : m_session(session)
    , m_plan(session)
{
    setAccessibleName(tr("World"));
    connect(&session, &Session::projectChanged, this, [this] { follow(false); });
    connect(&session.overviews(), &MapOverviews::ready, this, [this] { follow(m_keepsAllInView); });
    connect(&session.overviews(), &MapOverviews::outdated, viewport(), qOverload<>(&QWidget::update));
    connect(this, &CameraView::viewMoved, this, [this] { m_keepsAllInView = false; });
}

void WorldView::follow(bool packed)
{
    if (!isVisible() || !m_session.project() || m_held)
        return;
    const bool fits = m_keepsAllInView;
    m_plan.refresh(packed);
    setExtent(m_plan.bounds());
    if (fits)
        fitWorld();
    viewport()->update();
}

void WorldView::chooseWorld(std::size_t index)
{
    m_plan.choose(index);
    m_keepsAllInView = true;
    follow(true);
}

void WorldView::fitWorld()
{
    const Rect all = m_plan.bounds();
    fit(all.grown(std::max(all.width(), all.height()) / 30));
    m_keepsAllInView = true;
}

void WorldView::write(const std::function<void()>& change)
{
    try {
        change();
    } catch (const FileError& error) {
        showError(this, tr("The world was not changed."), error.message());
    }
    follow(false);
}

void WorldView::showEvent(QShowEvent* event)
{
    CameraView::showEvent(event);
    m_keepsAllInView = true;
    follow(true);
}

void WorldView::resizeEvent(QResizeEvent* event)
{
    const bool fits = m_keepsAllInView;
    CameraView::resizeEvent(event);
    if (fits)
        fitWorld();
}

void WorldView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr std::ptrdiff_t mostLarge = 8;
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().dark());
    if (!m_session.project())
        return;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(viewportTransform());
    std::vector<const WorldPlan::Map*> seen;
    for (const WorldPlan::Map& map : m_plan.maps()) {
        if (map.place.bounds().intersects(visibleArea()))
            seen.push_back(&map);
    }
    // A map's tall art covers the one behind it.
    std::ranges::stable_sort(seen, {}, [](const WorldPlan::Map* map) { return map->place.bounds().centre().y; });
    for (const WorldPlan::Map* map : seen)
        paintMap(painter, *map, std::ssize(seen) <= mostLarge);
    for (const WorldPlan::Map* map : seen) {
        const bool isHeld = m_held && map == &m_plan.maps()[m_held->map];
        painter.setPen(markPen(isHeld ? QColor(mark::selection) : palette().placeholderText().color(), isHeld ? 2 : 1,
                               map->isInWorld ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolygon(toQt(map->place.outline()));
    }
    paintLinks(painter);
    for (const WorldPlan::Map* map : seen) {
        const Rect box = map->place.bounds();
        const MapOverview* overview = m_session.overviews().known(map->path);
        const bool isBroken = overview && !overview->fault.isEmpty();
        const QString name =
            shortLabel(painter, isBroken ? tr("%1 can't be read").arg(mapTitle(map->path)) : mapTitle(map->path));
        if (labelPlate(painter, {}, name).width() < 1.2 * box.width() * zoom())
            markLabel(painter, {box.centre().x, box.top + 12 / zoom()}, name,
                      isBroken ? QColor(mark::danger) : Qt::white);
    }
}

void WorldView::paintMap(QPainter& painter, const WorldPlan::Map& map, bool mayBeLarge)
{
    const bool large = mayBeLarge && map.place.bounds().width() * zoom() > MapOverviews::smallSide;
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().window());
    painter.drawPolygon(toQt(map.place.outline()));
    painter.setBrush(Qt::NoBrush);
    if (const MapOverview* overview = m_session.overviews().find(map.path, large))
        painter.drawImage(toQt(overview->frame.translated(map.place.position)), overview->picture);
}

void WorldView::paintLinks(QPainter& painter)
{
    QHash<QString, Point> positions;
    for (const WorldPlan::Map& map : m_plan.maps())
        positions[map.path] = map.place.position;
    for (const WorldPlan::Map& map : m_plan.maps()) {
        const MapOverview* source = m_session.overviews().known(map.path);
        for (const MapOverview::Exit& exit : source ? std::span(source->exits) : std::span<const MapOverview::Exit>()) {
            const QString path = QString::fromStdString(exit.target.map);
            const MapOverview* other = m_session.overviews().known(path);
            const std::optional<Point> end = other ? other->placeOf(exit.target.propId) : std::nullopt;
            const Vec2 from = exit.from + Vec2(map.place.position);
            if (end && positions.contains(path))
                markArrow(painter, from, *end + positions[path], mark::link,
                          exit.isDoor ? ArrowWeight::Strong : ArrowWeight::Plain, 3);
            else
                markDot(painter, from, other && !end ? mark::danger : mark::link);
        }
    }
}

void WorldView::mousePressEvent(QMouseEvent* event)
{
    const Vec2 pixel = scenePixelAt(event->position());
    if (const int map = m_plan.mapAt(pixel); map >= 0 && event->button() == Qt::LeftButton)
        m_held = {map, pixel - Vec2(m_plan.maps()[map].place.position), event->position()};
    viewport()->update();
}

void WorldView::mouseMoveEvent(QMouseEvent* event)
{
    constexpr double pull = 14; // Pixels of the view.
    if (!m_held
        || (!m_held->hasMoved
            && (event->position() - m_held->pressedAt).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_held->hasMoved = true;
    m_keepsAllInView = false;
    m_plan.drag(m_held->map, rounded(scenePixelAt(event->position()) - m_held->grip),
                event->modifiers().testFlag(Qt::ControlModifier) ? std::nullopt : std::optional(pull / zoom()));
    viewport()->update();
}

void WorldView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const std::optional<Held> held = std::exchange(m_held, std::nullopt);
    write([&] { held && held->hasMoved ? m_plan.drop(held->map) : void(); });
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const int map = m_plan.mapAt(scenePixelAt(event->position())); map >= 0)
        emit mapChosen(QString(m_plan.maps()[map].path));
}

void WorldView::contextMenuEvent(QContextMenuEvent* event)
{
    const Vec2 pixel = scenePixelAt(event->pos());
    if (m_held || m_plan.mapAt(pixel) < 0)
        return;
    const WorldPlan::Map map = m_plan.maps()[m_plan.mapAt(pixel)];
    QMenu menu;
    menu.addAction(tr("&Open"), this, [&] { emit mapChosen(map.path); });
    menu.addAction(map.isInWorld ? tr("&Take out of This World") : tr("&Put into This World"), this, [&] {
        if (const int now = m_plan.mapAt(pixel); now >= 0)
            write([&] { map.isInWorld ? m_plan.takeOut(now) : m_plan.drop(now); });
    });
    menu.exec(event->globalPos());
}

void WorldView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && std::exchange(m_held, std::nullopt))
        follow(true);
    else
        CameraView::keyPressEvent(event);
}

} // namespace terrace
