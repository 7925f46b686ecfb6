#include "links/link_banner.h"

#include "forms/form.h"
#include "forms/notice_bar.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>

namespace terrace {

LinkBanner::LinkBanner(QTabWidget& tabs)
    : QFrame(&tabs)
    , m_tabs(tabs)
    , m_headline(makeNote())
    , m_detail(makeNote())
{
    QFont bold;
    bold.setBold(true);
    m_headline->setFont(bold);
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    for (QLabel* label : {m_headline, m_detail}) {
        label->setForegroundRole(QPalette::WindowText);
        words->addWidget(label);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(6);
    row->addLayout(words, 1);
    tabs.installEventFilter(this);
    hide();
}

void LinkBanner::say(const QString& headline, const QString& detail, const ActionRows& answers)
{
    m_headline->setText(headline);
    m_detail->setText(detail);
    m_detail->setVisible(!detail.isEmpty());
    setAccessibleName(headline);
    setAccessibleDescription(detail);
    replaceAnswerButtons(*this, answers, [this](QPushButton* button, const ActionRow& answer) {
        button->show();
        connect(button, &QPushButton::clicked, this, answer.run);
    });
    place();
    show();
    raise();
}

void LinkBanner::place()
{
    constexpr int margin = 8;
    const int wide = std::min(m_tabs.width() - 2 * margin, 64 * fontMetrics().height());
    layout()->invalidate();
    setGeometry((m_tabs.width() - wide) / 2, m_tabs.tabBar()->sizeHint().height() + margin, wide, heightForWidth(wide));
}

bool LinkBanner::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void LinkBanner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().highlight(), 2));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
}

} // namespace terrace
