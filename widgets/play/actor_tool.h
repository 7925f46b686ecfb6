#pragma once

#include "canvas/tool.h"

#include <QPointer>

class QComboBox;

namespace terrace {

/// Stands an actor on the map. A drag says how far it paces, and a click on a path has it follow that.
class ActorTool final : public Tool {
    Q_OBJECT

public:
    Target target() const override { return Target::TakingLayer; }
    QString status(const Canvas&) const override
    {
        return tr("Click to stand an actor, or drag for it to pace. Click a path for it to follow that.");
    }
    QWidget* createOptions(QWidget* parent) override;
    std::optional<Scene> ghost(Canvas& canvas, const Pointer& pointer) override;
    std::optional<Drag> press(Canvas& canvas, const Pointer& pointer) override;

private:
    /// The scene's characters, or the built-in ones while it has none of that name.
    void offerCharacters(const Scene& scene);
    /// Also gives the id of the actor's prop.
    std::pair<Scene, int> withActor(const Canvas& canvas, const Pointer& from, const Pointer& to) const;

    std::vector<Character> m_offered;
    int m_choice = 0;
    QPointer<QComboBox> m_box;
};

} // namespace terrace
