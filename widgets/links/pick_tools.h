#pragma once

#include "canvas/tool.h"

#include <QPointer>

namespace terrace {

// These have the mouse for the time of one pick.

/// Takes the target of a reference, on any canvas.
class ThingPickTool final : public Tool {
    Q_OBJECT

public:
    /// The selected props of `holder` are to refer to it.
    void begin(Document& holder);
    /// Emits `picked` if a thing is there.
    void pickAt(Canvas& canvas, const Pointer& pointer);

    QString status(const Canvas&) const override { return tr("Click the target. Esc cancels."); }
    QCursor cursor() const override { return Qt::CrossCursor; }
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

signals:
    void picked(terrace::Document& document, int propId, bool withShift);

private:
    int targetAt(const Canvas& canvas, Vec2 pixel) const;

    QPointer<QObject> m_holder;
    std::vector<int> m_sources;
    bool m_prefersDoors = false;
};

/// Takes one cell, or the cells of a route.
class CellPickTool final : public Tool {
    Q_OBJECT

public:
    void begin(bool isRoute);
    /// Emits `picked` if there is a cell so far.
    void finish();

    Target target() const override { return Target::CurrentLayer; }
    QCursor cursor() const override { return Qt::CrossCursor; }
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override;
    bool doubleClick(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    bool claims(const QKeyEvent& event) const override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

signals:
    void picked(const std::vector<terrace::Cell>& cells);

private:
    bool m_isRoute = false;
    std::vector<Cell> m_cells;
};

} // namespace terrace
