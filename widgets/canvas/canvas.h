#pragma once

#include "canvas/camera_view.h"
#include "canvas/tool.h"
#include "canvas/view_cache.h"
#include "session/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace terrace {

class Workbench;

/// Shows one document, and hands the mouse and keys to the current tool.
class Canvas : public CameraView {
    Q_OBJECT

public:
    Canvas(Document& document, Workbench& workbench, QWidget* parent = nullptr);
    ~Canvas() override;

    Document& document() const { return m_document; }
    Workbench& workbench() const { return m_workbench; }

    void fitMap();
    /// The view that is seen: this one, or a game that lies over it.
    CameraView& camera();

    /// What is on screen: the ghost's stage if there is one, else the document's. Here, in `seenStage` and in the
    /// pointer, the tool's own layer lies where it would without parallax, and the others are moved to match.
    const Stage& shownStage() const { return *m_shown; }
    /// The part of `shownStage` that is in view.
    Rect markedArea() const { return visibleArea().translated(-rounded(m_toolSlide)); }
    /// The document's stage without the layers that the view leaves out: what a click can hit.
    std::shared_ptr<const Stage> seenStage() const;
    /// The same for the committed scene, which leaves out what a drag has added so far.
    std::shared_ptr<const Stage> seenCommittedStage() const;
    /// The ids of the actors whose figures cover a pixel.
    std::vector<int> actorsAt(Vec2 pixel) const;
    /// Shows what a click would do. The document knows nothing of it, and any change to the document drops it.
    void showGhost(Scene scene);
    void dropGhost();

    /// Nothing while the mouse is elsewhere.
    const std::optional<Pointer>& pointer() const { return m_pointer; }
    bool isDragging() const { return m_drag.has_value(); }
    /// Ends a drag as Escape does.
    void cancelDrag();
    /// Whether the last frame showed nothing out of date.
    bool isSettled() const { return m_cache.isSettled(); }
    /// Makes the tile layer that was used last current, unless a tile layer is.
    void returnToTileLayer();

signals:
    void statusChanged(const QString& text);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void followDocument(const SceneDiff& difference);
    void followSelection();
    void followWorkbench();

    // canvas_stages.cpp: the scene as the view's focus and parallax change it.
    std::shared_ptr<const Stage> focused(std::shared_ptr<const Stage> stage) const;
    Slides slidesOf(const Scene& scene) const;
    Vec2 toolSlide() const;
    std::shared_ptr<const Stage> asViewSees(std::shared_ptr<const Stage> stage) const;
    std::shared_ptr<const Stage> asToolSees(std::shared_ptr<const Stage> stage) const;
    void followParallax();

    // canvas_input.cpp
    void trackPointer(QPointF position, Qt::KeyboardModifiers modifiers);
    void hover();

    // canvas_painting.cpp
    void display(std::shared_ptr<const Stage> stage, bool repaintAll = false);
    Occlusion watched(const Stage& stage) const;
    void animate();
    void paintArt(QPainter& painter);
    void paintMarks(QPainter& painter);

    Document& m_document;
    Workbench& m_workbench;
    ViewCache m_cache;
    std::shared_ptr<const Stage> m_displayed; ///< Before the layers are set off from each other.
    std::shared_ptr<const Stage> m_shown;
    Vec2 m_toolSlide{0, 0}; ///< How far parallax moves the tool's layer.
    int m_focusedLayerId = 0;
    Tool* m_tool = nullptr;
    Tool* m_chosenTool = nullptr; ///< It differs while an interim tool has the mouse.
    std::optional<Pointer> m_pointer;
    QPointF m_mousePosition;
    std::optional<Drag> m_drag;
    Qt::MouseButton m_dragButton = Qt::NoButton;
    int m_lastTileLayerId = 0;
    Vec2 m_gridOffset{0, 0};
    int m_gridLayerId = 0; ///< The current layer, if the grid has to follow its parallax.
    bool m_keepsMapInView = true; ///< Until the user moves the view, it follows the window's size.
    QElapsedTimer m_clock;
    QTimer m_animationTimer;
    std::vector<int> m_animationFrames;
};

} // namespace terrace
