#pragma once

#include "canvas/tool.h"

#include <QPointer>

namespace terrace {

/// Draws points, rectangles, ellipses, polygons, paths and text.
class DrawTool final : public Tool {
    Q_OBJECT

public:
    Target target() const override { return Target::TakingLayer; }
    QString status(const Canvas& canvas) const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    QWidget* createOptions(QWidget* parent) override;
    void activate(Canvas&) override { m_vertices.clear(); }
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override;
    bool doubleClick(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    bool claims(const QKeyEvent& event) const override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    PropShape shape() const;
    bool isOutlining(const Canvas& canvas) const;
    /// The scene with a shape through scene pixels.
    Scene withShape(const Canvas& canvas, std::vector<Vec2> vertices) const;
    Vec2 vertexAt(const Canvas& canvas, const Pointer& pointer) const;
    Drag dragTextBox(Canvas& canvas, const Pointer& start) const;
    void finish(Canvas& canvas, std::vector<Vec2> vertices);

    int m_choice = 1;
    std::vector<Vec2> m_vertices; ///< Of the polygon or path that is being clicked.
    QPointer<QObject> m_outlined; ///< Its document.
};

} // namespace terrace
