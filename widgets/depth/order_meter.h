#pragma once

#include "depth/whole_orders.h"
#include "forms/survey_form.h"

namespace terrace {

class OrderBar;

/// The whole-number orders that a scene uses against its engine's range.
class OrderMeter : public SurveyForm {
    Q_OBJECT

public:
    OrderMeter();

private:
    void display(OrderSpan used, OrderSpan limits);

    OrderBar* m_bar;
    QLabel* m_words;
};

} // namespace terrace
