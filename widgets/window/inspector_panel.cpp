#include "window/inspector_panel.h"

#include "depth/layer_weights.h"
#include "forms/sections.h"
#include "layers/layer_sections.h"
#include "play/actor_section.h"
#include "project/scene_sections.h"
#include "props/collision_dialog.h"
#include "props/prefab_section.h"
#include "props/prop_sections.h"
#include "props/text_section.h"
#include "rules/derived_section.h"
#include "solids/solid_sections.h"
#include "terrain/terrain_section.h"
#include "tilesets/tileset_sections.h"
#include "types/typed_section.h"
#include "window/subject_chooser.h"

namespace terrace {

InspectorPanel::InspectorPanel(QWidget* parent)
    : SectionPanel(tr("Open a scene, then choose a layer, a prop or a tile to see its settings."), parent)
{
    const CurrentDocument current = [this] { return document(); };
    addSection({.parts = {new SubjectChooser}});
    addSceneSections(*this);
    addTypedSection(*this, Subject::Scene);
    addDerivedSection(*this, current);
    addLayerSections(*this, current, addFloorFields);
    addTypedSection(*this, Subject::Layer);

    addPropNameSection(*this);
    addTypedSection(*this, Subject::Props);
    addPrefabSection(*this, current);
    addTextSection(*this);
    addActorSection(*this);
    addPropPlaceSections(*this);
    addPropSolidSection(*this, current);
    addGroupSection(*this, current);
    addSection(customProperties(inspecting(Subject::Props), theSelectedProps()));

    addTerrainSection(*this);
    addTilesetSections(*this);
    addTypedSection(*this, Subject::Tileset);
    addTileNameSections(*this, current, CollisionDialog::action(current, this));
    addTypedSection(*this, Subject::Tiles);
    addTileSolidSection(*this, current);
    addTilePlaceSections(*this);
    addSection(customProperties(inspectingTiles(), theSelectedTiles()));
}

void InspectorPanel::follow(Document& document)
{
    SectionPanel::follow(document);
    connect(&document, &Document::selectionChanged, this,
            [this, &document, shown = document.selection().subject]() mutable {
                if (std::exchange(shown, document.selection().subject) != document.selection().subject)
                    scrollToTop();
            });
}

} // namespace terrace
