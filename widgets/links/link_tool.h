#pragma once

#include "canvas/tool.h"
#include "edit/links.h"

namespace terrace {

/// Takes the first click of a link: the thing that is to refer to another. A drag gives both ends at once.
class LinkTool final : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas& canvas) const override;
    QCursor cursor() const override { return Qt::PointingHandCursor; }
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

signals:
    /// `end` is where a drag ended.
    void sourceChosen(terrace::Canvas& canvas, int propId, const terrace::ReferenceSlot& slot,
                      const std::optional<terrace::Pointer>& end);
    /// The click was on a prop that has no reference field, or for 0 on none.
    void refused(terrace::Canvas& canvas, int propId);

private:
    void chooseSlot(Canvas& canvas, int propId, const std::optional<Pointer>& end);
};

} // namespace terrace
