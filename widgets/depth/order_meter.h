#pragma once

#include "depth/whole_orders.h"
#include "forms/form.h"
#include "model/progress.h"

#include <QTimer>

#include <future>

namespace terrace {

class OrderBar;

/// The whole-number orders that a scene uses against its engine's range, measured in the background while shown.
class OrderMeter : public Form {
    Q_OBJECT

public:
    OrderMeter();
    ~OrderMeter() override;

private:
    struct Reading {
        OrderSpan used;
        OrderSpan limits;
    };

    void refresh() override;
    bool dependsOn(const SceneDiff&) const override { return true; }
    void poll();
    void display(const Reading& reading);

    OrderBar* m_bar;
    QLabel* m_words;
    QTimer m_timer;
    std::weak_ptr<const Stage> m_measured;
    std::future<Reading> m_reading;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
};

} // namespace terrace
