#pragma once

#include "canvas/tool.h"

namespace terrace {

/// The handles of the selected props' radii, cells and routes. It does nothing where there is no handle.
class PlaceHandles final : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas& canvas) const override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override;
    bool doubleClick(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;
};

} // namespace terrace
