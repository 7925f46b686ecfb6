#include "canvas/view_cache.h"

#include "canvas/qt_geometry.h"
#include "model/job_scope.h"

#include <QPainter>
#include <QThreadPool>

#include <condition_variable>
#include <cstring>
#include <utility>

namespace terrace {
namespace {

constexpr int squareSide = ViewCache::squareSide;
/// The longest that a frame waits for its squares.
constexpr std::chrono::milliseconds framePatience{30};
/// Squares further than this from the view are dropped once there are many.
constexpr int keptRing = 4;
constexpr std::size_t manySquares = 256;

Rect pixelsOfSquare(Cell key)
{
    return Rect::at(Point(key.x, key.y) * squareSide, Point(squareSide));
}

Rect squaresUnder(const Rect& view)
{
    return {floorDiv(view.left, squareSide), floorDiv(view.top, squareSide), floorDiv(view.right - 1, squareSide) + 1,
            floorDiv(view.bottom - 1, squareSide) + 1};
}

/// Its own pool, so that an export or a check never holds up a frame.
QThreadPool& painters()
{
    static QThreadPool pool;
    return pool;
}

} // namespace

/// Where workers leave their results. A new one is made at each zoom, which orphans the work for the old one.
struct ViewCache::Mailbox {
    struct Letter {
        Cell key;
        Rect view;
        PaintedPatch patch; ///< No image if the square had left the view.
    };

    std::mutex mutex;
    std::condition_variable arrived;
    std::vector<Letter> letters;
    int pending = 0;
    Rect wanted; ///< The squares in view.
    ViewCache* owner = nullptr;
    bool announce = false; ///< A frame has gone out without its squares.
    Progress painting; ///< Cancelled once nobody collects the letters.

    bool wants(Cell key)
    {
        const std::scoped_lock lock(mutex);
        return owner && wanted.contains(key.x, key.y);
    }

    void post(Letter letter)
    {
        const std::scoped_lock lock(mutex);
        letters.push_back(std::move(letter));
        --pending;
        arrived.notify_all();
        if (owner && std::exchange(announce, false))
            QMetaObject::invokeMethod(owner, &ViewCache::progressed, Qt::QueuedConnection);
    }

    void close()
    {
        const std::scoped_lock lock(mutex);
        owner = nullptr;
        painting.cancel();
    }
};

ViewCache::ViewCache(QObject* parent)
    : QObject(parent)
    , m_content(std::make_shared<const ViewContent>())
    , m_mailbox(std::make_shared<Mailbox>())
{
}

ViewCache::~ViewCache()
{
    m_mailbox->close();
    // Workers draw text, which must end before the application does. They give up at once.
    painters().waitForDone();
}

void ViewCache::setContent(ViewContent content, std::span<const Rect> changed)
{
    content.options.time = m_content->options.time;
    m_content = std::make_shared<const ViewContent>(std::move(content));
    for (const Rect& rect : changed)
        invalidate(rect);
}

bool ViewCache::setTime(std::int64_t milliseconds)
{
    ViewContent content = *m_content;
    content.options.time = milliseconds;
    m_content = std::make_shared<const ViewContent>(std::move(content));
    bool moves = false;
    for (const auto& [key, square] : m_squares) {
        moves = moves || !square.animated.isEmpty();
        invalidate(square.animated);
    }
    return moves;
}

void ViewCache::invalidate(const Rect& scenePixels)
{
    if (scenePixels.isEmpty())
        return;
    const Rect pixels = boundsOf(std::array{Vec2(scenePixels.topLeft()) * m_scale,
                                            Vec2(scenePixels.right, scenePixels.bottom) * m_scale})
                            .grown(2);
    for (auto& [key, square] : m_squares) {
        if (const Rect part = pixels.intersected(pixelsOfSquare(key)); !part.isEmpty()) {
            square.dirty = square.dirty.united(part);
            m_settled = false;
        }
    }
}

void ViewCache::rescale(double scale)
{
    if (m_settled || m_backdrop.empty()) {
        m_backdrop = std::move(m_squares);
        m_backdropScale = m_scale;
    }
    m_squares.clear();
    m_scale = scale;
    m_mailbox->close();
    m_mailbox = std::make_shared<Mailbox>();
    m_mailbox->owner = this;
}

void ViewCache::startWork(const Rect& keys)
{
    std::vector<Cell> due;
    for (int y = keys.top; y < keys.bottom; ++y) {
        for (int x = keys.left; x < keys.right; ++x) {
            const Square& square = m_squares.try_emplace({x, y}, Square{{}, pixelsOfSquare({x, y}), {}}).first->second;
            if (!square.busy && !square.dirty.isEmpty())
                due.push_back({x, y});
        }
    }
    std::ranges::sort(due, {}, [&](Cell key) { return lengthOf(Vec2(key.x, key.y) + 0.5 - keys.centre()); });
    {
        const std::scoped_lock lock(m_mailbox->mutex);
        m_mailbox->wanted = keys;
        m_mailbox->pending += static_cast<int>(due.size());
        m_mailbox->announce = false;
    }
    for (const Cell key : due) {
        Square& square = m_squares[key];
        square.busy = true;
        painters().start(
            [mailbox = m_mailbox, content = m_content, key, view = std::exchange(square.dirty, {}), scale = m_scale] {
                const JobScope scope(&mailbox->painting);
                PaintedPatch patch;
                try {
                    if (mailbox->wants(key))
                        patch = paintPatch(*content, view, scale);
                } catch (const Cancelled&) {
                    return;
                } catch (const std::bad_alloc&) {
                    patch.image = QImage(view.width(), view.height(), QImage::Format_RGB32);
                    patch.image.fill(content->surround);
                }
                mailbox->post({key, view, std::move(patch)});
            });
    }
}

void ViewCache::collect()
{
    std::unique_lock lock(m_mailbox->mutex);
    m_mailbox->announce = !m_mailbox->arrived.wait_for(lock, framePatience, [this] { return m_mailbox->pending == 0; });
    std::vector<Mailbox::Letter> letters = std::exchange(m_mailbox->letters, {});
    lock.unlock();

    for (auto& [key, view, patch] : letters) {
        Square& square = m_squares[key];
        square.busy = false;
        const Rect whole = pixelsOfSquare(key);
        if (patch.image.isNull()) {
            square.dirty = square.dirty.united(view);
        } else if (view == whole) {
            square.image = std::move(patch.image);
            square.animated = patch.animated;
        } else {
            for (int y = 0; y < view.height(); ++y) {
                auto* row = reinterpret_cast<QRgb*>(square.image.scanLine(view.top - whole.top + y));
                std::memcpy(row + (view.left - whole.left), patch.image.constScanLine(y), sizeof(QRgb) * view.width());
            }
            square.animated = square.animated.united(patch.animated);
        }
    }
}

void ViewCache::paintBackdrop(QPainter& painter, const Rect& view) const
{
    painter.fillRect(0, 0, view.width(), view.height(), m_content->surround);
    for (const auto& [key, square] : m_backdrop) {
        const double side = squareSide * m_scale / m_backdropScale;
        const QRectF place(key.x * side - view.left, key.y * side - view.top, side, side);
        if (!square.image.isNull() && place.intersects(QRectF(0, 0, view.width(), view.height())))
            painter.drawImage(place, square.image);
    }
}

void ViewCache::paint(QPainter& painter, const Rect& view, double scale)
{
    if (scale != m_scale)
        rescale(scale);
    const Rect keys = squaresUnder(view);
    startWork(keys);
    collect();

    bool complete = true;
    bool idle = true;
    m_settled = true;
    for (const auto& [key, square] : m_squares) {
        if (keys.contains(key.x, key.y)) {
            complete = complete && !square.image.isNull();
            idle = idle && !square.busy;
            m_settled = m_settled && !square.busy && square.dirty.isEmpty();
        }
    }
    if (!m_settled && idle)
        QMetaObject::invokeMethod(this, &ViewCache::progressed, Qt::QueuedConnection);
    if (complete)
        m_backdrop.clear();
    else
        paintBackdrop(painter, view);

    for (const auto& [key, square] : m_squares) {
        if (keys.contains(key.x, key.y) && !square.image.isNull())
            painter.drawImage(key.x * squareSide - view.left, key.y * squareSide - view.top, square.image);
    }
    if (m_squares.size() > manySquares)
        std::erase_if(m_squares, [&](const auto& entry) {
            return !entry.second.busy && !keys.grown(keptRing).contains(entry.first.x, entry.first.y);
        });
}

} // namespace terrace
