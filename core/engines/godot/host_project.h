#pragma once

#include "engines/bundle.h"
#include "engines/export_sink.h"
#include "model/values.h"

#include <QStringList>

namespace terrace {

/// The Godot project that an export goes into, and the scenes of its own that things name.
class GodotHost {
public:
    /// The arguments must outlive it.
    GodotHost(const Bundle& bundle, const ExportSink& sink, QStringList& warnings);

    /// The project is the game's, and not one that the export makes.
    bool isForeign() const { return m_isForeign; }
    /// `res://…` for a file in the project, and else as the bundle gives it.
    std::string pathOf(const std::string& file) const;
    /// The game's own scene that stands in for a thing; empty if there is none.
    const std::string& sceneOf(int propId) const;
    const std::string& sceneOf(TileRef tile) const;
    bool replaces(const BundleSprite& sprite) const
    {
        return !(sprite.thing.propId ? sceneOf(sprite.thing.propId) : sceneOf(sprite.tile)).empty();
    }
    bool replacesTiles() const { return !m_ofTiles.empty(); }

private:
    void findScenes();
    std::string sceneIn(const Values& values);

    const Bundle& m_bundle;
    QStringList& m_warnings;
    QString m_root;
    bool m_isForeign = false;
    std::map<std::string, std::string> m_checked; ///< By the value of `scene`.
    std::map<int, std::string> m_ofProps;
    std::map<TileRef, std::string> m_ofTiles;
};

} // namespace terrace
