#pragma once

#include "model/shared.h"

#include <optional>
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
    std::string map{}; ///< Of an object on another map: that map's absolute path.

    bool operator==(const Property&) const = default;
};

using Properties = std::vector<Property>;

/// The way down to a property: a name at each level, or in a list the item's number from 0.
using PropertyPath = std::vector<std::string>;

/// One of Terrace's own settings that a thing has from its class. The values are spelt as a property's.
struct InheritedSetting {
    std::string property{};
    std::string given{}; ///< Once the setting differs from this, it is the thing's own.
    std::optional<std::string> guess{}; ///< What it is with no class, where that is not the setting's default.

    bool operator==(const InheritedSetting&) const = default;
};

using Inherited = Shared<std::vector<InheritedSetting>>;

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
