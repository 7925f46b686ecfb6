#include "model/parts_text.h"

#include "model/limits.h"

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>
#include <variant>

namespace terrace {
namespace {

constexpr auto riseKeys = std::to_array<std::string_view>({"", "+x", "-x", "+y", "-y"});

std::string shortestText(double value)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr};
}

/// Throws for a missing size or a value of the wrong type.
std::variant<SolidPart, PartsFault::Kind> partIn(const nlohmann::json& item)
{
    const auto rises = std::ranges::find(riseKeys, item.value("rises", std::string()));
    const SolidPart part{{item.value("x", 0.0), item.value("y", 0.0)},
                         {item.at("sizeX").get<double>(), item.at("sizeY").get<double>()},
                         item.value("z", 0.0),
                         item.at("height").get<double>(),
                         item.value("walkable", false),
                         static_cast<Rise>(rises - riseKeys.begin())};
    const double cells = std::max({std::abs(part.corner.x), std::abs(part.corner.y), part.size.x, part.size.y});
    const bool fits = std::min({part.size.x, part.size.y, part.height}) >= 0 && cells <= limits::footprint
        && std::max(std::abs(part.z), part.height) <= limits::pictureSide;
    if (!fits)
        return PartsFault::Kind::OutOfRange;
    if (rises == riseKeys.end())
        return PartsFault::Kind::UnknownRise;
    return part;
}

std::variant<SolidParts, PartsFault> partsIn(std::string_view text)
{
    using enum PartsFault::Kind;
    if (text.size() > std::size_t{1024} * limits::solidParts)
        return PartsFault{TooMany};
    const nlohmann::json list = nlohmann::json::parse(text, nullptr, false);
    if (!list.is_array())
        return PartsFault{list.is_discarded() ? NotJson : NotAList};
    if (std::ssize(list) > limits::solidParts)
        return PartsFault{TooMany};
    SolidParts parts;
    for (const nlohmann::json& item : list) {
        const int number = static_cast<int>(parts.size()) + 1;
        try {
            const auto part = partIn(item);
            if (const auto* fault = std::get_if<PartsFault::Kind>(&part))
                return PartsFault{*fault, number};
            parts.push_back(std::get<SolidPart>(part));
        } catch (const nlohmann::json::out_of_range&) {
            return PartsFault{MissingSize, number};
        } catch (const nlohmann::json::type_error&) {
            return PartsFault{WrongType, number};
        }
    }
    return parts;
}

} // namespace

std::string_view keyOf(Rise rises)
{
    return riseKeys.at(static_cast<std::size_t>(rises));
}

std::string partsText(const SolidParts& parts)
{
    std::string text;
    for (const SolidPart& part : parts) {
        text += std::string(text.empty() ? "" : ", ") + "{\"x\": " + shortestText(part.corner.x)
            + ", \"y\": " + shortestText(part.corner.y) + ", \"z\": " + shortestText(part.z)
            + ", \"sizeX\": " + shortestText(part.size.x) + ", \"sizeY\": " + shortestText(part.size.y)
            + ", \"height\": " + shortestText(part.height) + (part.walkable ? ", \"walkable\": true" : "");
        if (part.rises != Rise::None)
            text.append(", \"rises\": \"").append(keyOf(part.rises)).append("\"");
        text += '}';
    }
    return '[' + text + ']';
}

std::optional<SolidParts> parseParts(std::string_view text)
{
    const auto read = partsIn(text);
    const auto* parts = std::get_if<SolidParts>(&read);
    return parts ? std::optional(*parts) : std::nullopt;
}

std::optional<PartsFault> faultInParts(std::string_view text)
{
    const auto read = partsIn(text);
    const auto* fault = std::get_if<PartsFault>(&read);
    return fault ? std::optional(*fault) : std::nullopt;
}

} // namespace terrace
