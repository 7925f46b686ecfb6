#pragma once

#include "session/selection.h"

namespace terrace {

/// Says which things a form edits.
template <typename Owner>
struct Owners {
    std::function<std::vector<const Owner*>(const Scene&, const Selection&)> find;
    /// Calls the function on each of them.
    std::function<void(Scene&, const Selection&, const std::function<void(Owner&)>&)> edit;
};

Owners<Scene> theScene();
Owners<DepthSettings> theDepthSettings();
Owners<Layer> theCurrentLayer();
Owners<Layer> theLayerWithId(int layerId);
Owners<Prop> theSelectedProps();
/// A sheet whose frames change is cut again.
Owners<Tileset> theCurrentTileset();
Owners<Tile> theSelectedTiles();

/// One member of each owner, such as its properties.
template <typename Owner, typename Member>
Owners<Member> membersOf(const Owners<Owner>& owners, Member Owner::*member)
{
    return {[=](const Scene& scene, const Selection& selection) {
                std::vector<const Member*> members;
                for (const Owner* owner : owners.find(scene, selection))
                    members.push_back(&(owner->*member));
                return members;
            },
            [=](Scene& scene, const Selection& selection, const std::function<void(Member&)>& change) {
                owners.edit(scene, selection, [&](Owner& owner) { change(owner.*member); });
            }};
}

} // namespace terrace
