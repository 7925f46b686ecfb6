#pragma once

#include "forms/survey_form.h"

namespace terrace {

/// The draw calls that each order would cost in an engine.
class DrawCallTable : public SurveyForm {
    Q_OBJECT

public:
    DrawCallTable();

private:
    void showCounts(const std::vector<int>& counts, Order current);

    std::vector<std::pair<QLabel*, QLabel*>> m_rows; ///< The name and the count, by order.
};

} // namespace terrace
