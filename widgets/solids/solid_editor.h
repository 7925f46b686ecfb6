#pragma once

#include "edit/solids.h"
#include "forms/drag_keys.h"
#include "forms/form.h"

namespace terrace {

/// The tiles that are selected in the palette.
std::vector<SolidOwner> selectedTileOwners(const Document& document);
/// The selected tiles or sprite props, whichever the inspector shows.
std::vector<SolidOwner> selectedSolidOwners(const Document& document);

/// The art of the first selected tile or prop, with its solid in wire. A drag sets all that are selected.
class SolidEditor : public Form {
    Q_OBJECT

public:
    SolidEditor();

    /// Where a point of the picture lies in the widget.
    QPointF toWidget(Vec2 pixel) const;

private:
    struct Grip {
        SolidHandle handle;
        ArtSolid solid;
        QPointF start;
        std::shared_ptr<const Stage> stage;
        std::unique_ptr<DragKeys> keys;
        bool moved = false;
    };

    void refresh() override;
    void abandonInput() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    void fitView();
    std::optional<SolidHandle> handleAt(QPointF point) const;

    PicturePtr m_picture;
    ArtSolid m_solid;
    Grid m_grid;
    double m_zoom = 1;
    Vec2 m_origin{0, 0};
    std::optional<Grip> m_grip;
};

} // namespace terrace
