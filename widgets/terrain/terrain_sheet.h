#pragma once

#include "draw/stage.h"
#include "land/marks/mark_reader.h"

#include <QWidget>

namespace terrace {

/// The tiles of a tileset, each with its name and its cell's marks, in as many columns as fit.
class TerrainSheet final : public QWidget {
    Q_OBJECT

public:
    /// Stands for the middle of a tile, which in a set of fringes says what its whole cell is.
    static constexpr int middleSlot = -1;

    TerrainSheet(std::shared_ptr<const Stage> stage, int tilesetId);

    void showTiles(std::vector<int> tileIds);
    /// `set` may be null, and must stay where it is until the next call.
    void showSet(const TerrainSet* set, std::set<MarkPlace> doubts);
    /// For a tile by its place among those that are shown.
    QPointF positionOf(int index, int slot) const;

    int heightForWidth(int width) const override;

signals:
    /// By a click or a drag; `clears` with the right button.
    void marked(terrace::MarkPlace place, bool clears);
    /// By a click with Ctrl.
    void tileDropped(int tileId);

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void paintMarks(QPainter& painter, int index) const;
    int columnsIn(int width) const { return std::max(1, width / m_pitch.width()); }
    QRect boxOf(int index) const;
    std::vector<int> shownSlots() const;

    std::shared_ptr<const Stage> m_stage;
    int m_tilesetId;
    std::vector<int> m_tileIds;
    double m_scale = 1;
    QSize m_pitch;
    QPointF m_centre; ///< Of the cell, in a tile's box.
    const TerrainSet* m_set = nullptr;
    std::set<MarkPlace> m_doubts;
    std::optional<MarkPlace> m_lastMarked;
};

} // namespace terrace
