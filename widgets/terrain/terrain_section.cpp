#include "terrain/terrain_section.h"

#include "forms/live_note.h"
#include "forms/sections.h"
#include "model/fields.h"

namespace terrace {
namespace {

const Terrain* chosenTerrain(const Scene& scene, const Selection& selection)
{
    const TerrainRef& ref = selection.terrain;
    const TerrainSet* set =
        ref.terrain > 0 && ref.tilesetId == selection.tilesetId ? terrainSetOf(scene, ref) : nullptr;
    return set ? &set->terrains[ref.terrain - 1] : nullptr;
}

} // namespace

void addTerrainSection(SectionPanel& panel)
{
    const Owners<Terrain> terrain{
        [](const Scene& scene, const Selection& selection) {
            const Terrain* chosen = chosenTerrain(scene, selection);
            return chosen ? std::vector{chosen} : std::vector<const Terrain*>();
        },
        [](Scene& scene, const Selection& selection, const std::function<void(Terrain&)>& change) {
            if (const TerrainRef& ref = selection.terrain; chosenTerrain(scene, selection))
                change(scene.editTileset(ref.tilesetId)->terrainSets[ref.set].terrains[ref.terrain - 1]);
        }};
    auto* name = new LiveNote([](const Document& document) {
        const Terrain* chosen = chosenTerrain(document.scene(), document.selection());
        return chosen ? QString::fromStdString(chosen->name) : QString();
    });
    auto* form = new FieldForm(terrainFields(), terrain, {"cost", "blocked", "height", "linesShores"});
    form->showWhen({"linesShores"}, [](const Document& document) {
        const TerrainSet* set = terrainSetOf(document.scene(), document.selection().terrain);
        return set && set->use == TerrainUse::Fringes && !set->marks.empty();
    });
    panel.addSection({SectionPanel::tr("Terrain"),
                      inspecting(Subject::Tileset, whenAll(terrain, [](const Terrain&) { return true; })),
                      {name, form}});
}

} // namespace terrace
