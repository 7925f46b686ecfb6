#pragma once

#include "model/shared.h"

#include <string>
#include <vector>

namespace terrace {

/// A user's own typed value. Its types are Tiled's, and one that Terrace doesn't know is kept as it came.
struct Property {
    std::string name{};
    std::string type = "string"; ///< string, int, float, bool, color, file, object, class or list.
    std::string customType{}; ///< The name of the user's class or enum.
    std::string value{}; ///< As TMX spells it; a file is an absolute path.
    std::vector<Property> members{}; ///< Of a class, or the nameless items of a list.

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

struct Attribute {
    enum class Kind { Text, Number, Flag, Json };

    std::string name{};
    std::string value{};
    Kind kind = Kind::Text;

    bool operator==(const Attribute&) const = default;
};

/// A piece of a Tiled file, in the shape of its XML.
struct Markup {
    std::string tag{};
    std::vector<Attribute> attributes{};
    std::vector<Markup> children{};
    std::string text{};

    bool operator==(const Markup&) const = default;
};

/// What a Tiled file says about a thing that Terrace has no use for. It is kept to be written back.
using Extras = Shared<Markup>;

} // namespace terrace
