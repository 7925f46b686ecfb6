#include "land/automap/automap.h"

#include "draw/layer_guess.h"
#include "edit/layers.h"
#include "edit/painting.h"
#include "edit/prefabs.h"
#include "edit/props.h"
#include "edit/tilesets.h"
#include "land/automap/pattern_matcher.h"
#include "land/deriver.h"
#include "model/limits.h"
#include "model/progress.h"

#include <algorithm>
#include <set>
#include <stdexcept>

namespace terrace {
namespace {

bool showsSameArt(const Tileset& a, const Tileset& b)
{
    if (!a.sourcePath.empty() && a.sourcePath == b.sourcePath)
        return true;
    const auto picture = [](const auto& tile) { return std::pair(tile.first, tile.second.image.path); };
    if (a.missing || b.missing || a.sheet.path != b.sheet.path || a.offset != b.offset)
        return false;
    return a.isSheet() ? a.frameOf(a.columns + 1) == b.frameOf(b.columns + 1)
                       : std::ranges::equal(a.tiles, b.tiles, {}, picture, picture);
}

/// The cells that rules must touch.
class AutomapReach {
public:
    AutomapReach(const Scene& scene, CellSet cells)
        : m_cells(std::move(cells))
        , m_bounds(m_cells.bounds())
    {
        if (!m_bounds.isEmpty())
            return;
        m_bounds = scene.usedCells();
        // An endless map ends where Tiled's chunks do.
        if (constexpr int chunk = 16; scene.grid.endless)
            m_bounds = {floorDiv(m_bounds.left, chunk) * chunk, floorDiv(m_bounds.top, chunk) * chunk,
                        -floorDiv(-m_bounds.right, chunk) * chunk, -floorDiv(-m_bounds.bottom, chunk) * chunk};
        m_whole = m_bounds;
    }

    const Rect& bounds() const { return m_bounds; }

    bool holdsAllOf(const Grid& grid) const { return !grid.endless && m_whole == grid.cells(); }

    bool touches(const Rect& block) const
    {
        if (m_whole.intersects(block))
            return true;
        bool found = false;
        forEachCellIn(block.intersected(m_bounds), [&](Cell cell) { found = found || m_cells.at(cell); });
        return found;
    }

    void add(Cell cell)
    {
        if (m_whole.contains(cell.x, cell.y))
            return;
        m_cells.set(cell, true);
        m_bounds = m_bounds.united(rectOf(cell));
    }

private:
    CellSet m_cells;
    Rect m_bounds;
    Rect m_whole; ///< All of these count too.
};

/// One rule map at work on a scene.
class AutomapPass {
public:
    AutomapPass(Scene& scene, const RuleMap& rules, AutomapReach& reach, std::uint32_t seed)
        : m_scene(scene)
        , m_rules(rules)
        , m_before(reach)
        , m_reach(reach)
        , m_cells(reach.bounds()
                      .grown(rules.radius)
                      .intersected(scene.grid.endless ? Rect::everything() : scene.grid.cells()))
        , m_area(checkedArea())
        , m_board(scene, rules, m_area)
        , m_seed(seed)
    {
        for (const Shared<Tileset>& own : rules.source->tilesets) {
            const auto same = std::ranges::find_if(
                scene.tilesets, [&](const Shared<Tileset>& each) { return showsSameArt(*each, *own); });
            m_tilesetIds[own->id] = same != scene.tilesets.end() ? (*same)->id : addTileset(scene, *own);
        }
    }

    /// Returns the names of the tile layers that it wrote to.
    std::set<std::string> run()
    {
        if (m_rules.deletesTiles)
            clearOutputs();
        std::vector<PatternMatcher> matchers;
        for (const RuleMap::Pattern& rule : m_rules.rules)
            matchers.emplace_back(m_rules, rule, m_scene.grid, [this](TileRef tile) { return carried(tile); });
        std::vector<std::vector<Cell>> places(matchers.size());
        parallelFor(m_rules.matchesInOrder ? 0 : static_cast<int>(matchers.size()), [&](int rule) {
            matchers[rule].search(m_board, m_cells, [&](Cell place) { places[rule].push_back(place); });
        });
        for (std::size_t rule = 0; rule < matchers.size(); ++rule) {
            m_taken.clear();
            m_targets.clear();
            const auto use = [&](Cell place) { apply(rule, matchers[rule], place); };
            if (m_rules.matchesInOrder)
                matchers[rule].search(m_board, m_cells, use);
            std::ranges::for_each(places[rule], use);
        }
        for (const std::string& name : m_written)
            m_board.store(indexOf(name), m_scene.editLayer(layerNamed(m_scene, LayerKind::Tiles, name))->tiles);
        return m_written;
    }

private:
    Rect checkedArea() const
    {
        int margin = 2;
        for (const RuleMap::Pattern& rule : m_rules.rules) {
            Rect whole = rule.inputBounds;
            for (const Cell cell : rule.outputCells)
                whole = whole.united(rectOf(cell));
            margin = std::max(margin, 2 * std::max(whole.width(), whole.height()) + 2);
        }
        if (m_cells.area() > limits::mapCells)
            throw std::length_error("automap");
        return m_cells.grown(margin);
    }

    int indexOf(const std::string& name) const
    {
        return static_cast<int>(std::ranges::find(m_rules.tileLayers, name) - m_rules.tileLayers.begin());
    }

    TileRef carried(TileRef tile) const
    {
        const auto id = m_tilesetIds.find(tile.tilesetId());
        return id != m_tilesetIds.end() && id->second != 0 ? TileRef::of(id->second, tile.tileId(), tile.flags())
                                                           : TileRef();
    }

    bool isInReach(const Rect& block) const { return m_before.touches(block.grown(m_rules.radius)); }

    void clearOutputs()
    {
        CellSet cleared;
        for (const std::string& name : m_rules.inputs)
            forEachCellIn(m_cells, [&, layer = indexOf(name)](Cell cell) {
                if (m_board.at(layer, cell) && isInReach(rectOf(cell)))
                    cleared.set(cell, true);
            });
        for (const std::string& name : m_rules.tileOutputs) {
            cleared.forEach([&, layer = indexOf(name)](Cell cell, bool) { m_board.set(layer, cell, {}); });
            if (layerNamed(m_scene, LayerKind::Tiles, name) != 0)
                m_written.insert(name);
        }
        for (const std::string& name : m_rules.propOutputs) {
            const Layer* layer = m_scene.layer(layerNamed(m_scene, LayerKind::Props, name));
            for (const Prop& prop : layer ? layer->props.toVector() : std::vector<Prop>()) {
                bool isCleared = false;
                forEachCellIn(cellsOfProp(m_scene, prop).intersected(m_cells),
                              [&](Cell cell) { isCleared = isCleared || cleared.at(cell); });
                if (isCleared)
                    removeProps(m_scene, {&prop.id, 1});
            }
        }
    }

    void apply(std::size_t index, const PatternMatcher& matcher, Cell place)
    {
        const RuleMap::Pattern& rule = m_rules.rules[index];
        const auto lot = [&](std::uint32_t die) {
            return chanceAt({place.x, place.y}, m_seed + static_cast<std::uint32_t>(index) * 2 + die);
        };
        if (!isInReach(matcher.boundsAt(place)) || lot(0) >= rule.options.probability)
            return;
        std::vector<const RuleMap::Part*>& parts = m_parts;
        parts.clear();
        const auto take = [&](const RuleMap::Output& output) {
            std::ranges::transform(output.parts, std::back_inserter(parts), [](const auto& part) { return &part; });
        };
        take(rule.always);
        double left = 0;
        for (const RuleMap::Output& choice : rule.choices)
            left += choice.weight * lot(1);
        if (const auto choice = std::ranges::find_if(
                rule.choices, [&](const RuleMap::Output& each) { return (left -= each.weight) < 0; });
            choice != rule.choices.end())
            take(*choice);
        if (rule.options.avoidsOverlap && !claim(parts, matcher, place))
            return;
        for (const RuleMap::Part* part : parts)
            put(*part, rule, matcher, place);
        for (const Cell cell : m_reach.holdsAllOf(m_scene.grid) ? std::span<const Cell>() : rule.outputCells) {
            if (const Cell target = matcher.cellFor(cell, place); isPaintable(m_scene.grid, target))
                m_reach.add(target);
        }
    }

    /// False if the rule has put something there already.
    bool claim(const std::vector<const RuleMap::Part*>& parts, const PatternMatcher& matcher, Cell place)
    {
        const auto indexIn = [&](Cell ofRule) {
            const Cell cell = matcher.cellFor(ofRule, place);
            return static_cast<std::size_t>(cell.y - m_area.top) * m_area.width() + cell.x - m_area.left;
        };
        for (const RuleMap::Part* part : parts) {
            std::vector<bool>& taken = m_taken[part->target];
            taken.resize(m_area.area());
            if (std::ranges::any_of(part->taken, [&](Cell cell) { return taken.at(indexIn(cell)); }))
                return false;
        }
        for (const RuleMap::Part* part : parts) {
            for (std::vector<bool>& taken = m_taken[part->target]; const Cell cell : part->taken)
                taken.at(indexIn(cell)) = true;
        }
        return true;
    }

    /// Makes the part's layer ready, and returns its id; 0 if it is locked.
    int prepareLayer(const RuleMap::Part& part, const RuleMap::Pattern& rule)
    {
        int id = layerNamed(m_scene, part.kind, part.target);
        id = id != 0 ? id : addLayer(m_scene, part.kind, part.target);
        if (!rule.options.ignoresLock && stateOf(m_scene, *m_scene.layer(id)).locked)
            return 0;
        if (part.kind == LayerKind::Tiles)
            m_written.insert(part.target);
        return id;
    }

    void put(const RuleMap::Part& part, const RuleMap::Pattern& rule, const PatternMatcher& matcher, Cell place)
    {
        const auto [known, isNew] = m_targets.try_emplace(&part);
        if (isNew)
            known->second = {prepareLayer(part, rule), indexOf(part.target)};
        const auto [id, layer] = known->second;
        if (id == 0)
            return;
        for (const Property& property : part.properties) {
            Properties& own = m_scene.editLayer(id)->properties;
            const auto same = std::ranges::find(own, property.name, &Property::name);
            (same != own.end() ? *same : own.emplace_back()) = property;
        }
        if (part.kind == LayerKind::Tiles) {
            for (const auto& [cell, tile] : part.tiles)
                m_board.set(layer, matcher.cellFor(cell, place), carried(tile));
            return;
        }
        const Grid& grid = m_scene.grid;
        const Grid& ruleGrid = m_rules.source->grid;
        const Vec2 shift = grid.pixelToPlane(grid.cellCentre(place))
            - ruleGrid.pixelToPlane(ruleGrid.cellCentre({rule.inputBounds.left, rule.inputBounds.top}));
        std::vector<Prop> copies = part.props;
        for (Prop& copy : copies) {
            copy.tile = carried(copy.tile);
            copy.position += shift;
            copy.templatePath.clear();
            copy.groupId = 0;
            copy.prefab = {};
        }
        renumberCopies(m_scene, copies);
        for (Prop& copy : copies)
            putProp(m_scene, id, std::move(copy));
    }

    Scene& m_scene;
    const RuleMap& m_rules;
    AutomapReach m_before;
    AutomapReach& m_reach;
    Rect m_cells;
    Rect m_area; ///< All that a rule can touch.
    AutomapBoard m_board;
    std::uint32_t m_seed;
    std::map<int, int> m_tilesetIds;
    std::map<std::string, std::vector<bool>> m_taken; ///< By the rule at hand, on each layer.
    std::map<const RuleMap::Part*, std::pair<int, int>> m_targets; ///< Their layers' ids, and places on the board.
    std::vector<const RuleMap::Part*> m_parts; ///< Those chosen for the place at hand.
    std::set<std::string> m_written;
};

/// Of the layers and tilesets that `before` lacks, drops the unused ones, and gives layers the roles that their art
/// suggests.
void settleAdditions(Scene& scene, const Scene& before, const ArtLibrary& art)
{
    std::erase_if(scene.layers, [&](const Layer& layer) {
        return !before.layer(layer.id) && layer.tiles.isEmpty() && layer.props.isEmpty();
    });
    for (const Shared<Tileset>& tileset : std::vector(scene.tilesets)) {
        if (!before.tileset(tileset->id) && countUses(scene, tileset->id) == 0)
            std::erase(scene.tilesets, tileset);
    }
    if (scene.layers.size() == before.layers.size()) {
        scene.nextLayerId = before.nextLayerId;
        return;
    }
    const std::vector<Layer> guesses = guessLayerSettings(scene, art);
    for (std::size_t i = before.layers.size(); i < scene.layers.size(); ++i)
        scene.layers[i].role = guesses[i].role;
}

} // namespace

void automap(Scene& scene, std::span<const RuleMap> ruleMaps, const AutomapJob& job, const ArtLibrary& art)
{
    const Scene before = scene;
    AutomapReach reach(scene, job.cells);
    std::set<std::string> changed(job.changedLayers.begin(), job.changedLayers.end());
    for (std::uint32_t seed = job.seed * 0x9E3779B1U; const RuleMap& rules : ruleMaps) {
        seed += 1 << 20;
        if (!reach.bounds().isEmpty()
            && (job.changedLayers.empty() || std::ranges::find_first_of(rules.inputs, changed) != rules.inputs.end()))
            changed.merge(AutomapPass(scene, rules, reach, seed).run());
    }
    settleAdditions(scene, before, art);
}

AutomapJob jobOfDrawing(const Scene& scene, const Scene& before)
{
    AutomapJob job;
    for (const Layer& layer : scene.grid == before.grid ? std::span(scene.layers) : std::span<const Layer>()) {
        bool isChanged = false;
        layer.tiles.forEachChange(before.layer(layer.id) ? before.layer(layer.id)->tiles : TileMap(),
                                  [&](Cell cell, TileRef, TileRef) {
                                      job.cells.set(cell, true);
                                      isChanged = true;
                                  });
        if (isChanged)
            job.changedLayers.push_back(layer.name);
    }
    return job;
}

} // namespace terrace
