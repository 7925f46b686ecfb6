#pragma once

#include "engines/godot/host_project.h"

namespace terrace {

/// The variable that holds a field in GDScript. One that would hide a member of a node ends in an underscore.
std::string godotVariable(const std::string& field, bool isOfOurScript);
/// Whether it is or holds a reference or a route, which become nodes when the level is loaded.
bool needsNodes(const Value& value);
/// As both GDScript and a scene file spell it. What `needsNodes` is null.
std::string godotValue(const Value& value, const GodotHost& host);

/// The script of each type, by the type's name, from the top of the export.
std::map<std::string, std::string> godotScriptPaths(const TypeBook& book);
QByteArray godotScript(const TypeBook& book, const ThingType& type, const GodotHost& host);

} // namespace terrace
