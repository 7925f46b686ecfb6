#pragma once

#include "art/picture.h"

#include <QImage>
#include <QWidget>

namespace terrace {

/// Shows a picture as large as fits, sharp when enlarged, over a chequerboard.
class ArtView : public QWidget {
    Q_OBJECT

public:
    explicit ArtView(QWidget* parent = nullptr);

    /// `shown` is the part to fit, in the picture's pixels; empty for all of it.
    void setPicture(PicturePtr picture, const Rect& shown = {});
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

    QImage m_image;
    Rect m_shown;
};

} // namespace terrace
