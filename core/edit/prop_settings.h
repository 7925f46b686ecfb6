#pragma once

#include "model/prop.h"

#include <functional>

namespace terrace {

/// One respect in which a prop can differ from its original in a prefab.
struct PropSetting {
    std::string key{};
    const char* label = ""; ///< Translated in the context "Fields".
    std::function<bool(const Prop&, const Prop&)> isSame{};
    std::function<void(Prop& to, const Prop& from)> copy{};
};

/// All but the custom properties, and what belongs to one prop alone: its id and its link.
const std::vector<PropSetting>& propSettings();

} // namespace terrace
