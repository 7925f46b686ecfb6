#pragma once

#include "engines/export_sink.h"
#include "model/scene.h"

#include <map>
#include <unordered_map>

namespace terrace {

/// Names the nodes of props and shapes. Work in Godot hangs on a node's path, so a name that an earlier export gave
/// stays with its thing, and is never given to another.
class GodotNames {
public:
    /// `folder` is the map's, within the export. The scene must outlive this.
    GodotNames(const Scene& scene, const ExportSink& sink, QString folder);

    const std::string& of(int propId) const { return m_names.at(propId); }
    /// Of a cell or a picture, or else as above.
    std::string of(const Thing& thing) const;
    /// What the name is made from: the thing's own, or else its class.
    std::string plainNameOf(const Prop& prop) const;
    void write(ExportSink& sink) const;

private:
    struct Owner {
        int propId = 0;
        std::string plainName{};
    };

    void readList(const QString& path);
    void readScene(const QString& path);

    const Scene& m_scene;
    QString m_folder;
    std::map<std::string, Owner> m_owners; ///< By the node's path, also of things that are gone.
    std::unordered_map<int, std::string> m_names;
};

} // namespace terrace
