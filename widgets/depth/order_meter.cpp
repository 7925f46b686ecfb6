#include "depth/order_meter.h"

#include "analysis/orders.h"
#include "canvas/marks.h"

#include <QLabel>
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
    : SurveyForm([this](const Stage& stage, Progress&) -> Findings {
        try {
            const SceneOrders orders = sceneOrders(stage);
            return [this, used = orders.used, limits = orders.limits] { display(used, limits); };
        } catch (const std::bad_alloc&) {
            return [this] { m_words->setText(tr("There is too little memory to measure this scene.")); };
        }
    })
    , m_bar(new OrderBar)
    , m_words(makeNote(tr("Measuring…")))
{
    m_bar->setFixedHeight(8);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_bar);
    column->addWidget(m_words);
}

void OrderMeter::display(OrderSpan used, OrderSpan limits)
{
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
