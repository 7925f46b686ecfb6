#include "panels/solid_forms.h"

#include "draw/stage.h"
#include "edit/solids.h"
#include "model/fields.h"

namespace terrace {
namespace {

/// Gives nothing where the selected things have no one solid.
using SolidInForce = std::optional<ArtSolid> (*)(const Document&);

std::optional<ArtSolid> solidOfSelectedTile(const Document& document)
{
    const Selection& selection = document.selection();
    if (selection.tileIds.size() != 1)
        return std::nullopt;
    return solidOf(document.scene(), document.stage()->looks(),
                   {TileRef::of(selection.tilesetId, selection.tileIds.front())});
}

std::optional<ArtSolid> solidOfSelectedProp(const Document& document)
{
    const Scene& scene = document.scene();
    const std::vector<int>& propIds = document.selection().propIds;
    const Prop* prop = propIds.size() == 1 ? scene.prop(propIds.front()) : nullptr;
    if (!prop || !prop->tile)
        return std::nullopt;
    return solidOf(scene, document.stage()->looks(), {prop->tile, prop->id});
}

template <typename Owner>
FieldForm* makeSolidForm(const Fields<Owner>& table, const Owners<Owner>& owners, SolidInForce solidInForce)
{
    const auto keys = {"footprintX", "footprintY", "solidHeight", "pivotX", "pivotY"};
    auto* form = new FieldForm(table, owners, keys);
    for (const char* key : keys) {
        form->setAutomatic(key, [=](const Document& document) {
            const std::optional<ArtSolid> solid = solidInForce(document);
            if (!solid)
                return FieldValue();
            const SolidSpec stated{solid->footprint.x, solid->footprint.y, solid->height, solid->pivot.x,
                                   solid->pivot.y};
            return findField(tileFields(), key)->get(Tile{.solid = stated});
        });
    }
    return form;
}

} // namespace

FieldForm* makeTileSolidForm()
{
    return makeSolidForm(tileFields(), theSelectedTiles(), solidOfSelectedTile);
}

FieldForm* makePropSolidForm()
{
    return makeSolidForm(propFields(), theSelectedProps(), solidOfSelectedProp);
}

} // namespace terrace
