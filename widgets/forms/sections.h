#pragma once

#include "forms/properties_form.h"
#include "forms/section_panel.h"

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

template <typename Owner>
Section customProperties(Condition applies, const Owners<Owner>& owners)
{
    return {SectionPanel::tr("Custom properties"),
            std::move(applies),
            {new PropertiesForm(membersOf(owners, &Owner::properties))}};
}

} // namespace terrace
