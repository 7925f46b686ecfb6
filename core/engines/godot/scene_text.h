#pragma once

#include "engines/json_values.h"

#include <map>
#include <unordered_map>

namespace terrace {

/// Spells a `.tscn` file for Godot 3 or 4.
class GodotSceneText {
public:
    /// A property of a node or a resource, with its value as Godot spells it.
    using Values = std::vector<std::pair<std::string, std::string>>;

    explicit GodotSceneText(int major);

    bool isGodot4() const { return m_major >= 4; }
    /// One of two spellings.
    std::string either(const char* inGodot3, const char* inGodot4) const { return isGodot4() ? inGodot4 : inGodot3; }

    /// These return the value that refers to the resource. A file is listed once.
    std::string file(const std::string& type, const std::string& path);
    std::string resource(const std::string& type, const Values& values);
    /// All that ask for the same values get the same resource.
    std::string sharedResource(const std::string& type, const Values& values);

    /// Returns the node's path. The name is made one that Godot allows and that no sibling has. The root's parent is
    /// empty, and its path is ".". Each member of `metadata` becomes an entry.
    std::string node(const std::string& parent, const std::string& name, const std::string& type,
                     const Values& values = {}, const Json& metadata = {});

    std::string text() const;

    static std::string number(double value);
    static std::string vector(Vec2 value, const char* type = "Vector2");
    static std::string rect(const Rect& value);
    std::string points(std::span<const Vec2> values) const;

private:
    std::string reference(const char* kind, int id) const;

    int m_major;
    std::map<std::string, int> m_fileIds;
    std::map<std::pair<std::string, Values>, std::string> m_shared;
    int m_resourceCount = 0;
    std::unordered_map<std::string, int> m_uses; ///< Of each path.
    std::string m_files;
    std::string m_resources;
    std::string m_nodes;
};

} // namespace terrace
