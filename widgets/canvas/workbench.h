#pragma once

#include "canvas/coordinates.h"
#include "canvas/patch_painter.h"
#include "canvas/tool.h"
#include "edit/layers.h"
#include "forms/action_row.h"

#include <set>

namespace terrace {

struct ToolRow {
    ActionRow action{}; ///< Its id, words, icon and key; empty for a separator.
    std::shared_ptr<Tool> tool{};
    bool snaps = false; ///< Whether the choice of snapping is among its options.
    bool hasRadius = false;
    bool rollsDice = false; ///< Whether Random acts on it.
};

struct OverlayRow {
    ActionRow action; ///< Its id, words and key.
    Decoration paint;
};

/// Paints over a canvas's art, in scene pixels, whatever the tool.
using Marks = std::function<void(const Canvas&, QPainter&)>;

/// What the canvases show besides the art.
struct ViewOptions {
    bool grid = true;
    bool shapes = true;
    bool names = true;
    bool links = true;
    bool neighbours = true;
    bool animations = true;
    bool parallax = true;
    bool minimap = true;
    std::optional<Coordinates> labels{};
    bool unsorted = false; ///< Draws in Tiled's order, to compare.
    std::optional<OcclusionStyle> occlusion = OcclusionStyle::Tint;
    std::set<std::string> overlays{}; ///< By id.
    LayerFocus focus{};

    bool operator==(const ViewOptions&) const = default;
};

struct PaintOptions {
    static constexpr int widestRadius = 32;

    int radius = 0; ///< Cells.
    bool random = false;
    bool turnsArt = true; ///< Flipping and turning a stamp does the same to its pictures.
};

/// What all the canvases of a window have in common: the tools, and the way of looking.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// The first tool is current at the start.
    explicit Workbench(std::vector<ToolRow> tools, std::vector<OverlayRow> overlays = {});

    const std::vector<ToolRow>& toolRows() const { return m_tools; }
    const ToolRow& toolRow() const { return m_guest.tool ? m_guest : m_tools[m_current]; }
    /// The one that has the mouse.
    Tool& tool() const { return m_interim ? *m_interim : *toolRow().tool; }
    QString toolId() const { return toolRow().action.id; }
    void chooseTool(const QString& id);
    /// Chooses a tool that has no row of its own, until another is chosen. Null goes back to the one before.
    void chooseGuest(std::shared_ptr<Tool> tool);
    /// Gives the mouse to a tool that is in no row, until this is called with null. The chosen tool stays chosen.
    void setInterimTool(Tool* tool);
    ActionRows toolActions();

    /// More handles of the selected props, which a tool that selects asks first. May be null.
    Tool* handles() const { return m_handles.get(); }
    void setHandles(std::shared_ptr<Tool> handles) { m_handles = std::move(handles); }

    /// Into how many parts a cell is cut for snapping props; 0 for none.
    int snapDivisions() const { return m_snapDivisions; }
    void setSnapDivisions(int divisions);

    const PaintOptions& paintOptions() const { return m_paint; }
    void setPaintOptions(const PaintOptions& options);

    const ViewOptions& view() const { return m_view; }
    void setView(const ViewOptions& view);
    DrawOptions drawOptions() const;
    const std::vector<OverlayRow>& overlayRows() const { return m_overlays; }
    /// The overlays that are on.
    std::vector<Decoration> overlays() const;
    const std::vector<Marks>& marks() const { return m_marks; }
    void addMarks(Marks marks) { m_marks.push_back(std::move(marks)); }

signals:
    /// The tool, its options or the view options changed.
    void changed();
    void viewChanged();
    void toolChosen();

private:
    std::vector<ToolRow> m_tools;
    std::vector<OverlayRow> m_overlays;
    std::vector<Marks> m_marks;
    ToolRow m_guest;
    std::shared_ptr<Tool> m_handles;
    Tool* m_interim = nullptr;
    std::size_t m_current = 0;
    int m_snapDivisions = 0;
    PaintOptions m_paint;
    ViewOptions m_view;
};

} // namespace terrace
