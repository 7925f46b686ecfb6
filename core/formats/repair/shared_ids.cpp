#include "formats/repair/prop_claims.h"
#include "formats/repair/repair.h"
#include "formats/syntax/fault.h"
#include "model/ids.h"

#include <set>

namespace terrace::files {
namespace {

/// For each id that was shared, the ids that its owners have now, in their order.
using Heirs = std::map<int, std::vector<int>>;

/// Where as many parts of the file use a shared id as there are heirs, each gets one. Else all stay with the first.
class Inheritance {
public:
    explicit Inheritance(const Heirs& heirs)
        : m_heirs(heirs)
    {
    }

    /// Parts must come in rising order.
    void noteUse(int id, int part)
    {
        if (m_heirs.contains(id))
            m_parts[id].emplace(part, m_parts[id].size());
    }

    bool isClear(int id) const { return !m_parts.contains(id) || m_parts.at(id).size() == m_heirs.at(id).size(); }
    int heirOf(int id, int part) const
    {
        return m_parts.contains(id) && isClear(id) ? m_heirs.at(id).at(m_parts.at(id).at(part)) : id;
    }

private:
    const Heirs& m_heirs;
    std::map<int, std::map<int, std::size_t>> m_parts; ///< By id and part: its rank.
};

class IdRepair {
    Q_DECLARE_TR_FUNCTIONS(IdRepair)

public:
    explicit IdRepair(Scene& scene)
        : m_scene(scene)
    {
    }

    std::vector<QString> run()
    {
        const bool propsAreSound = countIds();
        repairTilesets();
        repairLayers();
        if (!m_scene.regions->empty())
            renumber(m_scene.regions.edit(), [&] { return takeRegionId(m_scene); });
        if (!m_scene.prefabs->empty())
            renumber(m_scene.prefabs.edit(), [&] { return takePrefabId(m_scene); });
        const Heirs groups =
            m_scene.groups->empty() ? Heirs() : renumber(m_scene.groups.edit(), [&] { return takeGroupId(m_scene); });
        if (!propsAreSound || !groups.empty()) {
            const PropClaims claims(m_scene);
            repairReferences(claims);
            repairMembers(groups, claims);
        }
        if (m_unsaid > 0)
            m_warnings.push_back(tr("%n more change(s) of this kind", nullptr, m_unsaid));
        return std::move(m_warnings);
    }

private:
    static QString called(const std::string& name, int id)
    {
        return name.empty() ? '#' + QString::number(id) : '"' + excerpt(name) + '"';
    }

    /// A guess needs the user's eye, so more of those are told.
    void warn(const QString& cause, bool isGuess = false)
    {
        if (m_warnings.size() < (isGuess ? 200U : 20U))
            m_warnings.push_back(cause);
        else
            ++m_unsaid;
    }

    void warnOfNewId(const std::string& name, int oldId, int newId)
    {
        warn(tr("the id %1 was used twice, so %2 now has the id %3")
                 .arg(QString::number(oldId), name.empty() ? tr("the second") : called(name, newId),
                      QString::number(newId)));
    }

    /// Returns whether each prop has an id of its own.
    bool countIds()
    {
        std::vector<int> ids{0};
        for (const Layer& layer : m_scene.layers) {
            countPast(m_scene.nextLayerId, layer.id);
            layer.props.forEach([&](const Prop& prop) { countPast(m_scene.nextPropId, ids.emplace_back(prop.id)); });
        }
        std::ranges::sort(ids);
        return std::ranges::adjacent_find(ids) == ids.end();
    }

    template <typename Owner, typename Take>
    Heirs renumber(std::vector<Owner>& owners, Take&& takeId)
    {
        Heirs heirs;
        for (Owner& owner : owners) {
            const int oldId = owner.id;
            if (oldId == 0 || heirs.contains(oldId))
                owner.id = takeId();
            if (oldId != 0 && oldId != owner.id)
                warnOfNewId(owner.name, oldId, owner.id);
            heirs[oldId].push_back(owner.id);
        }
        std::erase_if(heirs, [](const auto& entry) { return entry.first == 0 || entry.second.size() < 2; });
        return heirs;
    }

    void repairLayers()
    {
        const Heirs heirs = renumber(m_scene.layers, [&] { return takeLayerId(m_scene); });
        std::map<int, int> oldIds;
        for (const auto& [oldId, newIds] : heirs) {
            for (const int id : newIds)
                oldIds[id] = oldId;
        }
        std::map<int, int> latestGroups;
        for (Layer& layer : m_scene.layers) {
            if (latestGroups.contains(layer.parentId))
                layer.parentId = latestGroups[layer.parentId];
            if (layer.kind == LayerKind::Group && oldIds.contains(layer.id))
                latestGroups[oldIds[layer.id]] = layer.id;
        }
        editWishedThings([&](Thing& thing) {
            const auto shared = heirs.find(thing.layerId);
            for (const int id : shared != heirs.end() ? shared->second : std::vector<int>()) {
                const Layer& layer = *m_scene.layer(id);
                if (thing.propId != 0 ? layer.props.find(thing.propId) != nullptr : bool(layer.tiles.at(thing.cell))) {
                    thing.layerId = id;
                    return;
                }
            }
        });
    }

    Heirs renumberTilesets()
    {
        Heirs heirs;
        std::set<std::pair<int, std::string>> files;
        std::erase_if(m_scene.tilesets, [&](const Shared<Tileset>& tileset) {
            return !tileset->sourcePath.empty() && !files.emplace(tileset->id, tileset->sourcePath).second;
        });
        for (Shared<Tileset>& tileset : m_scene.tilesets) {
            const int oldId = tileset->id;
            if (oldId == 0 || heirs.contains(oldId))
                tileset.edit().id = freeTilesetId(m_scene, *tileset);
            if (tileset->id == 0) {
                fail({},
                     QCoreApplication::translate("Files", "the map is past the limit of %1 tilesets")
                         .arg(TileRef::maxTilesetId));
            }
            if (oldId != 0 && oldId != tileset->id) {
                const std::string& path = tileset->sourcePath;
                warnOfNewId(path.empty() ? tileset->name : path.substr(path.rfind('/') + 1), oldId, tileset->id);
            }
            heirs[oldId].push_back(tileset->id);
        }
        std::erase_if(heirs, [](const auto& entry) { return entry.first == 0 || entry.second.size() < 2; });
        return heirs;
    }

    void repairTilesets()
    {
        const Heirs heirs = renumberTilesets();
        if (heirs.empty())
            return;
        Inheritance inheritance(heirs);
        for (int part = 0; const Layer& layer : m_scene.layers) {
            layer.tiles.forEach([&](Cell, TileRef tile) { inheritance.noteUse(tile.tilesetId(), part); });
            layer.props.forEach([&](const Prop& prop) { inheritance.noteUse(prop.tile.tilesetId(), part); });
            ++part;
        }
        for (int part = 0; Layer & layer : m_scene.layers) {
            const auto moved = [&](TileRef tile) {
                return TileRef::of(inheritance.heirOf(tile.tilesetId(), part), tile.tileId(), tile.flags());
            };
            TileMap(layer.tiles).forEach([&](Cell cell, TileRef tile) { layer.tiles.set(cell, moved(tile)); });
            layer.props.editAll([&](Prop& prop) { prop.tile = moved(prop.tile); });
            ++part;
        }
        for (const auto& [id, newIds] : heirs)
            warn(tr("the file doesn't say which tileset with the id %1 each tile means; check the art").arg(id), true);
    }

    void redirect(Properties& properties, const PropClaims& claims, const PropClaims::Claim* holder, std::size_t layer,
                  const QString& owner)
    {
        for (Property& property : properties) {
            redirect(property.members, claims, holder, layer, owner);
            if (property.type != "object")
                continue;
            const auto [claim, isGuess] =
                claims.choose(QByteArray::fromStdString(property.value).toInt(), holder, layer);
            if (!claim)
                continue;
            property.value = std::to_string(claim->newId);
            if (isGuess) {
                warn(tr("the file doesn't say which prop with the id %1 is meant by \"%2\" of %3; check that it is %4")
                         .arg(QString::number(claim->oldId), excerpt(property.name), owner,
                              called(claim->name, claim->newId)),
                     true);
            }
        }
    }

    void repairReferences(const PropClaims& claims)
    {
        for (const PropClaims::Claim& claim : claims.all()) {
            if (claim.oldId != 0 && claim.oldId != claim.newId)
                warnOfNewId(claim.name, claim.oldId, claim.newId);
        }
        const std::size_t layerCount = m_scene.layers.size();
        redirect(m_scene.properties, claims, nullptr, layerCount, tr("the scene"));
        const PropClaims::Claim* holder = claims.all().data();
        for (std::size_t i = 0; i < layerCount; ++i) {
            Layer& layer = m_scene.layers[i];
            redirect(layer.properties, claims, nullptr, i, called(layer.name, layer.id));
            layer.props.editAll([&](Prop& prop) {
                if (!prop.properties.empty())
                    redirect(prop.properties, claims, holder, i, called(holder->name, prop.id));
                ++holder;
            });
        }
        editWishedThings([&](Thing& thing) {
            const auto layer = std::ranges::find(m_scene.layers, thing.layerId, &Layer::id) - m_scene.layers.begin();
            if (const PropClaims::Claim* claim = claims.choose(thing.propId, nullptr, layer).claim)
                thing.propId = claim->newId;
        });
    }

    void repairMembers(const Heirs& groups, const PropClaims& claims)
    {
        if (groups.empty())
            return;
        Inheritance inheritance(groups);
        const auto editProps = [&](const auto& change) {
            auto claim = claims.all().begin();
            for (Layer& layer : m_scene.layers)
                layer.props.editAll([&](Prop& prop) { change(prop, (claim++)->stretch); });
        };
        editProps([&](const Prop& prop, int stretch) { inheritance.noteUse(prop.groupId, stretch); });
        editProps([&](Prop& prop, int stretch) { prop.groupId = inheritance.heirOf(prop.groupId, stretch); });
        for (const auto& [id, newIds] : groups) {
            const bool holdsGroups = std::ranges::count(*m_scene.groups, id, &SortingGroup::parentId) > 0;
            if (holdsGroups || !inheritance.isClear(id)) {
                warn(tr("the file doesn't say which group with the id %1 each member means; check the groups").arg(id),
                     true);
            }
        }
    }

    void editWishedThings(const std::function<void(Thing&)>& change)
    {
        for (FrontWish& wish : m_scene.wishes.edit()) {
            change(wish.front);
            change(wish.behind);
        }
    }

    Scene& m_scene;
    std::vector<QString> m_warnings;
    int m_unsaid = 0;
};

} // namespace

std::vector<QString> repairIds(Scene& scene)
{
    return IdRepair(scene).run();
}

} // namespace terrace::files
