#pragma once

#include "canvas/tool.h"
#include "scripts/script_runner.h"

namespace terrace {

/// Hands the mouse and the keys to a tool that a script registered. What it changes in one drag is one undo step, and
/// what it changes while the mouse only hovers is dropped.
class ScriptTool final : public Tool {
    Q_OBJECT

public:
    ScriptTool(ScriptRunner& runner, QString id);

    const QString& id() const { return m_id; }
    /// For an event that has no pointer, such as `activated`. Returns whether the tool has a function for it.
    bool tell(const QString& event, const QVariantList& arguments = {});

    Target target() const override { return Target::CurrentLayer; }
    void activate(Canvas& canvas) override;
    QString whyNot(const Canvas& canvas) const override;
    QString status(const Canvas&) const override { return m_status.isEmpty() ? offer().text("name") : m_status; }
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override
    {
        return dragWith(Qt::LeftButton, canvas, pointer);
    }
    std::optional<Drag> pressRight(Canvas& canvas, const Pointer& pointer) override
    {
        return dragWith(Qt::RightButton, canvas, pointer);
    }
    bool key(Canvas& canvas, const QKeyEvent& event) override;
    void paint(const Canvas& canvas, QPainter& painter) const override;

private:
    Offer offer() const;
    /// Whether the script got through. It leaves the tool's preview in `m_preview`.
    bool send(const Canvas& canvas, const QString& event, const Pointer& pointer, Qt::MouseButton button,
              ScriptHost::Changes changes);
    Drag dragWith(Qt::MouseButton button, Canvas& canvas, const Pointer& start);

    ScriptRunner& m_runner;
    QString m_id;
    QString m_status;
    std::optional<Scene> m_preview;
};

} // namespace terrace
