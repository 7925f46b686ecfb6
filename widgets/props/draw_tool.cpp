#include "props/draw_tool.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/tool_options.h"
#include "canvas/workbench.h"
#include "edit/props.h"
#include "edit/vertices.h"
#include "model/ids.h"
#include "props/prop_handles.h"
#include "props/text_typing.h"

#include <QKeyEvent>

namespace terrace {

namespace {

Vec2 offsetOfTakingLayer(const Document& document)
{
    const Layer* layer = document.scene().layer(layerForProps(document.scene(), document.selection().layerId));
    return layer ? stateOf(document.scene(), *layer).offset : Vec2(0);
}

void showShapes(const Canvas& canvas)
{
    ViewOptions view = canvas.workbench().view();
    view.shapes = true;
    canvas.workbench().setView(view);
}

} // namespace

PropShape DrawTool::shape() const
{
    constexpr std::array shapes{PropShape::Point,   PropShape::Rectangle, PropShape::Ellipse,
                                PropShape::Polygon, PropShape::Path,      PropShape::Text};
    return shapes.at(m_choice);
}

QWidget* DrawTool::createOptions(QWidget* parent)
{
    connect(this, &Tool::optionsChanged, this, [this] { m_vertices.clear(); });
    return choiceOption(*this, m_choice, tr("Shape to draw"),
                        {{"point", tr("Point")},
                         {"rectangle", tr("Rectangle")},
                         {"ellipse", tr("Ellipse")},
                         {"polygon", tr("Polygon")},
                         {"path", tr("Path")},
                         {"text", tr("Text")}},
                        parent);
}

QString DrawTool::status(const Canvas& canvas) const
{
    if (isOutlining(canvas))
        return tr("Double-click or Enter ends it. Backspace takes a vertex back, and Escape cancels.");
    if (shape() == PropShape::Text)
        return tr("Click, or drag a box, and type. Enter ends it, and Shift+Enter begins a new line.");
    if (hasFreeVertices({.shape = shape()}))
        return tr("Click each vertex.");
    return shape() == PropShape::Point ? tr("Click to place a point.") : tr("Drag from one corner to the other.");
}

bool DrawTool::isOutlining(const Canvas& canvas) const
{
    return !m_vertices.empty() && m_outlined == &canvas.document();
}

Vec2 DrawTool::vertexAt(const Canvas& canvas, const Pointer& pointer) const
{
    const Vec2 offset = offsetOfTakingLayer(canvas.document());
    return snappedVertex(canvas, pointer, shape(), offset) + offset;
}

Scene DrawTool::withShape(const Canvas& canvas, std::vector<Vec2> vertices) const
{
    for (Vec2& vertex : vertices)
        vertex -= offsetOfTakingLayer(canvas.document());
    Scene scene = canvas.document().committed();
    addProp(scene, takingLayer(scene, canvas.document()), shapeThrough(shape(), scene.grid, vertices));
    return scene;
}

void DrawTool::finish(Canvas& canvas, std::vector<Vec2> vertices)
{
    m_vertices.clear();
    Document& document = canvas.document();
    const int id = upcomingPropId(document.committed());
    const Scene drawn = withShape(canvas, std::move(vertices));
    if (!isWholeShape(*drawn.prop(id)))
        return document.dropDraft();
    document.edit(tr("Draw shape"), [&](Scene& scene) { scene = drawn; });
    document.selectProps({id});
    showShapes(canvas);
}

std::optional<Scene> DrawTool::ghost(Canvas& canvas, const Pointer& pointer)
{
    if (!isOutlining(canvas))
        return std::nullopt;
    std::vector<Vec2> vertices = m_vertices;
    vertices.push_back(vertexAt(canvas, pointer));
    return withShape(canvas, vertices);
}

Drag DrawTool::dragTextBox(Canvas& canvas, const Pointer& start) const
{
    const Vec2 first = vertexAt(canvas, start);
    const auto last = std::make_shared<Vec2>(first);
    const auto type = [=, &canvas](const Pointer& to) {
        const bool dragged = isDragged(canvas, start, to);
        if (!dragged && retypeTextAt(canvas, start.pixel))
            return;
        const Vec2 offset = offsetOfTakingLayer(canvas.document());
        const std::array corners{first - offset, (dragged ? *last : first) - offset};
        showShapes(canvas);
        typeNewText(canvas, shapeThrough(PropShape::Text, canvas.document().scene().grid, corners), offset);
    };
    return {[=, this, &canvas](const Pointer& to) { *last = vertexAt(canvas, to); }, type,
            [=](QPainter& painter) { markLine(painter, QRectF(toQt(first), toQt(*last)), mark::shape); }};
}

std::optional<Drag> DrawTool::press(Canvas& canvas, const Pointer& pointer)
{
    if (shape() == PropShape::Text)
        return dragTextBox(canvas, pointer);
    const Vec2 start = vertexAt(canvas, pointer);
    if (!hasFreeVertices({.shape = shape()})) {
        return Drag{[=, this, &canvas](const Pointer& to) {
                        canvas.document().showDraft(withShape(canvas, {start, vertexAt(canvas, to)}));
                    },
                    [=, this, &canvas](const Pointer& to) {
                        finish(canvas, {start, vertexAt(canvas, to)});
                    }};
    }
    if (!isOutlining(canvas))
        m_vertices.clear();
    m_outlined = &canvas.document();
    if (shape() == PropShape::Polygon && m_vertices.size() > 2
        && lengthOf(pointer.pixel - m_vertices.front()) <= reachOf(canvas))
        finish(canvas, m_vertices);
    else if (m_vertices.empty() || m_vertices.back() != start)
        m_vertices.push_back(start);
    return std::nullopt;
}

std::optional<Drag> DrawTool::pressRight(Canvas& canvas, const Pointer& /*pointer*/)
{
    if (isOutlining(canvas))
        finish(canvas, m_vertices);
    return std::nullopt;
}

bool DrawTool::doubleClick(Canvas& canvas, const Pointer& /*pointer*/)
{
    if (isOutlining(canvas))
        finish(canvas, m_vertices);
    return true;
}

bool DrawTool::claims(const QKeyEvent& event) const
{
    return !m_vertices.empty() && (event.key() == Qt::Key_Escape || event.key() == Qt::Key_Backspace);
}

bool DrawTool::key(Canvas& canvas, const QKeyEvent& event)
{
    if (!isOutlining(canvas) || event.key() == Qt::Key_Escape)
        return !std::exchange(m_vertices, {}).empty();
    if (event.key() == Qt::Key_Backspace)
        m_vertices.pop_back();
    else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        finish(canvas, m_vertices);
    else
        return false;
    return true;
}

void DrawTool::paint(const Canvas& canvas, QPainter& painter) const
{
    for (const Vec2 vertex : isOutlining(canvas) ? m_vertices : std::vector<Vec2>())
        markDot(painter, vertex, mark::shape);
    if (canvas.pointer())
        markDot(painter, shape() == PropShape::Point ? canvas.pointer()->pixel : vertexAt(canvas, *canvas.pointer()),
                mark::cursor);
}

} // namespace terrace
