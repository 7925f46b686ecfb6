#include "props/prop_sections.h"

#include "edit/groups.h"
#include "edit/types.h"
#include "forms/action_bar.h"
#include "forms/sections.h"
#include "model/fields.h"

namespace terrace {
namespace {

/// A sprite's size of 0 means its picture's own, so it is shown as automatic.
void addSpriteSize(FieldForm& form, const char* key, int axis)
{
    const BoundField plain = bindField(*findField(propFields(), key), theSelectedProps());
    BoundField size = plain;
    size.info.optional = true;
    size.read = [plain](const Scene& scene, const Selection& selection) {
        std::optional<FieldState> state = plain.read(scene, selection);
        if (state && state->value == FieldValue(0.0))
            state->value = {};
        return state;
    };
    size.write = [plain](Scene& scene, const Selection& selection, const FieldValue& value) {
        plain.write(scene, selection, std::holds_alternative<double>(value) ? value : 0.0);
    };
    form.addField(size);
    form.setAutomatic(key, [axis](const Document& document) {
        const TileRef tile = document.scene().prop(document.selection().propIds.front())->tile;
        const Tileset* tileset = document.scene().tileset(tile.tilesetId());
        const PicturePtr picture = tileset ? document.art()->tile(*tileset, tile.tileId()) : nullptr;
        return picture ? FieldValue(static_cast<double>(picture->size()[axis])) : FieldValue();
    });
}

/// The innermost group that holds all the selected props.
Owners<SortingGroup> theSelectedGroup()
{
    return {[](const Scene& scene, const Selection& selection) {
                const SortingGroup* group = scene.group(commonGroup(scene, selection.propIds));
                return group ? std::vector{group} : std::vector<const SortingGroup*>();
            },
            [](Scene& scene, const Selection& selection, const std::function<void(SortingGroup&)>& change) {
                const int id = commonGroup(scene, selection.propIds);
                for (SortingGroup& group : scene.groups.edit()) {
                    if (group.id == id)
                        change(group);
                }
            }};
}

} // namespace

void addPropNameSection(SectionPanel& panel)
{
    const Owners<Prop> props = theSelectedProps();
    auto* form = new FieldForm(propFields(), props, {"name"});
    BoundField type = bindField(*findField(propFields(), "class"), props);
    type.write = [](Scene& scene, const Selection& selection, const FieldValue& name) {
        for (const int id : selection.propIds)
            giveType(scene, id, std::get<std::string>(name));
    };
    form->addField(type);
    for (const char* key : {"visible", "opacity"})
        form->addField(bindField(*findField(propFields(), key), props));
    panel.addSection({{}, inspecting(Subject::Props), {form}});
}

void addPropPlaceSections(SectionPanel& panel)
{
    const Owners<Prop> props = theSelectedProps();
    const Condition sprites = whenAll(props, [](const Prop& prop) { return prop.shape == PropShape::Tile; });
    auto* place = new FieldForm(propFields(), props, {"x", "y", "elevation", "rotation", "width", "height"});
    place->showWhen({"rotation"}, whenAll(props, [](const Prop& prop) { return prop.shape != PropShape::Point; }));
    place->showWhen({"width", "height"}, whenAll(props, [](const Prop& prop) {
                        return prop.shape != PropShape::Tile && prop.shape != PropShape::Point && prop.points.empty();
                    }));
    panel.addSection({SectionPanel::tr("Position"), inspecting(Subject::Props), {place}});

    auto* size = new FieldForm;
    addSpriteSize(*size, "width", 0);
    addSpriteSize(*size, "height", 1);
    panel.addSection({SectionPanel::tr("Size"), inspecting(Subject::Props, sprites), {size}});
}

void addGroupSection(SectionPanel& panel, const CurrentDocument& current)
{
    const auto moving = [=](const char* id, const QString& text, bool forward) {
        const auto run = [=] {
            const int propId = current()->selection().propIds.front();
            current()->edit(SectionPanel::tr("Change order in group"),
                            [&](Scene& scene) { moveInGroup(scene, propId, forward); });
        };
        const auto whyNot = [=] {
            return current() && current()->selection().propIds.size() == 1
                ? QString()
                : SectionPanel::tr("Alt+click one member first.");
        };
        return ActionRow{.id = id,
                         .text = text,
                         .help = SectionPanel::tr("Moves it past the next member of its group on this layer."),
                         .run = run,
                         .whyNot = whyNot};
    };
    const ActionRows moves{moving("groupBack", SectionPanel::tr("Move Back"), false),
                           moving("groupForward", SectionPanel::tr("Move Forward"), true)};
    panel.addSection({SectionPanel::tr("Sorting group"),
                      inspecting(Subject::Props, whenAll(theSelectedGroup(), [](const SortingGroup&) { return true; })),
                      {new FieldForm(groupFields(), theSelectedGroup(), {"name", "depthOffset"}),
                       new ActionBar(moves, ActionBar::Look::Words)}});
}

} // namespace terrace
