#include "solids/solid_sections.h"

#include "forms/action_bar.h"
#include "forms/sections.h"
#include "model/fields.h"
#include "solids/solid_dialog.h"
#include "solids/solid_editor.h"
#include "solids/solid_forms.h"

namespace terrace {
namespace {

ActionBar* makeEditSolidBar(const CurrentDocument& current, QWidget& panel)
{
    return new ActionBar({SolidDialog::action(current, &panel)}, ActionBar::Look::Words);
}

ActionBar* makeGuessAgainBar(const CurrentDocument& current)
{
    const ActionRow row{
        .id = "guessAgain",
        .text = SectionPanel::tr("Guess Again"),
        .help = SectionPanel::tr("Forgets the solid that was set: a tile follows its art again, and a prop its tile."),
        .run = [=] {
            const std::vector<SolidOwner> owners = selectedSolidOwners(*current());
            current()->edit(SectionPanel::tr("Guess solid again"),
                            [&](Scene& scene) { guessSolidsAgain(scene, owners); });
        }};
    return new ActionBar({row}, ActionBar::Look::Words);
}

} // namespace

void addPropSolidSection(SectionPanel& panel, const CurrentDocument& current)
{
    const Owners<Prop> props = theSelectedProps();
    const Condition sprites = whenAll(props, [](const Prop& prop) { return prop.shape == PropShape::Tile; });
    auto* exceptions = new FieldForm(propFields(), props, {"depthOffset", "sortsBySolid"});
    exceptions->showWhen({"sortsBySolid"},
                         whenAll(theCurrentLayer(), [](const Layer& each) { return each.keepsPicture; }));
    panel.addSection({SectionPanel::tr("Solid"),
                      inspecting(Subject::Props, sprites),
                      {makeEditSolidBar(current, panel), new SolidEditor, makeGuessAgainBar(current),
                       makePropSolidForm(current), exceptions}});
}

void addTileSolidSection(SectionPanel& panel, const CurrentDocument& current)
{
    panel.addSection(
        {SectionPanel::tr("Solid"),
         inspectingTiles(),
         {makeEditSolidBar(current, panel), new SolidEditor, makeGuessAgainBar(current), makeTileSolidForm(current)}});
}

} // namespace terrace
