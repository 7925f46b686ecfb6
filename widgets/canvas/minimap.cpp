#include "canvas/minimap.h"

#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "canvas/workbench.h"
#include "draw/framing.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "model/job_scope.h"
#include "session/idle_pool.h"

#include <QMouseEvent>
#include <QtConcurrent/QtConcurrentRun>

namespace terrace {

Minimap::Minimap(Canvas& canvas)
    : QWidget(&canvas)
    , m_canvas(canvas)
{
    setFixedSize(180, 120);
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    hide();
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &Minimap::redraw);
    connect(&m_drawing, &QFutureWatcherBase::finished, this, [this] {
        // A drawing that ran out of memory has no result, and the old one stays.
        if (!m_drawing.isCanceled())
            m_overview = m_drawing.result();
        follow();
    });
    connect(&canvas, &CameraView::viewMoved, this, &Minimap::follow);
    connect(&canvas.workbench(), &Workbench::viewChanged, this, &Minimap::follow);
    connect(&canvas.document(), &Document::sceneChanged, this, [this] {
        m_isStale = true;
        m_pause.start();
    });
}

Minimap::~Minimap()
{
    m_progress->cancel();
}

void Minimap::follow()
{
    setVisible(m_canvas.workbench().view().minimap && !m_overview.frame.isEmpty()
               && !m_canvas.visibleArea().contains(m_overview.frame));
    move(m_canvas.width() - width() - 10, m_canvas.height() - height() - 10);
    if (m_isStale && !m_pause.isActive())
        m_pause.start();
    update();
}

void Minimap::redraw()
{
    if (m_drawing.isRunning() || !m_canvas.workbench().view().minimap)
        return;
    m_isStale = false;
    const Point size = rounded(Vec2(width(), height()) * devicePixelRatioF());
    m_drawing.setFuture(
        QtConcurrent::run(&idlePool(), [stage = m_canvas.document().stage(), size, progress = m_progress] {
            const JobScope scope(progress.get());
            return Overview{toImage(renderThumbnail(*stage, size)), artFrame(*stage)};
        }));
}

QTransform Minimap::fromScene() const
{
    const Rect& frame = m_overview.frame;
    const double scale = std::min((width() - 8.0) / frame.width(), (height() - 8.0) / frame.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-frame.centre().x, -frame.centre().y);
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(palette().color(QPalette::Dark));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.drawImage(fromScene().mapRect(QRectF(toQt(m_overview.frame))), m_overview.image);
    markLine(painter, fromScene().mapRect(QRectF(toQt(m_canvas.visibleArea()))), mark::cursor);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    m_canvas.lookAt(fromQt(fromScene().inverted().map(event->position())));
}

} // namespace terrace
