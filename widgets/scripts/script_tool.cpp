#include "scripts/script_tool.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"

#include <QKeyEvent>

namespace terrace {

ScriptTool::ScriptTool(ScriptRunner& runner, QString id)
    : m_runner(runner)
    , m_id(std::move(id))
{
}

Offer ScriptTool::offer() const
{
    const std::vector<Offer> tools = m_runner.host().offers(Offer::Tool);
    const auto own = std::ranges::find(tools, m_id, &Offer::id);
    return own != tools.end() ? *own : Offer();
}

bool ScriptTool::tell(const QString& event, const QVariantList& arguments)
{
    const std::optional<QVariant> result =
        m_runner.enter("tool", {m_id, event, QVariant(), arguments}, offer().text("name"));
    return result && result->toMap()["listens"].toBool();
}

void ScriptTool::activate(Canvas& canvas)
{
    canvas.setFocus();
}

QString ScriptTool::whyNot(const Canvas& canvas) const
{
    // Tiled gives each kind of layer a bit, in the order of LayerKind.
    const int kinds = offer().facts["targetLayerType"].toInt();
    const Layer* layer = canvas.document().currentLayer();
    return kinds == 0 || (layer && (kinds >> static_cast<int>(layer->kind) & 1) != 0)
        ? QString()
        : tr("This tool is for another kind of layer.");
}

bool ScriptTool::send(const Canvas& canvas, const QString& event, const Pointer& pointer, Qt::MouseButton button,
                      ScriptHost::Changes changes)
{
    m_preview.reset();
    if (m_runner.host().isRunning())
        return true;
    const int modifiers = Qt::KeyboardModifiers()
                              .setFlag(Qt::ShiftModifier, pointer.shift)
                              .setFlag(Qt::ControlModifier, pointer.control)
                              .setFlag(Qt::AltModifier, pointer.alt)
                              .toInt();
    const Vec2 place = canvas.document().scene().grid.pixelToPlane(pointer.pixel);
    QVariantList arguments{place.x, place.y, modifiers};
    if (button != Qt::NoButton)
        arguments.prepend(static_cast<int>(button));
    const std::optional<QVariant> result = m_runner.enter(
        "tool", {m_id, event, QVariantMap{{"cell", toScript(pointer.cell)}, {"modifiers", modifiers}}, arguments}, {},
        changes);
    if (!result)
        return false;
    m_status = result->toMap()["status"].toString();
    if (const auto preview = result->toMap()["preview"].value<SlotPtr>())
        m_runner.attempt([&] { m_preview = preview->finished(); });
    return true;
}

std::optional<Scene> ScriptTool::ghost(Canvas& canvas, const Pointer& pointer)
{
    send(canvas, "mouseMoved", pointer, Qt::NoButton, ScriptHost::Changes::Dropped);
    return m_preview;
}

Drag ScriptTool::dragWith(Qt::MouseButton button, Canvas& canvas, const Pointer& start)
{
    Document& document = canvas.document();
    // The draft shows the preview too, so what was really changed is kept apart. It is nothing once the script has
    // thrown.
    const auto edited = std::make_shared<std::optional<Scene>>(document.committed());
    const auto step = [this, &canvas, &document, edited](const QString& event, const Pointer& pointer,
                                                         Qt::MouseButton which) {
        if (!edited->has_value())
            return;
        document.showDraft(edited->value());
        *edited = send(canvas, event, pointer, which, ScriptHost::Changes::Drafted) ? std::optional(document.scene())
                                                                                    : std::nullopt;
        if (!edited->has_value())
            document.dropDraft();
        else if (m_preview && event != "mouseReleased")
            document.showDraft(*m_preview);
    };
    step("mousePressed", start, button);
    return {.move = [step](const Pointer& pointer) { step("mouseMoved", pointer, Qt::NoButton); },
            .finish =
                [this, step, button, &document](const Pointer& pointer) {
                    step("mouseReleased", pointer, button);
                    document.commitDraft(offer().text("name"));
                }};
}

bool ScriptTool::key(Canvas& canvas, const QKeyEvent& event)
{
    // The space bar still pans.
    return !canvas.document().hasDraft() && tell("keyPressed", {event.key(), event.modifiers().toInt()})
        && event.key() != Qt::Key_Space;
}

void ScriptTool::paint(const Canvas& canvas, QPainter& painter) const
{
    if (const auto pointer = canvas.pointer())
        markCells(painter, canvas.shownStage(), canvas.document().selection().layerId, std::vector{pointer->cell},
                  mark::cursor);
}

} // namespace terrace
