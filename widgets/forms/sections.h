#pragma once

#include "forms/properties_form.h"
#include "forms/section_panel.h"
#include "model/values.h"

namespace terrace {

using Subject = Selection::Subject;

/// Holds while that was chosen last, and `also` holds if it is set.
Condition inspecting(Subject subject, const Condition& also = {});
/// The same for tiles, unless their tileset is missing.
Condition inspectingTiles();

/// Holds while there are owners and all of them pass the test.
template <typename Owner, typename Test>
Condition whenAll(const Owners<Owner>& owners, Test test)
{
    return [=](const Document& document) {
        const std::vector<const Owner*> found = owners.find(document.scene(), document.selection());
        return !found.empty() && std::ranges::all_of(found, [&](const Owner* owner) { return test(*owner); });
    };
}

/// The names of the fields that all the owners have from their types.
template <typename Owner>
std::set<std::string> commonFieldNames(const Scene& scene, const std::vector<const Owner*>& owners)
{
    std::set<std::string> common;
    for (const Owner* owner : owners) {
        Values values;
        if constexpr (std::is_same_v<Owner, Scene>)
            values = valuesOf(scene);
        else
            values = valuesOf(scene, *owner);
        std::set<std::string> kept;
        for (const Value& value : values) {
            if (value.field && (owner == owners.front() || common.contains(value.property.name)))
                kept.insert(value.property.name);
        }
        common = std::move(kept);
        if (common.empty())
            break;
    }
    return common;
}

template <typename Owner>
Section customProperties(Condition applies, const Owners<Owner>& owners)
{
    const auto fieldNames = [owners](const Scene& scene, const Selection& selection) {
        return commonFieldNames(scene, owners.find(scene, selection));
    };
    return {SectionPanel::tr("Custom properties"),
            std::move(applies),
            {new PropertiesForm(membersOf(owners, &Owner::properties), fieldNames)}};
}

} // namespace terrace
