#pragma once

#include "edit/links.h"
#include "links/canvas_picker.h"
#include "links/link_marks.h"

namespace terrace {

/// Gives a window its picks, its Link tool's second click, and the marks of names, references and places.
class Links final : public QObject {
    Q_OBJECT

public:
    /// The workbench must have a `LinkTool`.
    Links(SceneTabs& tabs, Workbench& workbench, MapFiles files, QWidget* window);

    /// Nothing is picked, and no banner is shown, while a game covers the canvas.
    void setPlaying(bool playing);

private:
    void watch(Canvas& canvas);
    void showToolBanner();
    void explainRefusal(Canvas& canvas, int propId);
    void begin(Canvas& canvas, int propId, const ReferenceSlot& slot, const std::optional<Pointer>& end);
    /// With `wayBack`, the target is linked to the source too.
    void link(Document& holder, int propId, const ReferenceSlot& slot, Document& other, int targetId,
              std::optional<ReferenceSlot> wayBack);

    SceneTabs& m_tabs;
    Workbench& m_workbench;
    CanvasPicker* m_picker;
    std::map<const Canvas*, LinkMarks> m_marks;
    bool m_isPlaying = false;
};

} // namespace terrace
