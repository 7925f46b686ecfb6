#pragma once

#include "depth/parts.h"

#include <string>
#include <string_view>

/// The parts of a solid as the JSON of the property `solidParts`.
namespace terrace {

/// "+x", "-x", "+y" or "-y"; empty for a box.
std::string_view keyOf(Rise rises);

std::string partsText(const SolidParts& parts);
/// Nothing unless the text is a list of parts within the limits.
std::optional<SolidParts> parseParts(std::string_view text);

struct PartsFault {
    enum class Kind { NotJson, NotAList, TooMany, MissingSize, WrongType, OutOfRange, UnknownRise };

    Kind kind = Kind::NotJson;
    int part = 0; ///< Counted from 1; 0 for a fault of the whole text.
};

/// Why `parseParts` gives nothing; nothing if it gives parts.
std::optional<PartsFault> faultInParts(std::string_view text);

} // namespace terrace
