#include "analysis/checks/checks.h"
#include "analysis/map_index.h"
#include "edit/props.h"

#include <array>
#include <map>

namespace terrace {
namespace {

/// Its things are the one too many and then the first, unless that is on another map, which its path then names.
constexpr ProblemKind secondOfOnlyOne{
    .key = "only-one",
    .heading = translatable("ProblemReport", "More than the only one (%1)"),
    .describe = [](const Scene& scene, const Problem& problem) -> Words {
        const std::vector<Words> names = namesOf(scene, problem);
        if (problem.path.empty())
            return {translatable("ProblemReport", "There may be only one %1, but %2 is another besides %3."),
                    {problem.words.front(), names[0], names[1]}};
        return {translatable("ProblemReport", "The project may have only one %1, but besides %2 there is one in %3."),
                {problem.words.front(), names[0], fileName(problem.path)}};
    },
};

constexpr FixKind deleteThing{
    .key = "delete-thing",
    .name = translatable("ProblemReport", "Delete It"),
    .describe = [](const Scene& scene, const Fix& fix) -> Words {
        return {translatable("ProblemReport", "Delete %1."), {nameOf(scene, {.propId = fix.propId})}};
    },
    .apply = [](Scene& scene, const Stage&, const Fix& fix) { removeProps(scene, std::array{fix.propId}); },
};

/// Empty if no other map has a thing of that class.
std::string otherMapWith(const std::string& className, const Surroundings& surroundings)
{
    for (const std::string& path : surroundings.otherMaps()) {
        if (std::ranges::count(surroundings.map(path)->things, className, &MapIndex::Entry::className) > 0)
            return path;
    }
    return {};
}

} // namespace

void checkOnlyOnes(const Survey& survey, std::vector<Problem>& problems)
{
    const Scene& scene = survey.stage.scene();
    std::map<const ThingType*, Thing> firsts;
    const auto add = [&](const ThingType& type, std::vector<Thing> things, std::string path) {
        const int id = things.front().propId;
        problems.push_back({.kind = &secondOfOnlyOne,
                            .things = std::move(things),
                            .place = survey.stage.prop(id).bounds().grown(1),
                            .path = std::move(path),
                            .fix = {&deleteThing, id},
                            .words = {verbatim(type.name)}});
    };
    for (const Layer& layer : scene.layers) {
        layer.props.forEach([&](const Prop& prop) {
            const ThingType* type = typeOf(scene, prop);
            if (!type || type->onlyOne == OnlyOne::No)
                return;
            const Thing thing{layer.id, prop.id};
            if (const auto [first, isNew] = firsts.try_emplace(type, thing); !isNew)
                add(*type, {thing, first->second}, {});
        });
    }
    // Maps have no order, so each of them is told of the other.
    for (const auto& [type, first] : firsts) {
        if (type->onlyOne != OnlyOne::InProject || !survey.surroundings)
            continue;
        if (std::string other = otherMapWith(type->name, *survey.surroundings); !other.empty())
            add(*type, {first}, std::move(other));
    }
}

} // namespace terrace
