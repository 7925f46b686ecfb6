#pragma once

#include "art/picture.h"
#include "grid/grid.h"

#include <QImage>
#include <QWidget>
#include <optional>

namespace terrace {

/// Shows a picture as large as fits, sharp when enlarged, over a chequerboard.
class ArtView : public QWidget {
    Q_OBJECT

public:
    explicit ArtView(QWidget* parent = nullptr);

    /// `shown` is the part to fit, in the picture's pixels; empty for all of it.
    void setPicture(PicturePtr picture, const Rect& shown = {});
    /// Draws a grid over the picture, with a cell centred on `origin`, until the next picture; nothing for none.
    void showLattice(const std::optional<Grid>& grid, Vec2 origin = {});
    QPointF positionOf(Vec2 pixel) const;
    QSize sizeHint() const override { return {460, 330}; }

protected:
    Vec2 pixelAt(QPointF position) const;
    double zoom() const { return toView().m11(); }
    const QImage& image() const { return m_image; }
    /// In the picture's pixels.
    virtual void paintMarks(QPainter& /*painter*/) {}
    void paintEvent(QPaintEvent* event) override;

private:
    QTransform toView() const;
    void paintLattice(QPainter& painter) const;

    QImage m_image;
    Rect m_shown;
    std::optional<Grid> m_lattice;
    Vec2 m_latticeOrigin{0, 0};
};

} // namespace terrace
