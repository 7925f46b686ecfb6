#include "model/parts_text.h"

#include "model/limits.h"

#include <nlohmann/json.hpp>

#include <array>
#include <charconv>

namespace terrace {
namespace {

constexpr auto riseKeys = std::to_array<std::string_view>({"", "+x", "-x", "+y", "-y"});

std::string shortestText(double value)
{
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0).ptr};
}

/// Throws for a missing size or a value of the wrong type.
std::optional<SolidPart> partIn(const nlohmann::json& item)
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
    return fits && rises != riseKeys.end() ? std::optional(part) : std::nullopt;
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
    constexpr std::size_t longestText = std::size_t{1024} * limits::solidParts;
    try {
        const nlohmann::json list = text.size() <= longestText ? nlohmann::json::parse(text) : nlohmann::json();
        if (!list.is_array() || std::ssize(list) > limits::solidParts)
            return std::nullopt;
        SolidParts parts;
        for (const nlohmann::json& item : list) {
            const std::optional<SolidPart> part = partIn(item);
            if (!part)
                return std::nullopt;
            parts.push_back(*part);
        }
        return parts;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

} // namespace terrace
