#include "rules/derived_section.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "draw/picking.h"
#include "forms/action_bar.h"
#include "forms/live_note.h"
#include "forms/sections.h"
#include "rules/derived_actions.h"
#include "rules/rule_owners.h"

#include <QPainter>

namespace terrace {
namespace {

QString derivedNote(const Document& document)
{
    const Derived* derived = document.scene().derivedOf(document.selection().layerId);
    if (!derived)
        return {};
    const std::array follows{SectionPanel::tr("Its rules fill it as you paint."),
                             SectionPanel::tr("It holds the fringes of the terrains below."),
                             SectionPanel::tr("It holds the walls of the Room tool."),
                             SectionPanel::tr("It holds a terrain that runs along edges.")};
    int pinned = 0;
    derived->pinned.forEach([&](Cell, int) { ++pinned; });
    return follows.at(static_cast<std::size_t>(derived->kind)) + ' '
        + (pinned == 0 ? SectionPanel::tr("A cell that you change by hand is pinned.")
                       : SectionPanel::tr("%n cell(s) are pinned.", nullptr, pinned));
}

/// The rule that put a tile or a prop where it is; empty if none did.
QString causeOf(Document& document, const Thing& thing)
{
    const Scene& scene = document.scene();
    const Derived* derived = scene.derivedOf(thing.layerId);
    if (!derived || derived->kind != Derivation::Rules)
        return {};
    std::optional<Cell> cell = thing.propId == 0 ? std::optional(thing.cell) : std::nullopt;
    const Stage::PlacedProp placed = document.stage()->prop(thing.propId);
    for (const Cell near : placed ? cellsAround(scene.grid, scene.grid.cellAt(placed.foot()), 2) : std::vector<Cell>())
        cell = derived->props.at(near) == thing.propId ? near : cell;
    const int rule = cell ? document.follower().ruleAt(scene, thing.layerId, *cell) : -1;
    return rule >= 0 ? ruleTitle(*derived->rules, rule) : QString();
}

} // namespace

void addDerivedSection(SectionPanel& panel, const CurrentDocument& current)
{
    const DerivedActions actions(current, [&panel] { emit panel.dockWanted("dock.rules"); });
    const auto isDerived = [](const Document& document) {
        return document.scene().derivedOf(document.selection().layerId) != nullptr;
    };
    panel.addSection({SectionPanel::tr("Derived"),
                      inspecting(Subject::Layer, isDerived),
                      {new LiveNote(derivedNote), new ActionBar({actions.editing()}, ActionBar::Look::Words),
                       new ActionBar({actions.pinning(false), actions.baking()}, ActionBar::Look::Words)}});
}

void markDerived(const Canvas& canvas, QPainter& painter)
{
    Document& document = canvas.document();
    const Scene& scene = document.scene();
    if (const Derived* derived = scene.derivedOf(document.selection().layerId)) {
        CellSet pinned;
        derived->pinned.forEach([&](Cell cell, int) { pinned.set(cell, true); });
        markCellSet(painter, canvas.shownStage(), document.selection().layerId, pinned, canvas.markedArea(),
                    mark::shape);
    }
    if (!canvas.pointer() || canvas.isDragging()
        || std::ranges::count(scene.derived, Derivation::Rules, &Derived::kind) == 0)
        return;
    const std::vector<Thing> things = thingsAt(*canvas.seenStage(), canvas.pointer()->pixel);
    if (const QString rule = things.empty() ? QString() : causeOf(document, things.front()); !rule.isEmpty())
        markLabel(painter, canvas.pointer()->pixel + Vec2(0, 34 / canvas.zoom()),
                  SectionPanel::tr("Put here by “%1”").arg(rule), mark::link);
}

} // namespace terrace
