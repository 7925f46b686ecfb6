#include "depth/draw_call_table.h"

#include "analysis/order_survey.h"
#include "forms/field_editor.h"
#include "model/fields.h"

#include <QGridLayout>
#include <QLabel>
#include <QLocale>

namespace terrace {

DrawCallTable::DrawCallTable()
    : SurveyForm([this](const Stage& stage, Progress& progress) -> Findings {
        std::vector<int> counts;
        for (int order = 0; order <= static_cast<int>(Order::Exact); ++order) {
            progress.report(0);
            counts.push_back(countDrawCalls(stage, static_cast<Order>(order)));
        }
        return [this, counts, current = stage.scene().depth.order] { showCounts(counts, current); };
    })
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (const Choice& choice : findField(depthFields(), "order")->choices) {
        const int row = static_cast<int>(m_rows.size());
        const auto [name, count] = m_rows.emplace_back(new QLabel(fieldText(choice.label)), new QLabel("…"));
        count->setObjectName(QString("drawCalls%1").arg(row));
        grid->addWidget(name, row, 0);
        grid->addWidget(count, row, 1, Qt::AlignRight);
    }
    setToolTip(
        plainTip(tr("An engine needs a new call whenever the sheet or picture changes. An atlas saves most of them.")));
}

void DrawCallTable::showCounts(const std::vector<int>& counts, Order current)
{
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        QFont weight;
        weight.setBold(static_cast<Order>(i) == current);
        m_rows[i].first->setFont(weight);
        m_rows[i].second->setFont(weight);
        m_rows[i].second->setText(locale().toString(counts[i]));
    }
}

} // namespace terrace
