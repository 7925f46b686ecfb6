#pragma once

#include "canvas/canvas.h"
#include "canvas/workbench.h"
#include "forms/form_dialog.h"

namespace terrace {

/// Draws the collision shapes of a tile. It is a small editor of its own: the tile is its map, and the shapes its
/// props.
class CollisionDialog final : public FormDialog {
    Q_OBJECT

public:
    /// Works on the selected tiles.
    static ActionRow action(const CurrentDocument& current, QWidget* parent);

    CollisionDialog(const Document& source, TileRef tile, QWidget* parent);

    std::vector<Prop> shapes() const;
    void reject() override;

private:
    QWidget* makeToolBar();

    Document m_document;
    Workbench m_workbench;
    Canvas m_canvas;
};

} // namespace terrace
