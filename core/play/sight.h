#pragma once

#include "play/sight_blocks.h"
#include "play/sight_lines.h"

#include <list>
#include <map>

namespace terrace {

/// One line of sight, seen from the side.
struct SightProfile {
    struct Column {
        Cell cell{};
        double enters = 0; ///< Shares of the line's length.
        double leaves = 0;
        CellFacts facts{};
    };

    double fromEye = 0; ///< Heights.
    double toEye = 0;
    std::vector<Column> columns{}; ///< Those between the ends.
    std::optional<Cell> blocker{}; ///< The nearest; nothing if the line is clear.
};

/// What can be seen from where. A line runs from the middle of one cell to that of another, at eye height above each
/// one's ground, and a cell between them blocks it if its top is above the line anywhere. A line that grazes an edge
/// is clear if it is when slid a hair to either side. So sight is symmetric, and no wall leaks. Not for two threads.
class Sight {
public:
    static constexpr std::size_t cachedLines = 10'000;

    explicit Sight(const Scene& scene);
    Sight(const Sight&) = delete;
    Sight& operator=(const Sight&) = delete;

    /// Forgets the cached lines. No solids block sight.
    void setScene(const Scene& scene);
    /// The same for a stage's scene, where its solids may block sight too.
    void setStage(std::shared_ptr<const Stage> stage, bool solidsBlock);

    /// The map's cells in sight within a `disc`, the eye's own included.
    std::vector<Cell> visibleFrom(Cell eye, int radius, double eyeHeight);
    /// Keeps the answers that were used last.
    bool canSee(Cell from, Cell to, double eyeHeight);
    std::size_t cacheSize() const { return m_answers.size(); }
    SightProfile profile(Cell from, Cell to, double eyeHeight);

private:
    using Question = std::tuple<Cell, Cell, double>;

    CellFacts factsOf(Cell cell);
    /// Off the map nothing blocks.
    CellFacts factsAt(Axial place);
    /// The cell behind the first border that is higher than the line; nothing if there is none.
    std::optional<Cell> fenceAcross(std::span<const Crossing> cells, Axial from, Axial along, double fromEye,
                                    double toEye);
    /// The lines to the cells of a disc that come after its middle; each serves its opposite too.
    const std::vector<std::pair<Axial, SightLine>>& linesWithin(int radius);

    Scene m_scene;
    std::optional<CellReader> m_cells;
    std::shared_ptr<const Stage> m_blockingStage;
    std::optional<SightBlocks> m_blocks;
    int m_linesRadius = -1;
    std::vector<std::pair<Axial, SightLine>> m_lines;
    std::list<std::pair<Question, bool>> m_recent; ///< The latest first.
    std::map<Question, decltype(m_recent)::iterator> m_answers;
};

} // namespace terrace
