#pragma once

#include "canvas/camera_view.h"
#include "play/play_painter.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

namespace terrace {

class Canvas;

/// How a game is run and shown. It lasts from one game to the next.
struct PlayOptions {
    bool paused = false;
    bool slowMotion = false;
    bool cameraPans = false;
    int crowd = 0;
    PlayLooks looks{};
};

/// A game, laid over a canvas. The canvas stays as it is underneath.
class PlayView final : public CameraView {
    Q_OBJECT

public:
    /// `options` must outlive it.
    PlayView(Canvas& canvas, std::unique_ptr<Game> game, const PlayOptions& options);

    Game& game() const { return *m_game; }
    /// Moves the game on by one frame, though it is paused.
    void step();

    void followPlayer() { m_cameraIsFree = false; }
    /// Shows the words for a few seconds.
    void say(const QString& words);

signals:
    void stopRequested();
    /// The player has walked into a door whose target is not in this scene.
    void exitReached(const terrace::Reference& target);

private:
    void tick();
    void advance(double seconds);
    void moveCamera(double seconds);
    void paintReadout(QPainter& painter, int drawCalls);

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override {}
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

    Canvas& m_canvas;
    std::unique_ptr<Game> m_game;
    const PlayOptions& m_options;
    QTimer m_timer;
    QElapsedTimer m_clock;
    QString m_words;
    QDeadlineTimer m_wordsEnd;
    QSet<int> m_heldKeys;
    std::optional<QPointF> m_mouse;
    Vec2 m_camera{0, 0};
    bool m_cameraIsFree = false; ///< The user has moved it, and the player has not walked since.
    bool m_movesCamera = false;
    bool m_sceneChanged = false;
    int m_crowd = 0;
    double m_advanceTime = 0; ///< Milliseconds.
    double m_frameTime = 0;
};

} // namespace terrace
