#include "analysis/checks/checks.h"
#include "analysis/checks/placed_values.h"
#include "model/references.h"
#include "model/value_text.h"

#include <cmath>

namespace terrace {
namespace {

constexpr ProblemKind valueOutOfRange{
    .key = "value-out-of-range",
    .heading = translatable("ProblemReport", "Values out of range (%1)"),
    .describe = [](const Scene&, const Problem& problem) { return problem.words.back(); },
};

constexpr FixKind changeValue{
    .key = "set-value",
    .name = translatable("ProblemReport", "Correct Value"),
    .describe = [](const Scene&, const Fix& fix) -> Words {
        return {fix.text.empty() ? translatable("ProblemReport", "Clear the value.")
                                 : translatable("ProblemReport", "Set it to %1."),
                {verbatim(fix.text)}};
    },
    .apply = applyNewValue,
};

struct ValueFault {
    const char* text; ///< `%1` is the value's name, `%2` the value, and `%3` is `limit`.
    std::string limit;
    std::string mended;
};

std::optional<ValueFault> faultOfNumber(const Value& value)
{
    const std::optional<double> number = numberIn(value.property);
    if (!number || !value.field)
        return std::nullopt;
    const bool isWhole = value.kind == ValueKind::Whole;
    if (const auto least = value.field->minimum; least && *number < *least)
        return ValueFault{translatable("ProblemReport", "%1 is %2, but must be at least %3."), spelledNumber(*least),
                          spelledNumber(isWhole ? std::ceil(*least) : *least)};
    if (const auto most = value.field->maximum; most && *number > *most)
        return ValueFault{translatable("ProblemReport", "%1 is %2, but must be at most %3."), spelledNumber(*most),
                          spelledNumber(isWhole ? std::floor(*most) : *most)};
    return std::nullopt;
}

std::optional<ValueFault> faultOfChoice(const TypeBook& book, const Value& value)
{
    const EnumType* type = book.enumType(value.property.customType);
    if (!type || chosenValues(*type, value.property.value))
        return std::nullopt;
    const std::string preset = value.field ? value.field->preset.value : std::string();
    const bool presetServes = !preset.empty() && chosenValues(*type, preset);
    return ValueFault{translatable("ProblemReport", "%1 is “%2”, which is no value of %3."), type->name,
                      presetServes ? preset : blankValue(book, ValueKind::Enum, type->name).value};
}

std::optional<ValueFault> faultOfCells(const Grid& grid, const Value& value)
{
    std::optional<std::vector<Cell>> cells = routeIn(value.property);
    if (!cells || (value.kind == ValueKind::Cell && cells->size() > 1))
        return ValueFault{
            translatable("ProblemReport", "%1 is “%2”, which is not the kind of value that its field takes."), {}, {}};
    if (std::ranges::all_of(*cells, [&](Cell cell) { return grid.contains(cell); }))
        return std::nullopt;
    for (Cell& cell : *cells)
        cell = {std::max(0, std::min(cell.x, grid.columns - 1)), std::max(0, std::min(cell.y, grid.rows - 1))};
    return ValueFault{translatable("ProblemReport", "%1 is %2, which leaves the map."), {}, routeValue(*cells).value};
}

std::optional<ValueFault> faultOfValue(const Scene& scene, const Value& value)
{
    if (const ValueKind wanted = kindWanted(value); wanted != value.kind) {
        const std::string& preset = value.field->preset.value;
        const bool presetServes = !preset.empty() && wanted == value.field->kind && preset != value.property.value;
        return ValueFault{
            translatable("ProblemReport", "%1 is “%2”, which is not the kind of value that its field takes."),
            {},
            presetServes ? preset : blankValue(*scene.types, wanted, value.field->typeName).value};
    }
    switch (value.kind) {
    case ValueKind::Whole:
    case ValueKind::Number:
    case ValueKind::Radius:
        return faultOfNumber(value);
    case ValueKind::Enum:
        return faultOfChoice(*scene.types, value);
    case ValueKind::Cell:
    case ValueKind::Route:
        return faultOfCells(scene.grid, value);
    default:
        return std::nullopt;
    }
}

} // namespace

void checkValueRanges(const Survey& survey, std::vector<Problem>& problems)
{
    const Scene& scene = survey.stage.scene();
    if (scene.types->isEmpty())
        return;
    inspectValues(scene, [&](const Value& value, const ValuePlace& place) {
        const std::optional<ValueFault> fault = faultOfValue(scene, value);
        if (!fault)
            return false;
        Problem& problem = problems.emplace_back(problemWithValue(valueOutOfRange, survey.stage, place));
        problem.words.push_back(
            {fault->text, {problem.words.front(), verbatim(value.property.value), verbatim(fault->limit)}});
        problem.fix = {.kind = &changeValue, .propId = place.propId, .place = place, .text = fault->mended};
        return true;
    });
}

} // namespace terrace
