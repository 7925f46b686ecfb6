#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <string>

namespace terrace {

/// The text of a Tiled template for the place `to`, which may be where it is, with `change` made to each path in it;
/// nothing if the file would be the same. Throws FileError.
std::optional<std::string> templateWithPaths(const QString& from, const QString& to,
                                             const std::function<void(std::string&)>& change);

} // namespace terrace
