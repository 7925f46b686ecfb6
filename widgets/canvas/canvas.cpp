#include "canvas/canvas.h"

#include "canvas/minimap.h"
#include "canvas/workbench.h"
#include "draw/framing.h"

#include <QGraphicsItem>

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
    m_chosenTool = m_workbench.toolRow().tool.get();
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
    }
    Tool* chosen = m_workbench.toolRow().tool.get();
    if (std::exchange(m_chosenTool, chosen) != chosen && isVisible())
        chosen->activate(*this);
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

} // namespace terrace
