#include "canvas/workbench.h"

#include "theme/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSpinBox>
#include <QToolButton>

namespace terrace {

constexpr int widestBrush = 32;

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
    emit toolChosen();
    emit changed();
}

void Workbench::setPaintOptions(const PaintOptions& options)
{
    m_paint = options;
    m_paint.radius = std::clamp(options.radius, 0, widestBrush);
    emit changed();
}

ActionRows Workbench::paintActions()
{
    const auto resize = [this](int by) {
        return [this, by] { setPaintOptions({m_paint.radius + by, m_paint.random, m_paint.turnsArt}); };
    };
    return {
        {"wider", tr("Wider"), nullptr, "]", tr("Adds a cell to the brush's radius."), resize(1)},
        {"narrower", tr("Narrower"), nullptr, "[", tr("Takes a cell from the brush's radius."), resize(-1)},
        {"random",
         tr("Random"),
         "random",
         "D",
         tr("Picks among the chosen tiles by their frequencies, and scatters props."),
         [this] {
             setPaintOptions({m_paint.radius, !m_paint.random, m_paint.turnsArt});
         },
         {},
         [this] { return m_paint.random; }},
        {"turns-art",
         tr("Turn Pictures Too"),
         nullptr,
         "",
         tr("Off, flipping and turning move a stamp's tiles but leave them upright."),
         [this] {
             setPaintOptions({m_paint.radius, m_paint.random, !m_paint.turnsArt});
         },
         {},
         [this] { return m_paint.turnsArt; }},
    };
}

QWidget* Workbench::createRadiusBox(QWidget* parent)
{
    auto* box = new QSpinBox(parent);
    box->setRange(0, widestBrush);
    box->setPrefix(tr("Radius "));
    box->setAccessibleName(tr("Brush radius"));
    box->setToolTip(tr("How far the brush reaches, in cells. ([ and ])"));
    connect(box, &QSpinBox::valueChanged, this, [this](int radius) {
        setPaintOptions({radius, m_paint.random, m_paint.turnsArt});
    });
    connect(this, &Workbench::changed, box, [this, box] { box->setValue(m_paint.radius); });
    return box;
}

QWidget* Workbench::createRandomButton(QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setIcon(icon("random"));
    button->setIconSize({20, 20});
    button->setCheckable(true);
    button->setAutoRaise(true);
    button->setAccessibleName(tr("Random"));
    button->setToolTip(tr("Picks among the chosen tiles by their frequencies, and scatters props. (D)"));
    connect(button, &QToolButton::clicked, this, [this](bool on) {
        setPaintOptions({m_paint.radius, on, m_paint.turnsArt});
    });
    connect(this, &Workbench::changed, button, [this, button] { button->setChecked(m_paint.random); });
    return button;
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

template <typename Value>
ActionRow Workbench::viewChoice(ActionRow row, Value ViewOptions::*option, std::type_identity_t<Value> value)
{
    row.checked = [this, option, value] { return m_view.*option == value; };
    row.run = [this, option, value] {
        ViewOptions view = m_view;
        view.*option = value;
        setView(view);
    };
    return row;
}

ActionRows Workbench::coordinateActions()
{
    const auto choice = [this](ActionRow row, std::optional<Coordinates> kind) {
        row.help = tr("What to write on each cell, once cells are large enough.");
        return viewChoice(std::move(row), &ViewOptions::labels, kind);
    };
    return {choice({"labels.none", tr("&None")}, std::nullopt),
            choice({"labels.offset", tr("Column and &Row")}, Coordinates::Offset),
            choice({"labels.axial", tr("&Axial")}, Coordinates::Axial),
            choice({"labels.cube", tr("&Cube")}, Coordinates::Cube)};
}

ActionRows Workbench::occlusionActions()
{
    const auto choice = [this](ActionRow row, std::optional<OcclusionStyle> style) {
        row.help = tr("How to show what hides the probe, or a prop that you drag.");
        return viewChoice(std::move(row), &ViewOptions::occlusion, style);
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
        toggle({"show-parallax", tr("Paralla&x"), nullptr, "",
                tr("Scrolls each layer at its own speed, as the game will.")},
               &ViewOptions::parallax),
        toggle({"show-minimap", tr("&Minimap"), nullptr, "M",
                tr("Shows the whole scene in a corner while you are zoomed in.")},
               &ViewOptions::minimap),
        toggle({"unsorted", tr("Sorting O&ff"), nullptr, "U", tr("Draws layer by layer, as Tiled does, to compare.")},
               &ViewOptions::unsorted),
    };
}

ActionRows Workbench::focusActions()
{
    const auto toggle = [this](ActionRow row, bool LayerFocus::*option) {
        row.run = [this, option] {
            ViewOptions view = m_view;
            view.focus.*option = !(view.focus.*option);
            setView(view);
        };
        row.checked = [this, option] { return m_view.focus.*option; };
        return row;
    };
    return {toggle({"layer.highlight", tr("Highlight &Current Layer"), nullptr, "H", tr("Dims the other layers.")},
                   &LayerFocus::highlight),
            toggle({"layer.solo", tr("&Solo Current Layer"), nullptr, "Shift+H",
                    tr("Shows no other layer. The scene itself doesn't change.")},
                   &LayerFocus::solo),
            toggle({"layer.floors", tr("Hide &Floors Above"), nullptr, "J",
                    tr("Shows no layer on a higher floor than the current one.")},
                   &LayerFocus::hidesFloorsAbove)};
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
    QWidget* radius = createRadiusBox(bar);
    QWidget* random = createRandomButton(bar);
    for (QWidget* shared : {snap, random, radius})
        layout->addWidget(shared);
    layout->addStretch();

    const auto follow = [this, pages, snap, radius, random] {
        for (std::size_t i = 0; i < pages.size(); ++i) {
            if (pages[i])
                pages[i]->setVisible(i == m_current);
        }
        snap->setVisible(m_tools[m_current].snaps);
        radius->setVisible(m_tools[m_current].hasRadius && (!m_tools[m_current].snaps || m_paint.random));
        random->setVisible(m_tools[m_current].rollsDice);
    };
    connect(this, &Workbench::changed, bar, follow);
    follow();
    return bar;
}

} // namespace terrace
