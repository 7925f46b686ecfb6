#include "edit/prop_settings.h"

#include "model/fields.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace terrace {
namespace {

/// Places are tidied when they are stored, and change a little on their way through pixels.
constexpr double samePlaceWithin = 0.01;

const Markup* textStyleOf(const Prop& prop)
{
    const auto found = std::ranges::find(prop.extras->children, std::string_view("text"), &Markup::tag);
    return found != prop.extras->children.end() ? &*found : nullptr;
}

PropSetting textStyleSetting()
{
    const auto isSame = [](const Prop& a, const Prop& b) {
        const Markup* one = textStyleOf(a);
        const Markup* other = textStyleOf(b);
        return one && other ? *one == *other : one == other;
    };
    const auto copy = [](Prop& to, const Prop& from) {
        std::erase_if(to.extras.edit().children, [](const Markup& child) { return child.tag == "text"; });
        if (const Markup* style = textStyleOf(from))
            to.extras.edit().children.push_back(*style);
    };
    return {"style", translatable("Fields", "Text style"), isSame, copy};
}

std::vector<PropSetting> makePropSettings()
{
    std::vector<PropSetting> settings{
        {"picture", translatable("Fields", "Picture"),
         [](const Prop& a, const Prop& b) { return a.shape == b.shape && a.tile == b.tile; },
         [](Prop& to, const Prop& from) {
             to.shape = from.shape;
             to.tile = from.tile;
         }},
        {"position", translatable("Fields", "Position"),
         [](const Prop& a, const Prop& b) { return lengthOf(a.position - b.position) < samePlaceWithin; },
         [](Prop& to, const Prop& from) { to.position = from.position; }},
        {"elevation", translatable("Fields", "Elevation"),
         [](const Prop& a, const Prop& b) { return std::abs(a.elevation - b.elevation) < samePlaceWithin; },
         [](Prop& to, const Prop& from) { to.elevation = from.elevation; }},
        {"points", translatable("Fields", "Outline"), [](const Prop& a, const Prop& b) { return a.points == b.points; },
         [](Prop& to, const Prop& from) { to.points = from.points; }},
        textStyleSetting(),
    };
    // Whether a prop sorts by its solid follows from the layer that it is put on.
    constexpr auto others = std::to_array<std::string_view>(
        {"shape", "x", "y", "elevation", "sortsBySolid", "prefab", "prefabCopy", "prefabMember"});
    for (const Field<Prop>& field : propFields()) {
        if (std::ranges::count(others, field.key) == 0) {
            settings.push_back({field.key, field.label,
                                [&field](const Prop& a, const Prop& b) { return field.get(a) == field.get(b); },
                                [&field](Prop& to, const Prop& from) { field.set(to, field.get(from)); }});
        }
    }
    return settings;
}

} // namespace

const std::vector<PropSetting>& propSettings()
{
    static const std::vector<PropSetting> settings = makePropSettings();
    return settings;
}

} // namespace terrace
