#pragma once

#include "canvas/coordinates.h"
#include "depth/overlays.h"
#include "edit/layers.h"
#include "window/tool_table.h"

#include <set>

namespace terrace {

/// What the canvases show besides the art.
struct ViewOptions {
    bool grid = true;
    bool shapes = true;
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
    int radius = 0; ///< Cells.
    bool random = false;
    bool turnsArt = true; ///< Flipping and turning a stamp does the same to its pictures.
};

/// What all the canvases of a window have in common: the tools, and the way of looking.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QObject* parent = nullptr);

    Tool& tool() const { return *m_tools[m_current].tool; }
    QString toolId() const { return m_tools[m_current].action.id; }
    void chooseTool(const QString& id);

    /// Into how many parts a cell is cut for snapping props; 0 for none.
    int snapDivisions() const { return m_snapDivisions; }

    const PaintOptions& paintOptions() const { return m_paint; }
    void setPaintOptions(const PaintOptions& options);
    ActionRows paintActions();

    const ViewOptions& view() const { return m_view; }
    void setView(const ViewOptions& view);
    DrawOptions drawOptions() const;
    /// The overlays that are on.
    std::vector<Decoration> overlays() const;

    ActionRows toolActions();
    ActionRows viewActions();
    ActionRows focusActions();
    ActionRows overlayActions();
    ActionRows occlusionActions();
    ActionRows coordinateActions();
    /// Shows the options of whichever tool is current.
    QWidget* createOptionsBar(QWidget* parent);

signals:
    /// The tool, its options or the view options changed.
    void changed();
    void viewChanged();
    void toolChosen();

private:
    template <typename Value>
    ActionRow viewChoice(ActionRow row, Value ViewOptions::*option, std::type_identity_t<Value> value);
    QWidget* createSnapChoice(QWidget* parent);
    QWidget* createRadiusBox(QWidget* parent);
    QWidget* createRandomButton(QWidget* parent);

    std::vector<ToolRow> m_tools;
    std::vector<OverlayRow> m_overlays = depthOverlays();
    std::size_t m_current = 0;
    int m_snapDivisions = 0;
    PaintOptions m_paint;
    ViewOptions m_view;
};

} // namespace terrace
