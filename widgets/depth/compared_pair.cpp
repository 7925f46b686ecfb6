#include "depth/compared_pair.h"

namespace terrace {

ComparedPair::ComparedPair(Document& document)
    : QObject(&document)
    , m_document(document)
{
    connect(&document, &Document::selectionChanged, this, [this] {
        m_pointedOut.reset();
        emit changed();
    });
}

ComparedPair& ComparedPair::of(Document& document)
{
    auto* known = document.findChild<ComparedPair*>(QString(), Qt::FindDirectChildrenOnly);
    return known ? *known : *new ComparedPair(document);
}

std::optional<std::pair<Thing, Thing>> ComparedPair::things() const
{
    const std::vector<int>& ids = m_document.selection().propIds;
    if (m_pointedOut || ids.size() != 2)
        return m_pointedOut;
    const Layer* first = m_document.scene().layerOfProp(ids[0]);
    const Layer* second = m_document.scene().layerOfProp(ids[1]);
    if (!first || !second)
        return std::nullopt;
    return std::pair(Thing{first->id, ids[0]}, Thing{second->id, ids[1]});
}

void ComparedPair::pointOut(const Thing& a, const Thing& b)
{
    m_pointedOut = {a, b};
    emit changed();
}

} // namespace terrace
