#pragma once

#include "canvas/tool.h"

#include <QPointer>

namespace terrace {

/// Draws, moves and reshapes the regions of whole-number orders.
class RegionTool : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas& canvas) const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    void activate(Canvas&) override { m_corners.clear(); }
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    bool doubleClick(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    bool claims(const QKeyEvent& event) const override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    bool isOutlining(const Canvas& canvas) const;
    Drag beginRegion(Canvas& canvas, const Pointer& start);
    void addCorner(Canvas& canvas, const Pointer& pointer);
    void closeOutline(Document& document);

    std::vector<Vec2> m_corners; ///< Of the outline that is being clicked, on the ground.
    QPointer<Document> m_outlined; ///< Where that is.
    bool m_hasJustClosed = false; ///< The click that closed an outline may be half of a double click.
};

} // namespace terrace
