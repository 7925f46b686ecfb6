#pragma once

#include "draw/stage.h"
#include "forms/form_dialog.h"

class QComboBox;
class QListWidget;

namespace terrace {

/// The tiles of a tileset, each with its cell's marks. A click sets the nearest mark, and a right-click clears it.
class TerrainSheet final : public QWidget {
    Q_OBJECT

public:
    TerrainSheet(std::shared_ptr<const Stage> stage, int tilesetId);

    /// `set` may be null, and must stay where it is until the next call.
    void showSet(TerrainSet* set, int terrain);
    QPointF positionOf(int index, int slot) const;

signals:
    void marked();

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    QPointF centreOf(int index) const;

    std::shared_ptr<const Stage> m_stage;
    int m_tilesetId;
    std::vector<int> m_tileIds;
    double m_scale;
    QSize m_pitch;
    TerrainSet* m_set = nullptr;
    int m_terrain = 0;
};

/// Makes terrain sets and marks the tiles of one tileset.
class TerrainDialog final : public FormDialog {
    Q_OBJECT

public:
    TerrainDialog(const std::shared_ptr<const Stage>& stage, int tilesetId, QWidget* parent);

    const std::vector<TerrainSet>& sets() const { return m_sets; }

private:
    TerrainSet* currentSet();
    void addSet(TerrainKind kind);
    void removeSet();
    void addTerrain();
    void showSets(int current);
    void showTerrains();
    void showMarks();

    std::vector<TerrainSet> m_sets;
    QComboBox* m_setBox;
    QListWidget* m_terrains;
    TerrainSheet* m_sheet;
};

} // namespace terrace
