#include "land/marks/mark_reader.h"

#include "edit/terrain_sets.h"
#include "land/marks/mean_colour.h"
#include "model/progress.h"

#include <algorithm>

namespace terrace {
MarkReader::MarkReader(std::vector<CellArt> tiles, const Grid& grid, TerrainKind kind)
    : m_tiles(std::move(tiles))
    , m_cell(grid)
    , m_kind(kind)
    , m_slots(markSlots(kind))
{
    struct View {
        double shift;
        std::vector<std::vector<Vec2>> places{};
        std::vector<std::pair<Labeller, Labelling>> readings{};
    };
    // Near the mark, further round it, and along the outline, which a way may cross off its middle.
    const double wholeSide = kind == TerrainKind::Edges ? 0.5 : 0.28;
    std::vector<View> views;
    for (const double shift : likelyShifts(m_tiles, grid)) {
        for (const auto& [reach, fineness, depth] :
             {std::tuple(0.11, 7, 1.0), {0.24, 9, 1.0}, {wholeSide, 16, kind == TerrainKind::Edges ? 0.03 : 0.06}}) {
            View& view = views.emplace_back(View{shift});
            for (const int slot : m_slots)
                view.places.push_back(m_cell.pixelsNear(m_cell.slot(kind, slot), reach, fineness, depth));
        }
    }
    parallelFor(static_cast<int>(views.size()), [&](int index) {
        View& view = views[index];
        for (MarkSamples& samples : sampleMarks(m_tiles, view.places, view.shift)) {
            const Labeller labeller(std::move(samples), static_cast<int>(m_slots.size()),
                                    kind == TerrainKind::Mixed ? 2 : 1);
            view.readings.emplace_back(labeller, labeller.withClustersSplit(labeller.best()));
        }
    });
    for (const View& view : views) {
        for (const auto& [labeller, labelling] : view.readings) {
            if (!m_labeller || labelling.score > m_labelling.score) {
                m_labeller = labeller;
                m_labelling = labelling;
                m_shift = view.shift;
            }
        }
    }
    // What one view takes for one terrain, another may tell apart.
    for (const View& view : views) {
        for (const auto& reading : view.readings)
            m_labelling = view.shift == m_shift ? reading.first.withClustersSplit(std::move(m_labelling)) : m_labelling;
    }
    numberTerrains();
}

MarkReader MarkReader::ofLikeliestKind(const std::vector<CellArt>& tiles, const Grid& grid)
{
    if (grid.isHex())
        return {tiles, grid, TerrainKind::HexEdges};
    // The edges of a set by corners follow from its corners, so another kind must explain much more. But a set of
    // blobs, which is small, passes for one by corners that has more terrains.
    constexpr std::size_t mostBlobs = 100;
    MarkReader best(tiles, grid, TerrainKind::Corners);
    for (const TerrainKind kind : {TerrainKind::Edges, TerrainKind::Mixed}) {
        const double known = best.m_labelling.symmetry;
        const bool mayBeBlobs = kind == TerrainKind::Mixed && tiles.size() <= mostBlobs && best.colours().size() > 2;
        if (known > 0.7 * static_cast<double>(tiles.size()) && !mayBeBlobs)
            continue;
        if (MarkReader other(tiles, grid, kind); other.m_labelling.symmetry > 1.6 * std::max(1.0, known)
            || (mayBeBlobs && other.m_labelling.symmetry >= known && other.colours().size() <= 2))
            best = std::move(other);
    }
    return best;
}

int MarkReader::labelOfGround() const
{
    MeanColour atCorners;
    const int sides = static_cast<int>(m_slots.size());
    for (int side = 0; side < sides; ++side) {
        const Vec2 between = m_cell.middleOfSide(side) + m_cell.middleOfSide((side + 1) % sides);
        const std::vector<Vec2> pixels = m_cell.pixelsNear(between * (sides == 6 ? 2.0 / 3 : 1), 0.1, 4);
        for (const CellArt& tile : m_tiles)
            atCorners.add(tile, pixels, m_shift);
    }
    const std::vector<Colour> all = colours();
    return static_cast<int>(
               std::ranges::min_element(all, {}, [&](Colour each) { return colourDistance(each, atCorners.colour()); })
               - all.begin())
        + 1;
}

void MarkReader::numberTerrains()
{
    std::vector<int>& labels = m_labelling.labels;
    const int count = compactLabels(labels);
    for (int& label : labels)
        label += label == clearLabel ? 0 : 1;
    if (count > 1 && isByEdges(m_kind) && std::ranges::count(labels, clearLabel) == 0) {
        const int ground = labelOfGround();
        for (int& label : labels)
            label = label == ground ? 0 : label - (label > ground ? 1 : 0);
    }
}

std::map<int, TerrainMarks> MarkReader::marks() const
{
    std::map<int, TerrainMarks> all;
    for (auto label = m_labelling.labels.begin(); const CellArt& tile : m_tiles) {
        for (const int slot : m_slots)
            all[tile.tileId].at(slot) = static_cast<std::uint8_t>(std::max(0, *label++));
    }
    return all;
}

std::set<MarkPlace> MarkReader::doubts() const
{
    std::set<MarkPlace> places;
    const std::vector<bool> doubts = m_labeller ? m_labeller->doubtsIn(m_labelling.labels) : std::vector<bool>();
    for (std::size_t row = 0; row < doubts.size(); ++row) {
        if (doubts[row] && !m_corrections.contains(static_cast<int>(row)))
            places.insert({m_tiles[row / m_slots.size()].tileId, m_slots[row % m_slots.size()]});
    }
    return places;
}

std::vector<Colour> MarkReader::colours() const
{
    std::vector<MeanColour> means;
    for (std::size_t i = 0; i < m_slots.size(); ++i) {
        const std::vector<Vec2> pixels = m_cell.pixelsNear(m_cell.slot(m_kind, m_slots[i]), 0.11, 3);
        for (std::size_t tile = 0; tile < m_tiles.size(); ++tile) {
            if (const int mark = m_labelling.labels[tile * m_slots.size() + i]; mark > 0) {
                means.resize(std::max<std::size_t>(means.size(), mark));
                means[mark - 1].add(m_tiles[tile], pixels, m_shift);
            }
        }
    }
    std::vector<Colour> all(means.size());
    std::ranges::transform(means, all.begin(), &MeanColour::colour);
    return all;
}

bool MarkReader::isConvincing() const
{
    std::set<TerrainMarks> combinations;
    for (const auto& entry : marks())
        combinations.insert(entry.second);
    return m_labelling.symmetry >= std::max(10.0, 0.65 * static_cast<double>(combinations.size()));
}

void MarkReader::correct(MarkPlace place, int terrain)
{
    const auto tile = std::ranges::find(m_tiles, place.tileId, &CellArt::tileId);
    const auto slot = std::ranges::find(m_slots, place.slot);
    if (tile == m_tiles.end() || slot == m_slots.end() || !m_labeller)
        return;
    m_corrections[static_cast<int>((tile - m_tiles.begin()) * std::ssize(m_slots) + (slot - m_slots.begin()))] =
        terrain;
    m_labelling = m_labeller->corrected(m_labelling.labels, m_corrections);
}

} // namespace terrace
