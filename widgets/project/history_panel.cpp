#include "project/history_panel.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace terrace {

HistoryPanel::HistoryPanel(QWidget* parent)
    : Panel(tr("Open a scene. Each change that you make will be listed here."), parent)
    , m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("History"));
    m_list->setToolTip(tr("Click a step to go back or forward to it."));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformItemSizes(true);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(body());
    column->setContentsMargins({});
    column->addWidget(m_list);
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        if (document() && row >= 0)
            document()->goToStep(row);
    });
}

void HistoryPanel::follow(Document& document)
{
    m_shown.clear();
    connect(&document, &Document::historyChanged, this, &HistoryPanel::refresh);
}

void HistoryPanel::refresh()
{
    const History& history = document()->history();
    const int count = static_cast<int>(history.steps().size());
    showHint(count > 1 ? QString() : tr("Each change that you make is listed here. Click one to go back to it."));

    const QSignalBlocker blocker(m_list);
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    m_shown.resize(count, {std::numeric_limits<std::uint64_t>::max(), false});
    for (int row = 0; row < count; ++row) {
        if (const std::pair now(history.steps()[row].serial, row > history.index());
            std::exchange(m_shown[row], now) == now)
            continue;
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(row == 0 ? tr("Start") : QString::fromStdString(history.steps()[row].name));
        if (const bool undone = row > history.index(); undone != item->font().italic()) {
            QFont font;
            font.setItalic(undone);
            item->setFont(font);
            item->setData(Qt::ForegroundRole, undone ? QVariant(palette().placeholderText()) : QVariant());
        }
    }
    m_list->setCurrentRow(history.index());
}

} // namespace terrace
