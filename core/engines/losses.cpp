#include "engines/losses.h"

#include <QCoreApplication>

#include <functional>
#include <set>
#include <utility>

namespace terrace {

namespace {

bool namesAFile(const Properties& properties)
{
    return std::ranges::any_of(properties, [](const Property& property) {
        return (property.type == "file" && !property.value.empty()) || namesAFile(property.members);
    });
}

bool isDescribed(const auto& thing)
{
    return !thing.className.empty() || !thing.properties.empty();
}

class LossFinder {
public:
    LossFinder(const Bundle& bundle, const ExportAbilities& target)
        : m_bundle(bundle)
        , m_scene(bundle.scene())
        , m_target(target)
    {
        for (const BundleSprite& piece : bundle.pieces)
            m_sortedLayers.insert(piece.thing.layerId);
        std::set<TileRef> used;
        TileRef last;
        const auto use = [&](TileRef tile) {
            if (tile && std::exchange(last, tile.plain()) != tile.plain())
                used.insert(tile.plain());
        };
        for (const Layer& layer : m_scene.layers) {
            layer.tiles.forEach([&](Cell, TileRef tile) { use(tile); });
            layer.props.forEach([&](const Prop& prop) { use(prop.tile); });
        }
        m_usedTiles.assign(used.begin(), used.end());
    }

    QStringList find()
    {
        findInLayers();
        findInData();
        if (!m_target.keepsData)
            findInBakedMap();
        findInRuntime();
        return m_losses;
    }

private:
    bool drawsBlendMode(BlendMode mode) const
    {
        return mode == BlendMode::Normal || !m_target.blendModes || std::ranges::count(*m_target.blendModes, mode) > 0;
    }

    bool anyUsedTile(const std::function<bool(const Tile&)>& test) const
    {
        return std::ranges::any_of(m_usedTiles, [&](TileRef tile) { return test(m_scene.tile(tile)); });
    }

    void addIf(bool isLost, const QString& loss)
    {
        if (isLost)
            m_losses << loss;
    }

    /// `loss` takes the names of the layers for which `isLost` holds.
    void addForLayers(const QString& loss, const std::function<bool(const Layer&, const LayerState&)>& isLost)
    {
        QStringList names;
        for (const StagedLayer& staged : m_bundle.stage.layers()) {
            const Layer& layer = *staged.layer;
            if (isLost(layer, staged.state))
                names << QString::fromStdString(layer.name.empty() ? '#' + std::to_string(layer.id)
                                                                   : "“" + layer.name + "”");
        }
        if (!names.isEmpty())
            m_losses << loss.arg(names.join(", "));
    }

    bool scrolls(const Layer& layer) const
    {
        if (m_target.parallax == ExportAbilities::Parallax::FlatLayers)
            return !m_sortedLayers.contains(layer.id);
        return m_target.parallax == ExportAbilities::Parallax::AllLayers;
    }

    void findInLayers()
    {
        addForLayers(
            QCoreApplication::translate("Export", "this target can't draw the blend mode of %1, and uses Normal"),
            [&](const Layer& layer, const LayerState& state) { return state.visible && !drawsBlendMode(layer.blend); });
        addForLayers(QCoreApplication::translate("Export", "this target scrolls %1 with the map, without parallax"),
                     [&](const Layer& layer, const LayerState& state) {
                         return state.visible && state.parallax != Vec2(1) && !scrolls(layer);
                     });
        addForLayers(
            QCoreApplication::translate(
                "Export", "the picture of %1 is repeated only as far as the map reaches, so parallax can show its end"),
            [&](const Layer& layer, const LayerState& state) {
                return state.visible && layer.kind == LayerKind::Image && scrolls(layer)
                    && ((layer.repeatX && state.parallax.x != 1) || (layer.repeatY && state.parallax.y != 1));
            });
    }

    void findInData()
    {
        bool hasFiles =
            namesAFile(m_scene.properties) || anyUsedTile([](const Tile& tile) { return namesAFile(tile.properties); });
        for (const Layer& layer : m_scene.layers) {
            hasFiles = hasFiles || namesAFile(layer.properties);
            layer.props.forEach([&](const Prop& prop) { hasFiles = hasFiles || namesAFile(prop.properties); });
        }
        addIf(hasFiles,
              QCoreApplication::translate("Export",
                                          "files that properties name are not copied; only their paths are exported"));
        addIf(
            std::ranges::any_of(m_scene.tilesets, [](const Shared<Tileset>& tileset) { return isDescribed(*tileset); }),
            QCoreApplication::translate("Export", "the classes and properties of tilesets are left out"));
        addIf(anyUsedTile([](const Tile& tile) {
                  return std::ranges::any_of(
                      tile.collision, [](const Prop& shape) { return !shape.name.empty() || isDescribed(shape); });
              }),
              QCoreApplication::translate("Export",
                                          "the names, classes and properties of collision shapes are left out"));
        addIf(m_bundle.stillsAnimations,
              QCoreApplication::translate(
                  "Export", "animated art that had to be cut where it interlocks shows only its first frame"));
    }

    bool hasSight() const { return m_scene.sight.fog || !m_scene.explored.bounds().isEmpty(); }

    void findInBakedMap()
    {
        addForLayers(QCoreApplication::translate("Export", "the hidden tiles and pictures of %1 are left out"),
                     [](const Layer& layer, const LayerState& state) {
                         bool hasArt = layer.image.isSet() || !layer.tiles.bounds().isEmpty();
                         bool hasHiddenProp = false;
                         layer.props.forEach([&](const Prop& prop) {
                             hasArt = hasArt || prop.tile;
                             hasHiddenProp = hasHiddenProp || (prop.tile && !prop.visible);
                         });
                         return hasHiddenProp || (hasArt && !state.visible);
                     });
        addIf(anyUsedTile([](const Tile& tile) { return isDescribed(tile); }),
              QCoreApplication::translate("Export", "the classes and properties of tiles are left out"));
        addIf(std::ranges::any_of(m_scene.layers,
                                  [&](const Layer& layer) {
                                      return isDescribed(layer)
                                          && (layer.kind == LayerKind::Group || m_sortedLayers.contains(layer.id));
                                  }),
              QCoreApplication::translate("Export",
                                          "the classes and properties of groups and sorted layers are left out"));
        addIf(!m_scene.characters->empty() || hasSight() || !m_scene.heights.bounds().isEmpty()
                  || !m_scene.obstacles.bounds().isEmpty()
                  || anyUsedTile([](const Tile& tile) { return tile.blocked || tile.walkable; }),
              QCoreApplication::translate("Export", "characters, and what walking and sight need, are left out"));
    }

    void findInRuntime()
    {
        const std::vector<Stage::PlacedProp> actors = actorsOf(m_bundle.stage);
        addIf(m_scene.sight.fog && m_target.drawsFog
                  && std::ranges::any_of(
                      actors,
                      [](const Stage::PlacedProp& actor) { return actor.entry->prop->actor.sightRadius.has_value(); }),
              QCoreApplication::translate(
                  "Export", "the units' own sight radii are only data; this target's fog uses the scene's"));
        addIf(!m_bundle.actors.empty() && !m_target.drawsActors,
              QCoreApplication::translate("Export", "actors are only data in this target, which doesn't draw them"));
        addIf(hasSight() && !m_target.drawsFog,
              QCoreApplication::translate("Export", "fog is only data in this target, which doesn't draw it"));
        addIf(m_scene.background && !m_target.drawsBackground,
              QCoreApplication::translate("Export",
                                          "the background colour is only data in this target; set it in the engine"));
    }

    const Bundle& m_bundle;
    const Scene& m_scene;
    const ExportAbilities& m_target;
    std::set<int> m_sortedLayers; ///< Those that have pieces.
    std::vector<TileRef> m_usedTiles;
    QStringList m_losses;
};

} // namespace

QStringList lossesOf(const Bundle& bundle, const ExportAbilities& target)
{
    return LossFinder(bundle, target).find();
}

} // namespace terrace
