#include "analysis/checks/checks.h"
#include "analysis/checks/placed_values.h"
#include "analysis/map_index.h"

namespace terrace {
namespace {

/// Its value is the id that is referred to, and its path the other map, if there is one.
constexpr ProblemKind danglingReference{
    .key = "dangling-reference",
    .heading = translatable("ProblemReport", "Dangling references (%1)"),
    .describe = [](const Scene&, const Problem& problem) { return problem.words.back(); },
};

constexpr FixKind clearReference{
    .key = "clear-reference",
    .name = translatable("ProblemReport", "Clear Reference"),
    .describe = [](const Scene&, const Fix&) -> Words {
        return {translatable("ProblemReport", "Clear the reference.")};
    },
    .apply = applyNewValue,
};

/// `map` is null for the scene itself.
Words whyItDangles(const Words& holder, const Reference& target, const MapIndex* map)
{
    if (!map)
        return {translatable("ProblemReport", "%1 refers to prop %2, which is not in the scene."),
                {holder, numeral(target.propId)}};
    if (map->state == MapIndex::State::Missing)
        return {translatable("ProblemReport", "%1 refers to a map that is missing: %2"),
                {holder, verbatim(target.map)}};
    if (map->state == MapIndex::State::Unreadable)
        return {translatable("ProblemReport", "%1 refers to a map that can't be read: %2"),
                {holder, verbatim(map->fault)}};
    return {translatable("ProblemReport", "%1 refers to prop %2, which is not in %3."),
            {holder, numeral(target.propId), fileName(target.map)}};
}

} // namespace

void checkReferences(const Survey& survey, std::vector<Problem>& problems)
{
    inspectValues(survey.stage.scene(), [&](const Value& value, const ValuePlace& place) {
        const Reference target = referenceIn(value.property);
        // A tile is in many maps, so an id alone means nothing on it.
        if (!target || (target.map.empty() ? bool(place.tile) : !survey.surroundings))
            return false;
        const auto map = target.map.empty() ? nullptr : survey.surroundings->map(target.map);
        if (map ? map->thing(target.propId) != nullptr : bool(survey.stage.prop(target.propId)))
            return false;
        Problem& problem = problems.emplace_back(problemWithValue(danglingReference, survey.stage, place));
        problem.words.push_back(whyItDangles(problem.words.front(), target, map.get()));
        problem.values = {target.propId};
        problem.path = target.map;
        // The thing may well be there once its map is mended.
        if (!map || map->state == MapIndex::State::Read)
            problem.fix = {.kind = &clearReference, .propId = place.propId, .place = place, .text = "0"};
        else if (map->state == MapIndex::State::Missing)
            problem.fix = {.kind = &locateFile, .propId = place.propId, .oldPath = target.map};
        return true;
    });
}

} // namespace terrace
