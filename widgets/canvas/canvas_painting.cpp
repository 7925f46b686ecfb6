#include "canvas/canvas.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/workbench.h"
#include "draw/picking.h"
#include "draw/reweighing.h"
#include "play/actors.h"

namespace terrace {
namespace {

std::vector<int> animationFrames(const Stage& stage, std::int64_t time)
{
    std::vector<int> frames;
    for (const Shared<Tileset>& tileset : stage.scene().tilesets) {
        for (const auto& [id, tile] : tileset->tiles) {
            if (!tile.animation.empty())
                frames.push_back(stage.looks().shownTileId(TileRef::of(tileset->id, id), time));
        }
    }
    return frames;
}

/// Adds the pixels of those actors that `others` doesn't have just so.
void addChangedActors(const std::map<int, Guest>& actors, const std::map<int, Guest>& others,
                      std::vector<Rect>& changed)
{
    for (const auto& [id, actor] : actors) {
        const auto other = others.find(id);
        if (other == others.end() || other->second.at != actor.at || *other->second.picture != *actor.picture)
            changed.push_back(actor.drawable.picture);
    }
}

} // namespace

std::vector<int> Canvas::actorsAt(Vec2 pixel) const
{
    std::vector<int> ids;
    for (const auto& [id, actor] : m_cache.content().actors) {
        const Point inFrame = floored(pixel) - actor.at;
        if (alphaOf(actor.picture->at(inFrame.x, inFrame.y)) > 128 && !shownStage().prop(id).layer->state.locked)
            ids.push_back(id);
    }
    return ids;
}

void Canvas::display(std::shared_ptr<const Stage> stage, bool repaintAll)
{
    const std::optional<Colour> background = stage->scene().background;
    const bool dark = palette().color(QPalette::Window).lightness() < 128;
    m_displayed = std::move(stage);
    ViewContent content{asViewSees(m_displayed), m_workbench.drawOptions(), dark ? QColor(0x17191D) : QColor(0xC9CDD3)};
    content.paper = background ? QColor::fromRgb(background->argb) : dark ? QColor(0x2A2E35) : QColor(0xEEF0F3);
    content.pixelRatio = devicePixelRatioF();
    if (m_workbench.view().grid)
        content.decorations.push_back(
            gridDecoration(dark ? QColor(225, 230, 240, 60) : QColor(20, 24, 32, 70), m_gridLayerId, m_gridOffset));
    const std::vector<Decoration> overlays = m_workbench.overlays();
    content.decorations.insert(content.decorations.end(), overlays.begin(), overlays.end());
    content.occlusionStyle = m_workbench.view().occlusion.value_or(OcclusionStyle::Tint);
    content.occlusion = watched(*content.stage);

    const ViewContent& before = m_cache.content();
    std::vector<Rect> changed = repaintAll || content.paper != before.paper ? std::vector{Rect::everything()}
        : overlays.empty()
        ? changedPixelsIn(*before.stage, *content.stage, visibleArea().grown(ceilToInt(ViewCache::squareSide / zoom())))
        : changedPixels(*before.stage, *content.stage);
    // An overlay's marks reach past the art that they belong to.
    const int margin = overlays.empty() ? 0 : ceilToInt(4 * content.stage->projection().cellSize().x + 100 / zoom());
    for (Rect& rect : changed)
        rect = rect.grown(margin);
    for (const Occlusion* occlusion : {&before.occlusion, &std::as_const(content).occlusion})
        changed.insert(changed.end(), occlusion->pixels.begin(), occlusion->pixels.end());
    content.actors = before.stage == content.stage ? before.actors : standingActors(*content.stage);
    addChangedActors(before.actors, content.actors, changed);
    addChangedActors(content.actors, before.actors, changed);
    m_cache.setContent(std::move(content), changed);
    m_toolSlide = toolSlide();
    m_shown = asToolSees(m_cache.content().stage);
    viewport()->update();
}

Occlusion Canvas::watched(const Stage& stage) const
{
    if (!m_tool || !m_pointer)
        return {};
    Occlusion occlusion =
        findOcclusion(stage, m_tool->guests(*this, *m_pointer), m_tool->carriedProps(*this), m_workbench.drawOptions());
    if (!m_workbench.view().occlusion)
        occlusion.hiders.clear();
    return occlusion;
}

void Canvas::showGhost(Scene scene)
{
    display(std::make_shared<const Stage>(std::move(scene), m_document.art(), m_document.stage().get()));
}

void Canvas::dropGhost()
{
    const bool watches =
        !m_cache.content().occlusion.subjects.empty() || (m_pointer && !m_tool->guests(*this, *m_pointer).empty());
    if (watches || m_displayed != m_document.stage())
        display(m_document.stage());
}

void Canvas::animate()
{
    // Far out, nothing would be seen to move and much would be repainted.
    const std::int64_t time = m_workbench.view().animations && zoom() >= 0.2 ? m_clock.elapsed() : 0;
    std::vector<int> frames = animationFrames(shownStage(), time);
    if (frames == m_animationFrames || !isSettled())
        return;
    m_animationFrames = std::move(frames);
    if (m_cache.setTime(time))
        viewport()->update();
}

void Canvas::paintArt(QPainter& painter)
{
    const double ratio = devicePixelRatioF();
    const QTransform toView = viewportTransform();
    const Point size(ceilToInt(viewport()->width() * ratio), ceilToInt(viewport()->height() * ratio));
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    m_cache.paint(painter, Rect::at(rounded(Vec2(toView.dx(), toView.dy()) * -ratio), size), zoom() * ratio);
}

void Canvas::paintMarks(QPainter& painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(toQt(m_toolSlide));
    if (m_workbench.view().shapes)
        markShapes(painter, shownStage(), markedArea());
    for (const Marks& marks : m_workbench.marks()) {
        painter.save();
        marks(*this, painter);
        painter.restore();
    }
    markCellSet(painter, shownStage(), m_document.selection().layerId, m_document.selection().cells, markedArea(),
                mark::selection);
    markSelectedProps(painter, shownStage(), m_document.selection().propIds, markedArea());
    painter.save();
    m_tool->paint(*this, painter);
    painter.restore();
    if (m_drag && m_drag->paint)
        m_drag->paint(painter);
    const ViewOptions& view = m_workbench.view();
    QStringList reminders{view.unsorted ? tr("Sorting is off") : QString(), view.focus.solo ? tr("Solo") : QString(),
                          view.focus.hidesFloorsAbove ? tr("Floors above are hidden") : QString()};
    reminders.removeAll(QString());
    if (!reminders.isEmpty())
        markLabel(painter, scenePixelAt({viewport()->width() / 2.0, 20}) - m_toolSlide, reminders.join(" · "),
                  mark::shape);
}

} // namespace terrace
