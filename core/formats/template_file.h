#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "edit/type_renames.h"

namespace terrace {

/// The text of a Tiled template for the place `to`, which may be where it is, with `change` made to each path in it;
/// nothing if the file would be the same. Throws FileError.
std::optional<std::string> templateWithPaths(const QString& from, const QString& to,
                                             const std::function<void(std::string&)>& change);

/// The same with the names of types, fields and values changed.
std::optional<std::string> templateWithRenames(const QString& path, std::span<const TypeRename> renames);

} // namespace terrace
