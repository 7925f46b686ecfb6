#include "window/inspector_panel.h"

#include "depth/layer_weights.h"
#include "edit/groups.h"
#include "forms/action_bar.h"
#include "forms/art_files.h"
#include "forms/live_note.h"
#include "forms/properties_form.h"
#include "model/fields.h"
#include "play/actor_form.h"
#include "solids/solid_dialog.h"
#include "solids/solid_editor.h"
#include "solids/solid_forms.h"
#include "tilesets/tile_actions.h"
#include "window/subject_chooser.h"

#include <QFileInfo>

namespace terrace {
namespace {

using Subject = Selection::Subject;

Condition inspecting(Subject subject, const Condition& also = {})
{
    return
        [=](const Document& document) { return document.selection().subject == subject && (!also || also(document)); };
}

/// Holds while there are owners and all of them pass the test.
template <typename Owner, typename Test>
Condition whenAll(const Owners<Owner>& owners, Test test)
{
    return [=](const Document& document) {
        const std::vector<const Owner*> found = owners.find(document.scene(), document.selection());
        return !found.empty() && std::ranges::all_of(found, [&](const Owner* owner) { return test(*owner); });
    };
}

template <typename Owner>
Section customProperties(Condition applies, const Owners<Owner>& owners)
{
    return {InspectorPanel::tr("Custom properties"),
            std::move(applies),
            {new PropertiesForm(membersOf(owners, &Owner::properties))}};
}

void addSceneSections(SectionPanel& panel)
{
    auto* form = new FieldForm(sceneFields(), theScene(), {"class", "background", "storeyHeight", "rowOrder"});
    form->showWhen({"rowOrder"},
                   whenAll(theScene(), [](const Scene& scene) { return scene.grid.shape == GridShape::Orthogonal; }));
    panel.addSection({{}, inspecting(Subject::Scene), {form}});
    panel.addSection({InspectorPanel::tr("Parallax"),
                      inspecting(Subject::Scene),
                      {new FieldForm(sceneFields(), theScene(), {"parallaxOriginX", "parallaxOriginY"})}});
    panel.addSection(customProperties(inspecting(Subject::Scene), theScene()));
}

void addLayerSections(SectionPanel& panel, const ActionRow& choosePicture)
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

    auto* fileName = new LiveNote([](const Document& document) {
        const Layer* each = document.currentLayer();
        return each ? QFileInfo(QString::fromStdString(each->image.path)).fileName() : QString();
    });
    panel.addSection(
        {InspectorPanel::tr("Picture"),
         inspecting(Subject::Layer, whenAll(layer, [](const Layer& each) { return each.kind == LayerKind::Image; })),
         {fileName, new ActionBar({choosePicture}, ActionBar::Look::Words),
          new FieldForm(layerFields(), layer, {"repeatX", "repeatY"})}});
    panel.addSection({InspectorPanel::tr("Position"),
                      inspecting(Subject::Layer),
                      {new FieldForm(layerFields(), layer, {"offsetX", "offsetY", "parallaxX", "parallaxY"})}});
    panel.addSection(customProperties(inspecting(Subject::Layer), layer));
}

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

using CurrentDocument = std::function<Document*()>;

ActionBar* makeEditSolidBar(const CurrentDocument& current, QWidget& panel)
{
    return new ActionBar({SolidDialog::action(current, &panel)}, ActionBar::Look::Words);
}

ActionBar* makeGuessAgainBar(const CurrentDocument& current)
{
    const ActionRow row{.id = "guessAgain",
                        .text = InspectorPanel::tr("Guess Again"),
                        .help = InspectorPanel::tr(
                            "Forgets the solid that was set: a tile follows its art again, and a prop its tile."),
                        .run = [=] {
                            const std::vector<SolidOwner> owners = selectedSolidOwners(*current());
                            current()->edit(InspectorPanel::tr("Guess solid again"),
                                            [&](Scene& scene) { guessSolidsAgain(scene, owners); });
                        }};
    return new ActionBar({row}, ActionBar::Look::Words);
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

void addGroupSection(SectionPanel& panel, const CurrentDocument& current)
{
    const auto moving = [=](const char* id, const QString& text, bool forward) {
        const auto run = [=] {
            const int propId = current()->selection().propIds.front();
            current()->edit(InspectorPanel::tr("Change order in group"),
                            [&](Scene& scene) { moveInGroup(scene, propId, forward); });
        };
        const auto obstacle = [=] {
            return current() && current()->selection().propIds.size() == 1
                ? QString()
                : InspectorPanel::tr("Alt+click one member first.");
        };
        return ActionRow{.id = id,
                         .text = text,
                         .help = InspectorPanel::tr("Moves it past the next member of its group on this layer."),
                         .run = run,
                         .obstacle = obstacle};
    };
    const ActionRows moves{moving("groupBack", InspectorPanel::tr("Move Back"), false),
                           moving("groupForward", InspectorPanel::tr("Move Forward"), true)};
    panel.addSection({InspectorPanel::tr("Sorting group"),
                      inspecting(Subject::Props, whenAll(theSelectedGroup(), [](const SortingGroup&) { return true; })),
                      {new FieldForm(groupFields(), theSelectedGroup(), {"name", "depthOffset"}),
                       new ActionBar(moves, ActionBar::Look::Words)}});
}

void addPropSections(SectionPanel& panel, const CurrentDocument& current)
{
    const Owners<Prop> props = theSelectedProps();
    const Condition sprites = whenAll(props, [](const Prop& prop) { return prop.shape == PropShape::Tile; });
    auto* form = new FieldForm(propFields(), props, {"name", "class", "text", "visible", "opacity"});
    form->showWhen({"text"}, whenAll(props, [](const Prop& prop) { return prop.shape == PropShape::Text; }));
    panel.addSection({{}, inspecting(Subject::Props), {form}});

    const Condition mayAct =
        whenAll(props, [](const Prop& prop) { return prop.shape == PropShape::Point || !prop.points.empty(); });
    auto* actor = new FieldForm(propFields(), props, {"actorRole", "direction", "pace", "speed"});
    actor->showWhen({"actorRole", "speed"},
                    whenAll(props, [](const Prop& prop) { return !prop.actor.character.empty(); }));
    actor->showWhen({"direction", "pace"}, whenAll(props, [](const Prop& prop) {
                        return !prop.actor.character.empty() && prop.points.empty();
                    }));
    panel.addSection({InspectorPanel::tr("Actor"),
                      inspecting(Subject::Props,
                                 [=](const Document& document) {
                                     return !document.scene().characters->empty() && mayAct(document);
                                 }),
                      {new ActorForm, actor}});

    auto* place = new FieldForm(propFields(), props, {"x", "y", "elevation", "rotation", "width", "height"});
    place->showWhen({"rotation"}, whenAll(props, [](const Prop& prop) { return prop.shape != PropShape::Point; }));
    place->showWhen({"width", "height"}, whenAll(props, [](const Prop& prop) {
                        return prop.shape != PropShape::Tile && prop.shape != PropShape::Point && prop.points.empty();
                    }));
    panel.addSection({InspectorPanel::tr("Position"), inspecting(Subject::Props), {place}});

    auto* size = new FieldForm;
    addSpriteSize(*size, "width", 0);
    addSpriteSize(*size, "height", 1);
    panel.addSection({InspectorPanel::tr("Size"), inspecting(Subject::Props, sprites), {size}});

    auto* exceptions = new FieldForm(propFields(), props, {"depthOffset", "sortsBySolid"});
    exceptions->showWhen({"sortsBySolid"},
                         whenAll(theCurrentLayer(), [](const Layer& each) { return each.keepsPicture; }));
    panel.addSection({InspectorPanel::tr("Solid"),
                      inspecting(Subject::Props, sprites),
                      {makeEditSolidBar(current, panel), new SolidEditor, makeGuessAgainBar(current),
                       makePropSolidForm(current), exceptions}});
    addGroupSection(panel, current);
    panel.addSection(customProperties(inspecting(Subject::Props), props));
}

QString tilesetSource(const Document& document)
{
    const Tileset* tileset = document.scene().tileset(document.selection().tilesetId);
    if (!tileset || tileset->sourcePath.empty())
        return {};
    const QString file = QFileInfo(QString::fromStdString(tileset->sourcePath)).fileName();
    return tileset->missing ? InspectorPanel::tr("%1 is missing. Locate it in the Tilesets panel.").arg(file)
                            : InspectorPanel::tr("Kept in %1, which other scenes may share.").arg(file);
}

void addTilesetSections(SectionPanel& panel)
{
    const Owners<Tileset> tileset = theCurrentTileset();
    const Condition present =
        inspecting(Subject::Tileset, whenAll(tileset, [](const Tileset& each) { return !each.missing; }));
    panel.addSection({{}, present, {new FieldForm(tilesetFields(), tileset, {"name", "class"})}});
    panel.addSection(
        {{},
         inspecting(Subject::Tileset, [](const Document& document) { return !tilesetSource(document).isEmpty(); }),
         {new LiveNote(tilesetSource)}});
    panel.addSection(
        {InspectorPanel::tr("Sheet"),
         inspecting(Subject::Tileset, whenAll(tileset, [](const Tileset& each) { return each.isSheet(); })),
         {new FieldForm(tilesetFields(), tileset, {"tileWidth", "tileHeight", "margin", "spacing"})}});
    panel.addSection({InspectorPanel::tr("Placing"),
                      present,
                      {new FieldForm(tilesetFields(), tileset,
                                     {"placement", "offsetX", "offsetY", "alignment", "fitsCell", "keepsAspect"})}});
    auto* shapes = new FieldForm(tilesetFields(), tileset, {"isometricShapes", "shapeCellWidth", "shapeCellHeight"});
    shapes->showWhen({"shapeCellWidth", "shapeCellHeight"},
                     whenAll(tileset, [](const Tileset& each) { return each.isometricShapes; }));
    panel.addSection({InspectorPanel::tr("Collision shapes"), present, {shapes}});
    panel.addSection(customProperties(present, tileset));
}

void addTileSections(SectionPanel& panel, const CurrentDocument& current)
{
    const Owners<Tile> tiles = theSelectedTiles();
    const Condition present =
        inspecting(Subject::Tiles, whenAll(theCurrentTileset(), [](const Tileset& each) { return !each.missing; }));
    panel.addSection({{}, present, {new FieldForm(tileFields(), tiles, {"class", "probability"})}});
    const TileActions actions(current, &panel);
    panel.addSection({{},
                      present,
                      {new ActionBar({actions.animation()}, ActionBar::Look::Words),
                       new ActionBar({actions.collision()}, ActionBar::Look::Words)}});
    panel.addSection(
        {InspectorPanel::tr("Solid"),
         present,
         {makeEditSolidBar(current, panel), new SolidEditor, makeGuessAgainBar(current), makeTileSolidForm(current)}});
    panel.addSection({InspectorPanel::tr("Placing"),
                      inspecting(Subject::Tiles,
                                 whenAll(theCurrentTileset(),
                                         [](const Tileset& each) { return each.placement == Placement::Pivot; })),
                      {new FieldForm(tileFields(), tiles, {"cellCentreX", "cellCentreY"})}});
    panel.addSection({InspectorPanel::tr("Walking and sight"),
                      present,
                      {new FieldForm(tileFields(), tiles, {"walkable", "blocked", "groundHeight", "obstacleHeight"})}});
    panel.addSection(customProperties(present, tiles));
}

} // namespace

InspectorPanel::InspectorPanel(QWidget* parent)
    : SectionPanel(tr("Open a scene, then choose a layer, a prop or a tile to see its settings."), parent)
{
    addSection({.parts = {new SubjectChooser}});
    addSceneSections(*this);
    addLayerSections(*this, {.id = "choosePicture", .text = tr("Choose Picture…"), .run = [this] {
                                 if (const std::optional<ImageRef> picture = askForPicture(*document(), this)) {
                                     const int layerId = document()->selection().layerId;
                                     document()->edit(tr("Change picture"), [&](Scene& scene) {
                                         scene.editLayer(layerId)->image = *picture;
                                     });
                                 }
                             }});
    const CurrentDocument current = [this] { return document(); };
    addPropSections(*this, current);
    addTilesetSections(*this);
    addTileSections(*this, current);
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
