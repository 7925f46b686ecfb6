#include "layers/layer_sections.h"

#include "forms/action_bar.h"
#include "forms/art_files.h"
#include "forms/live_note.h"
#include "forms/sections.h"
#include "model/fields.h"

#include <QFileInfo>

namespace terrace {

void addLayerSections(SectionPanel& panel, const CurrentDocument& current, const FloorFields& addFloorFields)
{
    const Owners<Layer> layer = theCurrentLayer();
    auto* form = new FieldForm(layerFields(), layer, {"name", "class", "role"});
    addFloorFields(*form, layer);
    for (const char* key : {"keepsPicture", "thickness", "blocksWalkers", "keepsPropOrder", "visible", "locked",
                            "opacity", "tint", "blend"})
        form->addField(bindField(*findField(layerFields(), key), layer));
    form->showWhen({"thickness"}, whenAll(layer, [](const Layer& each) {
                       return each.kind == LayerKind::Tiles && each.role == LayerRole::Ground;
                   }));
    form->showWhen({"blocksWalkers"}, whenAll(layer, [](const Layer& each) { return each.kind == LayerKind::Tiles; }));
    form->showWhen({"role", "blend", "keepsPicture"},
                   whenAll(layer, [](const Layer& each) { return each.kind != LayerKind::Group; }));
    form->showWhen({"floor", "weight"}, whenAll(layer, [](const Layer& each) {
                       return each.role == LayerRole::Sorted || each.kind == LayerKind::Group;
                   }));
    form->showWhen({"keepsPropOrder"}, [](const Document& document) {
        const Layer* each = document.currentLayer();
        return each && each->kind == LayerKind::Props
            && (each->role != LayerRole::Sorted || each->keepsPicture || document.scene().depth.order == Order::Tiled);
    });
    panel.addSection({{}, inspecting(Subject::Layer), {form}});

    const auto choose = [current, &panel] {
        if (const std::optional<ImageRef> picture = askForPicture(*current(), &panel)) {
            const int layerId = current()->selection().layerId;
            current()->edit(SectionPanel::tr("Change picture"),
                            [&](Scene& scene) { scene.editLayer(layerId)->image = *picture; });
        }
    };
    const ActionRow choosePicture{.id = "choosePicture", .text = SectionPanel::tr("Choose Picture…"), .run = choose};
    auto* fileName = new LiveNote([](const Document& document) {
        const Layer* each = document.currentLayer();
        return each ? QFileInfo(QString::fromStdString(each->image.path)).fileName() : QString();
    });
    panel.addSection(
        {SectionPanel::tr("Picture"),
         inspecting(Subject::Layer, whenAll(layer, [](const Layer& each) { return each.kind == LayerKind::Image; })),
         {fileName, new ActionBar({choosePicture}, ActionBar::Look::Words),
          new FieldForm(layerFields(), layer, {"repeatX", "repeatY"})}});
    panel.addSection({SectionPanel::tr("Position"),
                      inspecting(Subject::Layer),
                      {new FieldForm(layerFields(), layer, {"offsetX", "offsetY", "parallaxX", "parallaxY"})}});
    panel.addSection(customProperties(inspecting(Subject::Layer), layer));
}

} // namespace terrace
