#pragma once

#include "grid/grid.h"
#include "tilesets/palette_layout.h"

#include <QAbstractScrollArea>
#include <QCache>

namespace terrace {

/// The art of one tileset, to choose tiles from with the mouse or the keys.
class TilePalette : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TilePalette(QWidget* parent = nullptr);

    /// Costs next to nothing unless the art has changed.
    void setTileset(const Tileset& tileset, std::shared_ptr<const ArtLibrary> art);
    /// With a grid, fringes and walls are shown in the outline of their cell.
    void setGrid(const Grid& grid);
    /// Scrolls to them, if they are news.
    void setSelected(const std::vector<int>& tileIds);
    /// In the viewport; empty for a tile that isn't shown.
    QRect tileRect(int tileId) const;
    /// Shows only the tiles that the words find.
    void setSearch(const QString& words);
    void zoomBy(int steps);

signals:
    void chosen(const std::vector<int>& tileIds);
    void doubleClicked(int tileId);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;

    void arrange();
    void paintSlot(QPainter& painter, const PaletteLayout::Slot& slot);
    void paintCaption(QPainter& painter, const PaletteLayout::Slot& slot) const;
    QFont captionFont() const;
    QPixmap thumbnail(const PaletteLayout::Slot& slot);
    /// Chooses the block from the anchor to this slot, added to `m_kept` or taken from it.
    void extendTo(int index);
    void choose(const std::vector<int>& tileIds);
    /// Where a key leads from the cursor; -1 for a key that leads nowhere.
    int indexAfter(int key) const;
    void reveal(int tileId);
    QPoint scrolled() const;

    Tileset m_tileset;
    std::optional<Grid> m_grid;
    std::shared_ptr<const ArtLibrary> m_art;
    int m_artGeneration = 0;
    PaletteLayout m_layout;
    int m_arrangedWidth = -1;
    int m_zoomSteps = 0;
    QString m_search;
    QCache<int, QPixmap> m_thumbnails{2000};

    std::vector<int> m_selected; ///< Sorted.
    std::vector<int> m_kept; ///< What was selected before a drag with Ctrl.
    int m_anchorId = -1;
    int m_cursorId = -1;
    bool m_dragging = false;
};

} // namespace terrace
