#include "forms/section_panel.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace terrace {

SectionPanel::SectionPanel(QString idleHint, QWidget* parent)
    : Panel(std::move(idleHint), parent)
    , m_scroller(new QScrollArea)
{
    auto* content = new QWidget;
    m_column = new QVBoxLayout(content);
    m_column->setContentsMargins(8, 8, 8, 8);
    m_column->setSpacing(12);
    m_column->addStretch();

    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidgetResizable(true);
    m_scroller->setWidget(content);
    auto* frame = new QVBoxLayout(body());
    frame->setContentsMargins({});
    frame->addWidget(m_scroller);
}

void SectionPanel::addSection(const Section& section)
{
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->setSpacing(5);
    if (!section.title.isEmpty()) {
        QLabel* heading = makeNote(section.title);
        QFont bold;
        bold.setBold(true);
        heading->setFont(bold);
        heading->setForegroundRole(QPalette::WindowText);
        column->addWidget(heading);
    }
    for (QWidget* part : section.parts)
        column->addWidget(part);
    m_column->insertWidget(m_column->count() - 1, box);
    m_sections.emplace_back(section.applies, box);
}

void SectionPanel::scrollToTop()
{
    m_scroller->ensureVisible(0, 0);
}

void SectionPanel::refresh()
{
    for (const auto& [applies, box] : m_sections)
        box->setVisible(!applies || applies(*document()));
}

void SectionPanel::follow(Document& document)
{
    connect(&document, &Document::selectionChanged, this, &SectionPanel::refresh);
    refreshOn(goesBeyondCells);
}

} // namespace terrace
