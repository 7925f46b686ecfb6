#pragma once

#include "canvas/camera_view.h"
#include "session/world_plan.h"

namespace terrace {

/// Shows a project's maps side by side, with the links between them. Maps are dragged into place.
class WorldView final : public CameraView {
    Q_OBJECT

public:
    explicit WorldView(Session& session);

    const WorldPlan& plan() const { return m_plan; }
    void chooseWorld(std::size_t index);
    void fitWorld();
    /// Runs a change to the world's file, and tells the user if it fails.
    void write(const std::function<void()>& change);

signals:
    void mapChosen(const QString& path);

private:
    struct Held {
        int map;
        Vec2 grip; ///< From the map's position.
        QPointF pressedAt;
        bool hasMoved = false;
    };

    void follow(bool packed);
    void paintMap(QPainter& painter, const WorldPlan::Map& map, bool mayBeLarge);
    void paintLinks(QPainter& painter);

    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    Session& m_session;
    WorldPlan m_plan;
    std::optional<Held> m_held;
    bool m_keepsAllInView = true; ///< Until the user moves the view or a map.
};

} // namespace terrace
