#pragma once

#include "art/art_library.h"

#include <QWidget>

namespace terrace {

/// Shows a sheet with its frames outlined, or loose pictures side by side.
class TilesetPreview : public QWidget {
    Q_OBJECT

public:
    explicit TilesetPreview(QWidget* parent = nullptr);

    void setTileset(const Tileset& tileset, const ArtLibrary& art);
    QSize sizeHint() const override { return {480, 380}; }

signals:
    /// A pixel of the sheet was clicked.
    void pixelClicked(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void paintSheet(QPainter& painter) const;
    void paintPictures(QPainter& painter) const;
    QRectF sheetRect() const;

    Tileset m_tileset;
    QImage m_sheet;
    std::vector<QImage> m_pictures;
};

} // namespace terrace
