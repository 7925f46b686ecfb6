#include "project/scene_sections.h"

#include "forms/sections.h"
#include "model/fields.h"

namespace terrace {

void addSceneSections(SectionPanel& panel)
{
    auto* form = new FieldForm(sceneFields(), theScene(), {"class", "background", "storeyHeight", "rowOrder"});
    form->showWhen({"rowOrder"},
                   whenAll(theScene(), [](const Scene& scene) { return scene.grid.shape == GridShape::Orthogonal; }));
    panel.addSection({{}, inspecting(Subject::Scene), {form}});
    panel.addSection({SectionPanel::tr("Parallax"),
                      inspecting(Subject::Scene),
                      {new FieldForm(sceneFields(), theScene(), {"parallaxOriginX", "parallaxOriginY"})}});
    panel.addSection(customProperties(inspecting(Subject::Scene), theScene()));
}

} // namespace terrace
