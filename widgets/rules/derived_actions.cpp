#include "rules/derived_actions.h"

#include "forms/messages.h"
#include "land/cliffs.h"
#include "land/rules/rule_making.h"
#include "rules/rule_owners.h"

#include <QApplication>

namespace terrace {
namespace {

CellSet selectedSpot(const Document& document)
{
    const Selection& selection = document.selection();
    return selection.cells.isEmpty() ? cellsUnderProps(*document.stage(), selection.propIds) : selection.cells;
}

} // namespace

DerivedActions::DerivedActions(CurrentDocument document, std::function<void()> showRules)
    : m_document(std::move(document))
    , m_showRules(std::move(showRules))
{
}

QString DerivedActions::needsDerived() const
{
    return m_document() && m_document()->scene().derivedOf(m_document()->selection().layerId)
        ? QString()
        : tr("Choose a derived layer first.");
}

ActionRows DerivedActions::all() const
{
    const auto needsScene = [*this] { return m_document() ? QString() : tr("Open a scene first."); };
    return {
        {"layer.addTileRules", tr("New Rule Layer"), "rules", "", tr("Rules put tiles on it, from what is painted."),
         [*this] { addRuleLayer(LayerKind::Tiles); }, needsScene},
        {"layer.addPropRules", tr("New Rule Layer of Props"), nullptr, "",
         tr("Rules stand props on it, from what is painted."), [*this] { addRuleLayer(LayerKind::Props); }, needsScene},
        {"layer.addCliffs", tr("New Layer of Cliffs and Slopes"), nullptr, "",
         tr("Puts the tileset's own cliffs and slopes where the height changes."), [*this] { addCliffs(); },
         needsScene},
        {"layer.likeThis", tr("Rule Like This"), nullptr, "Ctrl+Shift+L",
         tr("Decorates every spot that is like the selected one."), [*this] { addExample(); },
         [*this] {
             return m_document() && !selectedSpot(*m_document()).isEmpty()
                 ? QString()
                 : tr("Select a prop, or the cells of a decorated spot, first.");
         }},
        editing(),
        pinning(true),
        pinning(false),
        baking()};
}

ActionRow DerivedActions::editing() const
{
    return {"layer.rules", tr("Edit Rules"), nullptr, "", tr("Shows the rules of this layer."), m_showRules, [*this] {
                return m_document() && rulesOf(m_document()->scene(), m_document()->selection())
                    ? QString()
                    : tr("Choose a layer of rules first.");
            }};
}

ActionRow DerivedActions::pinning(bool pins) const
{
    const auto run = [*this, pins] {
        const Selection selection = m_document()->selection();
        m_document()->edit(pins ? tr("Pin cells") : tr("Unpin cells"), [&](Scene& scene) {
            if (selection.cells.isEmpty())
                scene.editDerivedOf(selection.layerId)->pinned = {};
            setPinned(scene, selection.layerId, selection.cells, pins);
        });
    };
    if (!pins)
        return {"layer.unpin",
                tr("Unpin"),
                nullptr,
                "",
                tr("Gives the selected cells, or all, back to the layer's rules."),
                run,
                [*this] { return needsDerived(); }};
    return {"layer.pin",
            tr("Pin Cells"),
            nullptr,
            "",
            tr("Keeps what the selected cells of this layer hold now."),
            run,
            [*this] {
                return needsDerived().isEmpty() && m_document()->selection().cells.isEmpty()
                    ? tr("Select some cells first.")
                    : needsDerived();
            }};
}

ActionRow DerivedActions::baking() const
{
    return {"layer.bake",
            tr("Bake"),
            nullptr,
            "",
            tr("Keeps all that this layer holds, as a plain layer that follows nothing."),
            [*this] {
                m_document()->edit(tr("Bake layer"),
                                   [&](Scene& scene) { bakeLayer(scene, m_document()->selection().layerId); });
            },
            [*this] { return needsDerived(); }};
}

void DerivedActions::addRuleLayer(LayerKind kind) const
{
    int id = 0;
    m_document()->edit(tr("Add layer"), [&](Scene& scene) {
        id = terrace::addRuleLayer(scene, kind,
                                   (kind == LayerKind::Props ? tr("Props by rules") : tr("Rules")).toStdString(),
                                   m_document()->selection().layerId);
        scene.editDerivedOf(id)->rules = std::vector<Rule>(1);
    });
    m_document()->selectLayer(id);
    m_showRules();
}

void DerivedActions::addExample() const
{
    Document& document = *m_document();
    const std::optional<RuleExample> example = ruleFromExample(*document.stage(), selectedSpot(document));
    if (!example) {
        return showError(QApplication::activeWindow(), tr("No rule was made."),
                         tr("Select a few cells that have tiles on one layer, and a decoration of tiles or props on a "
                            "layer above it."));
    }
    const QString name = tr("%1 by rules").arg(QString::fromStdString(document.scene().layer(example->layerId)->name));
    int id = 0;
    document.edit(tr("Add rule"), [&](Scene& scene) { id = addExampleRule(scene, *example, name.toStdString()); });
    document.selectCells({});
    document.selectLayer(id);
    chooseRule(document, 0);
    m_showRules();
}

void DerivedActions::addCliffs() const
{
    Document& document = *m_document();
    int id = 0;
    document.edit(tr("Add layer"), [&, stage = document.stage()](Scene& scene) {
        id = addCliffLayer(scene, stage->looks(), tr("Cliffs").toStdString(), document.selection().layerId);
    });
    if (id == 0) {
        return showError(QApplication::activeWindow(), tr("The tilesets have no cliffs or slopes."),
                         tr("Terrace looks for pictures, and for terrains by edges, that have cliff, ledge, slope or "
                            "ramp in their names. Without any, raised cells get sides of earth."));
    }
    document.selectLayer(id);
}

} // namespace terrace
