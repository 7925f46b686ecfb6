#pragma once

#include "canvas/tool.h"
#include "play/moves.h"
#include "session/document.h"

#include <QPointer>

namespace terrace {

/// Shows what can be reached from a cell or a unit in one turn, and the cheapest way to the cursor. It changes nothing.
class RangeTool final : public Tool {
    Q_OBJECT

public:
    QString status(const Canvas& canvas) const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    struct Reach {
        std::weak_ptr<const Stage> stage{};
        Cell start{};
        double movement = 0;
        Moves::Range range{}; ///< It goes on well past the movement, for ways of several turns.
    };

    /// From the cell that was clicked, or else from the cursor. There must be a pointer or such a cell.
    const Reach& reachOn(const Canvas& canvas) const;
    bool hasStart(const Canvas& canvas) const;

    QPointer<const Document> m_document; ///< Where `m_start` lies.
    Cell m_start;
    mutable Reach m_reach;
};

} // namespace terrace
