#pragma once

#include "land/marks/labelling.h"

#include <optional>
#include <set>

namespace terrace {

/// One mark of one tile.
struct MarkPlace {
    int tileId = 0;
    int slot = 0;

    auto operator<=>(const MarkPlace&) const = default;
};

/// Reads the marks of whole tiles off their pictures, and learns from the designer's corrections.
class MarkReader {
public:
    /// The kind must suit the grid. It may throw Cancelled.
    MarkReader(std::vector<CellArt> tiles, const Grid& grid, TerrainKind kind);
    /// With the kind that explains the pictures best.
    static MarkReader ofLikeliestKind(const std::vector<CellArt>& tiles, const Grid& grid);

    TerrainKind kind() const { return m_kind; }
    /// By tile id. 0 is where nothing is drawn, and in a set by edges the ground that the ways run over.
    std::map<int, TerrainMarks> marks() const;
    std::set<MarkPlace> doubts() const;
    /// The mean colour of each terrain, from the first.
    std::vector<Colour> colours() const;
    /// Whether the tiles make up a set that is whole, or nearly.
    bool isConvincing() const;

    /// Other marks may change too. A place that was not read is ignored.
    void correct(MarkPlace place, int terrain);

private:
    void numberTerrains();
    /// The label that the corners of the cells look like.
    int labelOfGround() const;

    std::vector<CellArt> m_tiles;
    RegularCell m_cell;
    TerrainKind m_kind;
    std::vector<int> m_slots;
    double m_shift = 0;
    std::optional<Labeller> m_labeller;
    Labelling m_labelling; ///< Once they are numbered, each label is its mark, or `clearLabel`.
    std::map<int, int> m_corrections;
};

} // namespace terrace
