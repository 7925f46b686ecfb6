#pragma once

#include "analysis/wishes.h"
#include "canvas/tool.h"

#include <QPointer>

namespace terrace {

/// "This one should be in front": two clicks make a wish, and the weights are solved from all wishes.
class InFrontTool : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas& canvas) const override;
    QCursor cursor() const override { return Qt::PointingHandCursor; }
    void activate(Canvas& /*canvas*/) override { m_firstIn.clear(); }
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    bool claims(const QKeyEvent& event) const override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    /// What was clicked first, if it is in this canvas and still there.
    std::optional<Drawable> firstOn(const Canvas& canvas) const;
    const WishSolution& solutionOn(const Canvas& canvas) const;

    Thing m_first;
    QPointer<QObject> m_firstIn; ///< Its document; null before the first click.
    mutable std::weak_ptr<const Stage> m_solvedStage;
    mutable WishSolution m_solution;
};

} // namespace terrace
