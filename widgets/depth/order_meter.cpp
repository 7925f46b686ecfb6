#include "depth/order_meter.h"

#include "analysis/orders.h"
#include "canvas/marks.h"
#include "model/job_scope.h"
#include "session/idle_pool.h"

#include <QLabel>
#include <QThreadPool>
#include <QVBoxLayout>

namespace terrace {

/// The engine's range is the track. Orders that overflow it fill their end in red.
class OrderBar : public QWidget {
public:
    void setSpans(OrderSpan used, OrderSpan limits)
    {
        m_used = used;
        m_limits = limits;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().mid());
        if (m_used.isEmpty())
            return;
        constexpr int leastWidth = 3;
        const auto xOf = [this](std::int64_t order) {
            return static_cast<int>((std::clamp(order, m_limits.low, m_limits.high) - m_limits.low)
                                    * (width() - leastWidth) / (m_limits.size() - 1));
        };
        painter.fillRect(xOf(m_used.low), 0, xOf(m_used.high) - xOf(m_used.low) + leastWidth, height(),
                         m_limits.contains(m_used) ? palette().highlight().color() : QColor(mark::danger));
    }

private:
    OrderSpan m_used;
    OrderSpan m_limits;
};

OrderMeter::OrderMeter()
    : m_bar(new OrderBar)
    , m_words(makeNote(tr("Measuring…")))
{
    m_bar->setFixedHeight(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_bar);
    column->addWidget(m_words);
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, &OrderMeter::poll);
}

OrderMeter::~OrderMeter()
{
    m_progress->cancel();
}

void OrderMeter::refresh()
{
    if (m_measured.lock() != document()->stage()) {
        m_measured.reset();
        m_progress->cancel();
    }
    m_timer.start();
}

/// One measurement runs at a time, and none while a drag goes on or the meter is scrolled out of sight.
void OrderMeter::poll()
{
    if (!document() || !isVisible()) {
        m_timer.stop();
        return;
    }
    if (document()->hasDraft() || visibleRegion().isEmpty())
        return;
    const std::shared_ptr<const Stage> stage = document()->stage();
    const bool isLatest = m_measured.lock() == stage;
    if (m_reading.valid()) {
        if (m_reading.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        try {
            if (const Reading reading = m_reading.get(); isLatest)
                display(reading);
        } catch (const Cancelled&) {
            // The scene has changed, and is measured again below.
        } catch (const std::bad_alloc&) {
            m_words->setText(tr("There is too little memory to measure this scene."));
        }
    }
    if (isLatest) {
        m_timer.stop();
        return;
    }
    m_measured = stage;
    m_progress = std::make_shared<Progress>();
    const auto task = std::make_shared<std::packaged_task<Reading()>>([stage, progress = m_progress] {
        const JobScope scope(progress.get());
        const SceneOrders orders = sceneOrders(*stage);
        return Reading{orders.used, orders.limits};
    });
    m_reading = task->get_future();
    idlePool().start([task] { (*task)(); });
}

void OrderMeter::display(const Reading& reading)
{
    const auto& [used, limits] = reading;
    m_bar->setSpans(used, limits);
    if (used.isEmpty()) {
        m_words->setText(tr("Nothing is sorted yet."));
        return;
    }
    const QString words = limits.contains(used)
        ? tr("Uses %L1 to %L2. The engine takes %L3 to %L4.")
        : tr("Needs %L1 to %L2, but the engine takes %L3 to %L4. Ranks are used instead.");
    m_words->setText(words.arg(used.low).arg(used.high).arg(limits.low).arg(limits.high));
}

} // namespace terrace
