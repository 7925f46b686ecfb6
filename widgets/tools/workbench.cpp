#include "tools/workbench.h"

#include <QComboBox>
#include <QHBoxLayout>

namespace terrace {

Workbench::Workbench(QObject* parent)
    : QObject(parent)
    , m_tools(makeTools())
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
    return shown;
}

ActionRows Workbench::overlayActions()
{
    ActionRows rows;
    for (const OverlayRow& overlay : m_overlays) {
        ActionRow& row = rows.emplace_back(overlay.action);
        row.checked = [this, id = row.id] { return m_view.overlays.contains(id); };
        row.run = [this, id = row.id] {
            ViewOptions view = m_view;
            if (view.overlays.erase(id) == 0)
                view.overlays.insert(id);
            setView(view);
        };
    }
    return rows;
}

ActionRows Workbench::occlusionActions()
{
    const auto choice = [this](ActionRow row, std::optional<OcclusionStyle> style) {
        row.help = tr("How to show what hides the probe, or a prop that you drag.");
        row.checked = [this, style] { return m_view.occlusion == style; };
        row.run = [this, style] {
            ViewOptions view = m_view;
            view.occlusion = style;
            setView(view);
        };
        return row;
    };
    return {
        choice({"occlusion.tint", tr("&Tint Red")}, OcclusionStyle::Tint),
        choice({"occlusion.fade", tr("&Fade")}, OcclusionStyle::Fade),
        choice({"occlusion.silhouette", tr("Show &Silhouette")}, OcclusionStyle::Silhouette),
        choice({"occlusion.none", tr("&Leave as It Is")}, std::nullopt),
    };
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

ActionRows Workbench::viewActions()
{
    const auto toggle = [this](ActionRow row, bool ViewOptions::*option) {
        row.run = [this, option] {
            ViewOptions view = m_view;
            view.*option = !(view.*option);
            setView(view);
        };
        row.checked = [this, option] { return m_view.*option; };
        return row;
    };
    return {
        toggle({"show-grid", tr("&Grid"), "grid", "Ctrl+G", tr("Shows the lines between cells.")}, &ViewOptions::grid),
        toggle({"show-shapes", tr("&Shapes"), "polygon", "", tr("Shows points, areas, paths and labels.")},
               &ViewOptions::shapes),
        toggle({"show-animations", tr("&Animations"), nullptr, "", tr("Plays the animations of tiles.")},
               &ViewOptions::animations),
        toggle({"unsorted", tr("Sorting O&ff"), nullptr, "U", tr("Draws layer by layer, as Tiled does, to compare.")},
               &ViewOptions::unsorted),
    };
}

QWidget* Workbench::createSnapChoice(QWidget* parent)
{
    auto* box = new QComboBox(parent);
    box->setObjectName("snap");
    box->setAccessibleName(tr("Snapping"));
    box->setToolTip(tr("Where props come to rest. Hold Ctrl to turn it on or off for a moment."));
    box->setFocusPolicy(Qt::TabFocus);
    box->addItem(tr("No snapping"), 0);
    box->addItem(tr("Snap to cell"), 1);
    for (const int parts : {2, 4, 8})
        box->addItem(tr("Snap to 1/%1").arg(parts), parts);
    connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
        m_snapDivisions = box->currentData().toInt();
        emit changed();
    });
    return box;
}

QWidget* Workbench::createOptionsBar(QWidget* parent)
{
    auto* bar = new QWidget(parent);
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(4, 0, 4, 0);
    std::vector<QWidget*> pages;
    for (const ToolRow& row : m_tools) {
        pages.push_back(row.tool ? row.tool->createOptions(bar) : nullptr);
        if (pages.back())
            layout->addWidget(pages.back());
    }
    QWidget* snap = createSnapChoice(bar);
    layout->addWidget(snap);
    layout->addStretch();

    const auto follow = [this, pages, snap] {
        for (std::size_t i = 0; i < pages.size(); ++i) {
            if (pages[i])
                pages[i]->setVisible(i == m_current);
        }
        snap->setVisible(m_tools[m_current].snaps);
    };
    connect(this, &Workbench::changed, bar, follow);
    follow();
    return bar;
}

} // namespace terrace
