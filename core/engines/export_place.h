#pragma once

#include <QString>

#include <functional>
#include <string>

namespace terrace {

/// How an export names its map, other maps and the files that properties name.
struct ExportPlace {
    QString name = "scene"; ///< Of the map itself.
    QString root{}; ///< Files are given from this folder; with none, by their names alone.
    /// By absolute path. It may be empty; a map is then named as its file is, without the ending.
    std::function<QString(const QString&)> mapNames{};
    bool hasOwnFolder = false; ///< It is one of several maps, which share what is at the top of the export.

    /// These are empty or end in a slash: the way from the top of the export to the map's files, and back.
    QString down() const { return hasOwnFolder ? name + '/' : QString(); }
    QString up() const { return QString("../").repeated(down().count('/')); }

    std::string nameOfMap(const std::string& path) const;
    std::string pathOfFile(const std::string& path) const;
};

} // namespace terrace
