#include "play/actor_section.h"

#include "forms/sections.h"
#include "model/fields.h"

namespace terrace {
namespace {

template <typename Named>
std::vector<std::string> namesOf(const std::vector<Named>& all)
{
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &Named::name);
    return names;
}

/// That of the first selected prop; null if it is no actor.
const Character* chosenCharacter(const Document& document)
{
    const std::vector<const Prop*> props = theSelectedProps().find(document.scene(), document.selection());
    return props.empty() ? nullptr : document.scene().character(props.front()->actor.character);
}

} // namespace

void addActorSection(SectionPanel& panel)
{
    const Owners<Prop> props = theSelectedProps();
    const Condition mayAct =
        whenAll(props, [](const Prop& prop) { return prop.shape == PropShape::Point || !prop.points.empty(); });
    auto* actor = new FieldForm;
    actor->addNameField(bindField(*findField(propFields(), "character"), props), SectionPanel::tr("Nobody"),
                        [](const Document& document) { return namesOf(*document.scene().characters); });
    actor->addNameField(bindField(*findField(propFields(), "clip"), props), SectionPanel::tr("Walk or idle"),
                        [](const Document& document) { return namesOf(chosenCharacter(document)->clips); });
    for (const char* key : {"actorRole", "direction", "pace", "speed", "sightRadius", "movement"})
        actor->addField(bindField(*findField(propFields(), key), props));
    actor->showWhen({"clip"}, chosenCharacter);
    actor->showWhen({"actorRole", "speed", "sightRadius", "movement"},
                    whenAll(props, [](const Prop& prop) { return !prop.actor.character.empty(); }));
    actor->showWhen({"direction", "pace"}, whenAll(props, [](const Prop& prop) {
                        return !prop.actor.character.empty() && prop.points.empty();
                    }));
    panel.addSection({SectionPanel::tr("Actor"),
                      inspecting(Subject::Props,
                                 [=](const Document& document) {
                                     return !document.scene().characters->empty() && mayAct(document);
                                 }),
                      {actor}});
}

} // namespace terrace
