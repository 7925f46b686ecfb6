#pragma once

#include "model/property.h"

#include <QDir>

#include <functional>
#include <unordered_map>

namespace terrace::files {

/// Turns the paths in one file into absolute ones, and back. Empty paths and addresses pass unchanged.
class Paths {
public:
    explicit Paths(const QString& file);

    std::string absolute(const std::string& stored) const;
    /// For a file that we must open: also forgives the backslashes and letter case of a map made on Windows.
    std::string locate(const std::string& stored) const;
    std::string relative(const std::string& path) const;

    /// The same for the paths that Tiled is known to keep in markup.
    void makeAbsolute(Markup& markup) const;
    void makeRelative(Markup& markup) const;

private:
    QDir m_folder;
    mutable std::unordered_map<std::string, std::string> m_located;
};

/// Whether the path names a file inside the program, such as a sample's art.
bool isBuiltIn(std::string_view path);

} // namespace terrace::files
