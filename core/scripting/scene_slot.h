#pragma once

#include "draw/stage.h"
#include "session/selection.h"

#include <QCoreApplication>
#include <QVariant>

#include <stdexcept>

namespace terrace {

/// Thrown by a native function, it becomes an error in the script. Thrown at the host's caller, it has file and line.
class ScriptError : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(ScriptError)

public:
    explicit ScriptError(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }

    QString message() const { return QString::fromUtf8(what()); }
};

/// A scene as scripts work on it: the copy of a document's, or one of their own. A layer, an object or a tileset that
/// belongs to no map has one to itself.
struct SceneSlot {
    Scene scene{};
    std::shared_ptr<ArtLibrary> art{};
    Selection selection{};
    QString path{};
    int documentNumber = 0; ///< 0 unless it stands for a document.
    bool isModified = false;
    bool isReadOnly = false;

    /// Throws if it is read-only.
    Scene& edit();
    const std::shared_ptr<const Stage>& stage();
    /// The scene as a document or a file may hold it, without cells off the map. Throws FileError past a limit.
    Scene finished() const;

    std::shared_ptr<const Stage> lastStage{};
};

using SlotPtr = std::shared_ptr<SceneSlot>;

/// One thing in a slot.
struct ThingRef {
    enum Kind { Map, LayerThing, Object, TilesetThing, TileThing, WangSet, RuleThing };

    SlotPtr slot{};
    Kind kind = Map;
    int id = 0; ///< For a tile or a Wang set, its tileset's; for a rule, its layer's.
    int inner = 0; ///< The id of a tile, or the index of a Wang set or a rule.

    /// These throw if the thing is gone.
    const Layer& layer() const;
    Layer& editLayer() const;
    const Prop& prop() const;
    Prop& editProp() const;
    const Tileset& tileset() const;
    Tileset& editTileset() const;
    const Tile& tile() const { return tileset().tile(inner); }
    Tile& editTile() const;
    const TerrainSet& terrainSet() const;
    TerrainSet& editTerrainSet() const;
    const Rule& rule() const;
    Rule& editRule() const;
};

/// Throws unless the tileset has that tile.
void checkTile(const Tileset& tileset, int tileId);
/// Throws unless `value` lies from `least` to `most`.
void checkRange(const QString& name, double value, double least, double most);

} // namespace terrace

Q_DECLARE_METATYPE(terrace::SlotPtr)
