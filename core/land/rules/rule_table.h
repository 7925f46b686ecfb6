#pragma once

#include "model/scene.h"

#include <unordered_map>

namespace terrace {

/// One turn or mirror image of a rule. A rule that marks edges has one for each direction, in their order.
struct RuleVariant {
    int rule = 0;
    std::vector<CellTest> tests{};
    std::vector<RuleOutput> outputs{};
};

/// The rules of a layer in all their turns, arranged so that 64 of them are tested at once. A probe is one cell of one
/// layer, as seen from the rule's own; for each sort of tile that it may find, a bit tells whether a variant allows it.
class RuleTable {
public:
    using Sort = std::uint16_t;
    static constexpr Sort offMap = 0;
    static constexpr Sort noTile = 1;

    struct Probe {
        int source = 0; ///< An index into `sourceIds`.
        Axial offset{};

        auto operator<=>(const Probe&) const = default;
    };

    /// A layer that is not among `readableIds` counts as empty.
    RuleTable(const Scene& scene, std::span<const Rule> rules, std::span<const int> readableIds);

    /// In the order of their rules.
    const std::vector<RuleVariant>& variants() const { return m_variants; }
    /// 0 stands for the empty layer.
    const std::vector<int>& sourceIds() const { return m_sourceIds; }
    /// The nearest first, as they rule out the most.
    const std::vector<Probe>& probes() const { return m_probes; }
    std::size_t words() const { return (m_variants.size() + 63) / 64; }

    /// Tiles that no test tells apart are of one sort.
    Sort sortOf(TileRef tile) const;
    /// `words()` of them.
    const std::uint64_t* allowed(std::size_t probe, Sort sort) const
    {
        return m_allowed.data() + (probe * m_sorts + sort) * words();
    }

private:
    using TileList = std::vector<TileRef>;

    Probe probeOf(const CellTest& test, std::span<const int> readableIds);
    /// Returns the sorts that each list has.
    std::map<TileList, std::vector<bool>> sortTiles(const std::vector<TileList>& lists);

    std::vector<RuleVariant> m_variants;
    std::vector<int> m_sourceIds;
    std::vector<Probe> m_probes;
    std::unordered_map<std::uint32_t, Sort> m_sortOfTile;
    std::size_t m_sorts = 3; ///< Sort 2 is a tile that no test names.
    std::vector<std::uint64_t> m_allowed;
};

} // namespace terrace
