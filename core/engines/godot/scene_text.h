#pragma once

#include "engines/export_sink.h"
#include "engines/json_values.h"

#include <map>
#include <span>
#include <unordered_map>

namespace terrace {

/// Spells a `.tscn` or `.tres` file for Godot 3 or 4.
class GodotSceneText {
public:
    /// A property of a node or a resource, with its value as Godot spells it.
    using Values = std::vector<std::pair<std::string, std::string>>;

    struct Node {
        std::string parent{}; ///< Empty for the root.
        std::string name{};
        std::string type{}; ///< Empty for an instance.
        Values values{};
        Json metadata{}; ///< Each member becomes an entry.
        std::string instance{}; ///< What `file` gave for its scene.
        std::string group{};
        int uniqueId = 0; ///< By this, Godot 4.6 follows a node that is renamed.
    };

    /// A file lists its resources before its nodes, so `build` is run twice, and must do the same both times.
    /// `top` leads from the file's folder to the one that paths are given from.
    static FileMaker scene(int major, std::string top, std::function<void(GodotSceneText&)> build);
    /// For Godot 4. `build` gives the values of the resource itself.
    static QByteArray resourceFile(const std::string& type, const std::function<Values(GodotSceneText&)>& build);

    bool isGodot4() const { return m_major >= 4; }
    /// One of two spellings.
    std::string either(const char* inGodot3, const char* inGodot4) const { return isGodot4() ? inGodot4 : inGodot3; }

    /// These return the value that refers to the resource. A file is listed once.
    std::string file(const std::string& type, const std::string& path);
    std::string resource(const std::string& type, const Values& values);
    /// All that ask for the same values get the same resource.
    std::string sharedResource(const std::string& type, const Values& values);

    /// Returns the node's path; the root's is ".". The name is made one that Godot allows and that no sibling has.
    std::string node(const Node& node);
    /// Adds to the node before, for what is too long to hold. `make` is only run once.
    void stream(const FileMaker& make);

    static std::string allowedName(const std::string& wanted);
    static std::string quoted(const std::string& text) { return files::writeJson(toJson(text)); }
    static std::string number(double value);
    static std::string vector(Vec2 value, const char* type = "Vector2");
    static std::string rect(const Rect& value);
    /// Each is measured from `origin`.
    std::string points(std::span<const Vec2> values, Vec2 origin = {0, 0}) const;

private:
    GodotSceneText(int major, std::string top, const ByteSink* write);
    std::string reference(const char* kind, int id) const;

    int m_major;
    std::string m_top;
    const ByteSink* m_write; ///< Takes the nodes; null while the resources are collected.
    std::map<std::string, int> m_fileIds;
    std::map<std::pair<std::string, Values>, std::string> m_shared;
    int m_resourceCount = 0;
    std::unordered_map<std::string, int> m_uses; ///< Of each path.
    std::string m_files;
    std::string m_resources;
};

} // namespace terrace
