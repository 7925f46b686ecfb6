#include "forms/live_note.h"

#include <QLabel>
#include <QVBoxLayout>

namespace terrace {

LiveNote::LiveNote(std::function<QString(const Document&)> words)
    : m_words(std::move(words))
    , m_label(makeNote())
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_label);
}

void LiveNote::refresh()
{
    m_label->setText(m_words(*document()));
    m_label->setVisible(!m_label->text().isEmpty());
}

} // namespace terrace
