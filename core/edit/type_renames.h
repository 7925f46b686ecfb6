#pragma once

#include "model/scene.h"

namespace terrace {

/// A new name in a book, which the things that use the old one must follow.
struct TypeRename {
    enum class Kind { Type, Field, EnumValue }; ///< `Type` is for enums too.

    Kind kind = Kind::Type;
    std::string owner{}; ///< The type of the field, or the enum of the value.
    std::string from{};
    std::string to{};

    bool operator==(const TypeRename&) const = default;
};

/// Renames it in the book, with every field and default that uses it.
void renameInBook(TypeBook& book, const TypeRename& rename);

/// Mends the scene's things, tilesets included, and leaves its book alone. The book may be the old or the new one.
/// For several renames, call it for each in their order, and then `applyTypes`.
void renameInThings(Scene& scene, const TypeRename& rename);

/// Both, for a scene with the old book.
void applyRename(Scene& scene, const TypeRename& rename);

} // namespace terrace
