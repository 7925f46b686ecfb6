#include "canvas/canvas.h"

#include "canvas/marks.h"
#include "canvas/minimap.h"
#include "canvas/qt_geometry.h"
#include "canvas/status_text.h"
#include "canvas/workbench.h"
#include "draw/framing.h"
#include "draw/picking.h"
#include "draw/reweighing.h"
#include "edit/props.h"
#include "play/actors.h"

#include <QGraphicsItem>
#include <QMouseEvent>

namespace terrace {
namespace {

/// One item paints all the art, and one all the marks: an item for each tile doesn't scale, and an item for each
/// layer couldn't interleave sprites.
class PaintingItem final : public QGraphicsItem {
public:
    explicit PaintingItem(std::function<void(QPainter&)> paint)
        : m_paint(std::move(paint))
    {
    }

    QRectF boundingRect() const override { return {-2e7, -2e7, 4e7, 4e7}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override { m_paint(*painter); }

private:
    std::function<void(QPainter&)> m_paint;
};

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

std::shared_ptr<const Stage> withSlides(std::shared_ptr<const Stage> stage, Slides slides)
{
    if (stage->slides() == slides)
        return stage;
    return std::make_shared<const Stage>(stage->scene(), stage->art(), stage.get(), std::move(slides));
}

} // namespace

Canvas::Canvas(Document& document, Workbench& workbench, QWidget* parent)
    : CameraView(parent)
    , m_document(document)
    , m_workbench(workbench)
{
    setAccessibleName(tr("Canvas"));
    scene()->addItem(new PaintingItem([this](QPainter& painter) { paintArt(painter); }));
    scene()->addItem(new PaintingItem([this](QPainter& painter) { paintMarks(painter); }));

    connect(&m_document, &Document::sceneChanged, this, &Canvas::followDocument);
    connect(&m_document, &Document::selectionChanged, this, &Canvas::followSelection);
    connect(&m_document, &Document::historyChanged, this, &Canvas::cancelDrag);
    connect(&m_workbench, &Workbench::changed, this, &Canvas::followWorkbench);
    connect(&m_workbench, &Workbench::viewChanged, this, [this] { display(m_displayed, true); });
    connect(&m_cache, &ViewCache::progressed, viewport(), qOverload<>(&QWidget::update));
    connect(&m_animationTimer, &QTimer::timeout, this, &Canvas::animate);
    m_animationTimer.setInterval(40);
    m_clock.start();
    new Minimap(*this);

    display(m_document.stage(), true);
    setExtent(shownStage().mapRect());
    m_tool = &m_workbench.tool();
    followSelection();
    // Last, since setting the extent above moves the view too.
    connect(this, &CameraView::viewMoved, this, [this] { m_keepsMapInView = false; });
    connect(this, &CameraView::viewMoved, this, &Canvas::followParallax);
}

Canvas::~Canvas() = default;

CameraView& Canvas::camera()
{
    auto* game = findChild<CameraView*>();
    return game ? *game : *this;
}

void Canvas::fitMap()
{
    const Rect frame = artFrame(*m_document.stage());
    setExtent(frame);
    fit(frame);
}

std::shared_ptr<const Stage> Canvas::focused(std::shared_ptr<const Stage> stage) const
{
    const LayerFocus& focus = m_workbench.view().focus;
    if (focus == LayerFocus())
        return stage;
    return std::make_shared<const Stage>(focusedOn(stage->scene(), m_document.selection().layerId, focus), stage->art(),
                                         stage.get());
}

Slides Canvas::slidesOf(const Scene& scene) const
{
    return m_workbench.view().parallax ? parallaxSlides(scene, visibleArea().centre()) : Slides();
}

Vec2 Canvas::toolSlide() const
{
    const Slides& slides = m_cache.content().stage->slides();
    if (slides.empty() || !m_tool || m_tool->target() == Tool::Target::WhatIsSeen)
        return {0, 0};
    const int current = m_document.selection().layerId;
    const auto slide = slides.find(
        m_tool->target() == Tool::Target::CurrentLayer ? current : layerForProps(m_document.scene(), current));
    return slide != slides.end() ? slide->second : Vec2(0);
}

std::shared_ptr<const Stage> Canvas::asToolSees(std::shared_ptr<const Stage> stage) const
{
    Slides slides = m_cache.content().stage->slides();
    if (m_toolSlide != Vec2(0)) {
        for (const StagedLayer& staged : stage->layers())
            slides.try_emplace(staged.layer->id, 0).first->second -= m_toolSlide;
    }
    return withSlides(std::move(stage), std::move(slides));
}

void Canvas::followParallax()
{
    if (slidesOf(m_displayed->scene()) != m_cache.content().stage->slides())
        display(m_displayed);
}

std::shared_ptr<const Stage> Canvas::seenStage() const
{
    return asToolSees(focused(m_document.stage()));
}

std::shared_ptr<const Stage> Canvas::seenCommittedStage() const
{
    const std::shared_ptr<const Stage> shown = m_document.stage();
    if (!m_document.hasDraft())
        return asToolSees(focused(shown));
    return asToolSees(focused(std::make_shared<const Stage>(m_document.committed(), m_document.art(), shown.get())));
}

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
    ViewContent content{withSlides(focused(m_displayed), slidesOf(m_displayed->scene())), m_workbench.drawOptions(),
                        dark ? QColor(0x17191D) : QColor(0xC9CDD3)};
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

void Canvas::followDocument(const SceneDiff& difference)
{
    display(m_document.stage());
    if (difference.grid)
        setExtent(shownStage().mapRect());
    if (difference.layers)
        followSelection();
}

void Canvas::followSelection()
{
    const Layer* layer = m_document.currentLayer();
    if (layer && layer->kind == LayerKind::Tiles)
        m_lastTileLayerId = layer->id;
    const LayerState state = layer ? stateOf(m_document.scene(), *layer) : LayerState();
    const int slidingId = layer && state.parallax != Vec2(1) ? layer->id : 0;
    const bool gridMoved = m_gridOffset != state.offset || m_gridLayerId != slidingId;
    m_gridOffset = state.offset;
    m_gridLayerId = slidingId;
    const int focusedId = layer && m_workbench.view().focus != LayerFocus() ? layer->id : 0;
    if (std::exchange(m_focusedLayerId, focusedId) != focusedId || gridMoved)
        display(m_document.stage(), true);
    hover();
}

void Canvas::followWorkbench()
{
    if (m_tool != &m_workbench.tool()) {
        cancelDrag();
        m_tool = &m_workbench.tool();
        if (isVisible())
            m_tool->activate(*this);
    }
    hover();
}

void Canvas::returnToTileLayer()
{
    const Layer* layer = m_document.currentLayer();
    if (layer && layer->kind == LayerKind::Tiles)
        return;
    Selection selection = m_document.selection();
    selection.layerId = m_lastTileLayerId;
    m_document.select(std::move(selection));
}

void Canvas::trackPointer(QPointF position, Qt::KeyboardModifiers modifiers)
{
    m_mousePosition = position;
    const Vec2 pixel = scenePixelAt(position) - m_toolSlide;
    const StagedLayer* shown = shownStage().layer(m_document.selection().layerId);
    const Vec2 onLayer = pixel - (shown ? shown->state.slide : Vec2(0));
    m_pointer = Pointer{pixel, cellSeenAt(*m_document.stage(), m_document.selection().layerId, onLayer),
                        modifiers.testFlag(Qt::ShiftModifier), modifiers.testFlag(Qt::ControlModifier),
                        modifiers.testFlag(Qt::AltModifier)};
}

void Canvas::hover()
{
    if (toolSlide() != m_toolSlide)
        display(m_displayed);
    const QString obstacle = m_tool->obstacle(*this);
    if (!m_drag) {
        std::optional<Scene> ghost =
            m_pointer && obstacle.isEmpty() && !m_document.hasDraft() ? m_tool->ghost(*this, *m_pointer) : std::nullopt;
        if (ghost)
            showGhost(std::move(*ghost));
        else
            dropGhost();
    }
    setRestingCursor(obstacle.isEmpty() ? m_tool->cursor() : Qt::ForbiddenCursor);
    emit statusChanged(
        statusText(*m_document.stage(), m_pointer, obstacle.isEmpty() ? m_tool->status(*this) : obstacle));
    viewport()->update();
}

void Canvas::cancelDrag()
{
    if (!std::exchange(m_drag, std::nullopt))
        return;
    m_document.dropDraft();
    hover();
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag) {
        cancelDrag();
        return;
    }
    trackPointer(event->position(), event->modifiers());
    const Pointer pointer = *m_pointer;
    if (event->button() == Qt::RightButton)
        m_drag = m_tool->pressRight(*this, pointer);
    else if (event->button() == Qt::LeftButton && m_tool->obstacle(*this).isEmpty())
        m_drag = m_tool->press(*this, pointer);
    m_dragButton = event->button();
    if (m_drag)
        dropGhost();
    hover();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    trackPointer(event->position(), event->modifiers());
    if (event->button() != Qt::LeftButton || !m_tool->doubleClick(*this, Pointer(*m_pointer)))
        mousePressEvent(event);
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    trackPointer(event->position(), event->modifiers());
    if (m_drag && m_drag->move)
        Drag(*m_drag).move(*m_pointer);
    hover();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag || event->button() != m_dragButton)
        return;
    trackPointer(event->position(), event->modifiers());
    if (const Drag drag = *std::exchange(m_drag, std::nullopt); drag.finish)
        drag.finish(Pointer(*m_pointer));
    hover();
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    if (m_pointer)
        trackPointer(m_mousePosition, event->modifiers());
    if (m_drag && event->key() == Qt::Key_Escape)
        cancelDrag();
    else if (m_drag || !m_tool->key(*this, *event))
        CameraView::keyPressEvent(event);
    hover();
}

void Canvas::keyReleaseEvent(QKeyEvent* event)
{
    CameraView::keyReleaseEvent(event);
    if (m_pointer) {
        trackPointer(m_mousePosition, event->modifiers());
        hover();
    }
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && m_tool)
        display(m_displayed, true);
    // A drag keeps the keyboard: Escape is its own, and no other action may change the scene under it.
    if (event->type() == QEvent::ShortcutOverride && (m_drag || m_tool->claims(*static_cast<QKeyEvent*>(event)))) {
        event->accept();
        return true;
    }
    return CameraView::event(event);
}

bool Canvas::viewportEvent(QEvent* event)
{
    const bool handled = CameraView::viewportEvent(event);
    if (event->type() == QEvent::Leave && !m_drag) {
        m_pointer.reset();
        hover();
    } else if (event->type() == QEvent::Wheel) {
        trackPointer(static_cast<QWheelEvent*>(event)->position(), {});
        hover();
    }
    return handled;
}

void Canvas::resizeEvent(QResizeEvent* event)
{
    const bool refit = m_keepsMapInView;
    CameraView::resizeEvent(event);
    if (refit)
        fitMap();
    m_keepsMapInView = refit;
}

void Canvas::showEvent(QShowEvent* event)
{
    const bool refit = m_keepsMapInView;
    CameraView::showEvent(event);
    if (refit)
        fitMap();
    m_keepsMapInView = refit;
    m_animationTimer.start();
    hover();
}

void Canvas::hideEvent(QHideEvent* event)
{
    cancelDrag();
    m_animationTimer.stop();
    CameraView::hideEvent(event);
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
