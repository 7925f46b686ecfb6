#include "solids/solid_forms.h"

#include "draw/stage.h"
#include "edit/solids.h"
#include "model/fields.h"
#include "solids/solid_editor.h"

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

/// Makes a field of the box stretch the parts of the solids that have any.
BoundField stretchingParts(BoundField field, SolidMeasure measure, const std::function<Document*()>& current)
{
    const auto committed = std::make_shared<std::shared_ptr<const Stage>>();
    field.write = [=, write = field.write](Scene& scene, const Selection& selection, const FieldValue& value) {
        if (!current()->hasDraft() || !*committed)
            *committed = current()->stage();
        const Looks& looks = (*committed)->looks();
        const auto* size = std::get_if<double>(&value);
        Selection boxes = selection;
        for (const SolidOwner owner : selectedSolidOwners(*current())) {
            if (!size || solidOf(scene, looks, owner).parts.empty())
                continue;
            setSolidMeasure(scene, looks, std::span(&owner, 1), measure, {Vec2(*size), *size});
            std::erase(boxes.propIds, owner.propId);
            std::erase(boxes.tileIds, owner.tile.tileId());
        }
        write(scene, boxes, value);
    };
    return field;
}

template <typename Owner>
FieldForm* makeSolidForm(const Fields<Owner>& table, const Owners<Owner>& owners, SolidInForce solidInForce,
                         const std::function<Document*()>& current)
{
    using enum SolidMeasure;
    auto* form = new FieldForm;
    for (const auto& row : {std::pair{"footprintX", FootprintX}, std::pair{"footprintY", FootprintY},
                            std::pair{"solidHeight", Height}, std::pair{"pivotX", Pivot}, std::pair{"pivotY", Pivot}}) {
        const char* key = row.first;
        const BoundField field = bindField(*findField(table, key), owners);
        form->addField(row.second == Pivot ? field : stretchingParts(field, row.second, current));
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

FieldForm* makeTileSolidForm(const std::function<Document*()>& current)
{
    return makeSolidForm(tileFields(), theSelectedTiles(), solidOfSelectedTile, current);
}

FieldForm* makePropSolidForm(const std::function<Document*()>& current)
{
    return makeSolidForm(propFields(), theSelectedProps(), solidOfSelectedProp, current);
}

} // namespace terrace
