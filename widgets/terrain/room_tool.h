#pragma once

#include "canvas/tool.h"
#include "land/rooms/room_kit.h"
#include "land/side_art.h"

#include <QPointer>

class QComboBox;

namespace terrace {

/// Drags rooms from a modular kit, puts doors and windows in their walls, and moves those walls.
class RoomTool final : public Tool {
    Q_OBJECT

public:
    Target target() const override { return Target::CurrentLayer; }
    QString whyNot(const Canvas& canvas) const override;
    QString status(const Canvas& canvas) const override;
    QWidget* createOptions(QWidget* parent) override;
    void activate(Canvas& canvas) override;
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    enum Choice { Floor, Wall, Opening, ChoiceCount };

    /// Reads the kit of the current tileset, or of the first that has walls, unless that is done.
    void readKit(const Canvas& canvas) const;
    void offerPieces(const Stage& stage) const;
    /// Null if the kit has none.
    const PieceFamily* chosen(Choice choice) const;
    static std::optional<CellSide> wallUnder(const Canvas& canvas, const Pointer& pointer);
    Drag dragRoom(Canvas& canvas, const Pointer& start) const;
    Drag dragWall(Canvas& canvas, const Pointer& start, CellSide wall) const;

    std::array<QPointer<QComboBox>, ChoiceCount> m_boxes{};
    mutable std::array<std::vector<PieceFamily>, ChoiceCount> m_families{};
    mutable RoomKit m_kit;
    mutable std::tuple<int, Grid, std::vector<Shared<Tileset>>> m_readFor{-1, {}, {}};
};

} // namespace terrace
