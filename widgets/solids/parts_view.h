#pragma once

#include "edit/parts.h"
#include "forms/drag_keys.h"
#include "play/trial_walker.h"
#include "solids/solid_session.h"

#include <QWidget>

#include <set>

namespace terrace {

/// The art, as large as fits, with its parts to drag and cut, and a walker to try them.
class PartsView : public QWidget {
    Q_OBJECT

public:
    explicit PartsView(SolidSession& session);

    /// Where a point of the picture lies in the widget.
    QPointF toWidget(Vec2 pixel) const;
    const TrialWalker& walker() const { return *m_walker; }
    /// While it is on, a click cuts a part.
    bool isCutting() const { return m_cutting; }
    void setCutting(bool cutting);
    /// What can be done just now, in a sentence or two.
    QString hint() const;

signals:
    void modeChanged();

private:
    struct Hold {
        std::optional<PartGrip> grip; ///< Nothing for the walker.
        Vec2 start;
        SolidParts parts;
        Vec2 walkerPosition;
        std::unique_ptr<DragKeys> keys;
        bool moved = false;
    };

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

    void refresh();
    void fitView();
    Vec2 pixelAt(QPointF point) const;
    Point walkerCorner() const;
    bool isOnWalker(Vec2 pixel) const;
    std::optional<PartGrip> handleAt(Vec2 pixel) const;
    void walkTo(Vec2 position);
    void steer();
    bool nudge(const QKeyEvent& event);
    void cut(const PartCut& where);
    void cancelHold();

    SolidSession& m_session;
    PicturePtr m_picture;
    Look m_figure;
    std::optional<TrialWalker> m_walker;
    double m_zoom = 1;
    Vec2 m_origin{0, 0};
    bool m_fitted = true; ///< Until the user zooms.
    bool m_cutting = false;
    std::optional<PartCut> m_cut;
    std::optional<Hold> m_hold;
    std::set<int> m_arrows; ///< Those that are down.
};

} // namespace terrace
