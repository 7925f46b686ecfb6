#include "play/play_view.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/workbench.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QShortcut>

namespace terrace {

namespace {

constexpr double frameSeconds = 1.0 / 60;

Vec2 directionOfKey(int key)
{
    const auto is = [key](Qt::Key arrow, Qt::Key letter) { return key == arrow || key == letter ? 1 : 0; };
    return {is(Qt::Key_Right, Qt::Key_D) - is(Qt::Key_Left, Qt::Key_A),
            is(Qt::Key_Down, Qt::Key_S) - is(Qt::Key_Up, Qt::Key_W)};
}

} // namespace

PlayView::PlayView(Canvas& canvas, std::unique_ptr<Game> game, const PlayOptions& options)
    : CameraView(&canvas)
    , m_canvas(canvas)
    , m_game(std::move(game))
    , m_options(options)
    , m_camera(m_game->player().footing().foot)
{
    setAccessibleName(tr("Game"));
    setGeometry(canvas.rect());
    setExtent(Rect::everything().grown(-coordinateLimit + 20'000'000));
    setRestingCursor(Qt::PointingHandCursor);
    connect(this, &CameraView::zoomChanged, &canvas, &CameraView::zoomChanged);
    show();
    setZoom(std::clamp(canvas.zoom(), 1.0, 4.0));
    canvas.installEventFilter(this);
    canvas.viewport()->hide();
    connect(this, &QObject::destroyed, canvas.viewport(), &QWidget::show);
    connect(&canvas.document(), &Document::sceneChanged, this, [this] { m_sceneChanged = true; });
    // After a setting is clicked or dragged the keys walk again. A text field keeps them until Enter.
    connect(&canvas.document(), &Document::historyChanged, this, [this] {
        if (const QWidget* focused = QApplication::focusWidget();
            !focused || !focused->testAttribute(Qt::WA_InputMethodEnabled))
            setFocus();
    });
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &PlayView::stopRequested);
    connect(this, &CameraView::viewMoved, this,
            [this] { m_cameraIsFree = m_cameraIsFree || (!m_movesCamera && hasFocus()); });
    connect(&m_timer, &QTimer::timeout, this, &PlayView::tick);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.start(roundToInt(frameSeconds * 1000) - 1);
    m_clock.start();
    advance(0);
    setFocus();
}

void PlayView::tick()
{
    const double passed = std::min(0.1, static_cast<double>(m_clock.nsecsElapsed()) / 1e9);
    m_clock.restart();
    advance(m_options.paused ? 0 : m_options.slowMotion ? passed / 5 : passed);
}

void PlayView::step()
{
    advance(frameSeconds);
}

void PlayView::advance(double seconds)
{
    // Further out, an endless world would need more chunks than it should hold.
    constexpr double widestZoom = 0.125;
    QElapsedTimer watch;
    watch.start();
    if (std::exchange(m_sceneChanged, false))
        m_game->follow(m_canvas.document().stage());
    if (std::exchange(m_crowd, m_options.crowd) != m_options.crowd)
        m_game->setCrowd(m_crowd);
    if (zoom() < widestZoom)
        setZoom(widestZoom);
    Vec2 direction(0);
    for (const int key : std::as_const(m_heldKeys))
        direction += directionOfKey(key);
    m_cameraIsFree = m_cameraIsFree && direction == Vec2(0);
    m_game->steer(direction);
    m_game->setMouse(m_mouse ? std::optional(scenePixelAt(*m_mouse)) : std::nullopt);
    moveCamera(seconds);
    m_game->advance(seconds, visibleArea());
    m_advanceTime = static_cast<double>(watch.nsecsElapsed()) / 1e6;
    viewport()->update();
    if (const Reference target = m_game->takeExit())
        emit exitReached(target);
}

void PlayView::say(const QString& words)
{
    m_words = words;
    m_wordsEnd.setRemainingTime(3000);
}

void PlayView::moveCamera(double seconds)
{
    const Footing& player = m_game->player().footing();
    Vec2 wanted = player.foot - Vec2(0, player.elevation + 16);
    if (m_options.cameraPans) {
        const Rect map =
            m_game->world() ? Rect::at(rounded(player.foot), {1, 1}).grown(4000) : m_game->stage().mapRect();
        wanted = map.centre() + rotated({0.27, 0}, m_game->seconds() * 6) * Vec2(map.size());
    } else if (m_cameraIsFree) {
        m_camera = visibleArea().centre();
        return;
    }
    m_camera += (wanted - m_camera) * std::min(1.0, seconds * (m_options.cameraPans ? 1 : 6));
    m_movesCamera = true;
    lookAt(m_camera);
    m_movesCamera = false;
}

void PlayView::paintEvent(QPaintEvent* /*event*/)
{
    QElapsedTimer watch;
    watch.start();
    QPainter painter(viewport());
    const std::optional<Colour> background = m_game->settings().background;
    const QColor backdrop = background ? QColor::fromRgb(background->argb) : QColor(0x17191D);
    painter.fillRect(viewport()->rect(), backdrop);
    const double ratio = devicePixelRatioF();
    const QTransform toView = viewportTransform();
    const Point size(ceilToInt(viewport()->width() * ratio), ceilToInt(viewport()->height() * ratio));
    PlayLooks looks = m_options.looks;
    looks.labels = m_canvas.workbench().view().labels;
    looks.parallax = m_canvas.workbench().view().parallax;
    looks.backdrop = backdrop.rgb();
    painter.scale(1 / ratio, 1 / ratio);
    const int drawCalls =
        paintGame(painter, *m_game, looks, Rect::at(rounded(Vec2(toView.dx(), toView.dy()) * -ratio), size),
                  zoom() * ratio, ratio);
    painter.resetTransform();
    m_frameTime = std::lerp(m_frameTime, m_advanceTime + static_cast<double>(watch.nsecsElapsed()) / 1e6, 0.1);
    painter.setRenderHint(QPainter::Antialiasing);
    paintReadout(painter, drawCalls);
    if (m_game->world() && looks.tiers)
        paintTiers(painter, *m_game, {viewport()->width() - 170, viewport()->height() - 230, 160, 220});
}

void PlayView::paintReadout(QPainter& painter, int drawCalls)
{
    const double middle = viewport()->width() / 2.0;
    markLabel(painter, {middle, 18},
              m_options.paused ? tr("Paused") : tr("Arrows, WASD or a click to walk. Esc stops."),
              m_options.paused ? QColor(mark::shape) : Qt::white);
    markLabel(painter, {middle, viewport()->height() - 18},
              tr("Frame: %L1 ms. Walkers: %L2. Re-sorted: %L3. Draw calls: %L4.")
                  .arg(m_frameTime, 0, 'f', 1)
                  .arg(m_game->walkers().size())
                  .arg(m_game->resorted())
                  .arg(drawCalls));
    if (!m_wordsEnd.hasExpired())
        markLabel(painter, {middle, 44}, m_words, mark::link);
    if (!m_game->settings().sight.fog)
        return;
    const std::int64_t explored = m_game->explorer().explored().count();
    const Grid& grid = m_game->stage().scene().grid;
    const QRectF bar(middle - 90, viewport()->height() - 42, 180, 8);
    if (grid.endless)
        return markLabel(painter, fromQt(bar.center()), tr("Cells explored: %L1").arg(explored));
    const double share = std::min(
        1.0, static_cast<double>(explored) / static_cast<double>(std::max<std::int64_t>(1, grid.cells().area())));
    painter.fillRect(bar.adjusted(-1, -1, 1, 1), QColor(150, 160, 175, 140));
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * share, bar.height())), QColor(mark::selection));
    markLabel(painter, {middle, bar.top() - 14}, tr("%1% explored").arg(floorToInt(share * 100)));
}

void PlayView::mousePressEvent(QMouseEvent* event)
{
    m_cameraIsFree = false;
    m_game->walkTo(scenePixelAt(event->position()));
}

void PlayView::mouseMoveEvent(QMouseEvent* event)
{
    m_mouse = event->position();
}

void PlayView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        emit stopRequested();
    else if (directionOfKey(event->key()) != Vec2(0))
        m_heldKeys << event->key();
    else if (event->key() == Qt::Key_Space)
        CameraView::keyPressEvent(event);
}

void PlayView::keyReleaseEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat())
        m_heldKeys.remove(event->key());
    CameraView::keyReleaseEvent(event);
    event->accept();
}

void PlayView::focusOutEvent(QFocusEvent* event)
{
    m_heldKeys.clear();
    CameraView::focusOutEvent(event);
}

bool PlayView::event(QEvent* event)
{
    // The keys of the editing tools do nothing here.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isFunctionKey = key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F35;
        event->setAccepted(!isFunctionKey && key->key() != Qt::Key_Tab
                           && !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier)));
        return true;
    }
    return CameraView::event(event);
}

bool PlayView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_canvas && event->type() == QEvent::Resize) {
        m_movesCamera = true;
        setGeometry(m_canvas.rect());
        m_movesCamera = false;
    } else if (watched == &m_canvas && event->type() == QEvent::FocusIn) {
        setFocus();
    }
    return CameraView::eventFilter(watched, event);
}

} // namespace terrace
