#include "canvas/workbench.h"

namespace terrace {

Workbench::Workbench(std::vector<ToolRow> tools, std::vector<OverlayRow> overlays)
    : m_tools(std::move(tools))
    , m_overlays(std::move(overlays))
{
    for (const ToolRow& row : m_tools) {
        if (row.tool)
            connect(row.tool.get(), &Tool::optionsChanged, this, &Workbench::changed);
    }
}

void Workbench::chooseTool(const QString& id)
{
    const auto row =
        std::ranges::find_if(m_tools, [&](const ToolRow& each) { return each.tool && id == each.action.id; });
    if (row != m_tools.end())
        m_current = row - m_tools.begin();
    chooseGuest(nullptr);
}

void Workbench::chooseGuest(std::shared_ptr<Tool> tool)
{
    const ToolRow last = std::exchange(m_guest, {.tool = std::move(tool)}); // Canvases use it until they are told.
    emit toolChosen();
    emit changed();
}

void Workbench::setInterimTool(Tool* tool)
{
    m_interim = tool;
    emit changed();
}

void Workbench::setSnapDivisions(int divisions)
{
    m_snapDivisions = divisions;
    emit changed();
}

void Workbench::setPaintOptions(const PaintOptions& options)
{
    m_paint = options;
    m_paint.radius = std::clamp(options.radius, 0, PaintOptions::widestRadius);
    emit changed();
}

void Workbench::setView(const ViewOptions& view)
{
    if (std::exchange(m_view, view) == view)
        return;
    emit viewChanged();
    emit changed();
}

DrawOptions Workbench::drawOptions() const
{
    return {.order = m_view.unsorted ? std::optional(Order::Tiled) : std::nullopt, .placeholders = true};
}

std::vector<Decoration> Workbench::overlays() const
{
    std::vector<Decoration> shown;
    for (const OverlayRow& overlay : m_overlays) {
        if (m_view.overlays.contains(overlay.action.id))
            shown.push_back(overlay.paint);
    }
    if (m_view.labels)
        shown.push_back(coordinateLabels(*m_view.labels));
    return shown;
}

ActionRows Workbench::toolActions()
{
    ActionRows rows;
    for (const ToolRow& tool : m_tools) {
        ActionRow& row = rows.emplace_back(tool.action);
        if (!tool.tool)
            continue;
        row.run = [this, id = row.id] { chooseTool(id); };
        row.checked = [this, id = row.id] { return toolId() == id; };
    }
    return rows;
}

} // namespace terrace
