#pragma once

#include "art/art_library.h"
#include "formats/syntax/fault.h"
#include "model/sheet_resize.h"

#include <set>

namespace terrace::files {

/// Joins a scene that is being read to the files that it refers to: shared tilesets, templates and pictures.
/// Those that can't be read become warnings.
class Linker {
public:
    /// `path` is the scene's own file.
    Linker(Scene& scene, QString path, const ArtLibrary& art, std::vector<FileNote>& warnings);

    /// Returns its id, which is a new one if it has none. Of a tileset with a `sourcePath`, only `columns`,
    /// `tileCount` and `extras` are needed: what the scene remembers of it.
    int addTileset(Tileset tileset, Place place);
    /// Reads each template once. The reference is good until the next call.
    const Prop& templateAt(const std::string& path);
    /// For a scene that remembers its templates: brings them and their props up to date with their files.
    void refreshTemplates();
    /// Call it once all layers are there. Moves cells along with sheets that changed their width.
    void finish();

    void warn(Place place, const QString& cause);

private:
    /// How many columns a sheet's tile ids count: in the scene's file, and in the tileset's own.
    struct Numbering {
        int inScene = 0;
        int inTileset = 0;
    };

    Tileset openShared(Tileset reference);
    PropTemplate openTemplate(const std::string& path);
    void noteMissing(const ImageRef& image);

    Scene& m_scene;
    QString m_path;
    const ArtLibrary& m_art;
    std::vector<FileNote>& m_warnings;
    std::map<int, Numbering> m_numberings; ///< By tileset id.
    std::set<std::string> m_missingPictures;
};

/// Fails for a fixed map with more cells than a layer may have.
void checkSize(const Grid& grid, Place place);

/// Notes the real sizes of a tileset's pictures, and returns the number of columns that its ids counted before.
int fitToArt(Tileset& tileset, const ArtLibrary& art);

} // namespace terrace::files
