#include "solids/solid_session.h"

#include "draw/stage.h"

namespace terrace {

SolidSession::SolidSession(Document& document, std::vector<SolidOwner> owners)
    : m_document(document)
{
    connect(&document, &Document::sceneChanged, this, &SolidSession::read);
    turnTo(std::move(owners));
}

void SolidSession::turnTo(std::vector<SolidOwner> owners)
{
    m_owners = std::move(owners);
    read();
}

void SolidSession::read()
{
    const std::shared_ptr<const Stage> stage = m_document.stage();
    m_picture = stage->looks().frame(tile());
    m_parts = partsOf(stage->scene(), stage->looks(), m_owners.front());
    select(m_selected);
}

std::optional<Vec2> SolidSession::cellCentre() const
{
    const Scene& scene = m_document.committed();
    if (!scene.tile(tile()).isDrawnInPlace())
        return std::nullopt;
    return cellCentreIn(*scene.tileset(tile().tilesetId()), tile().tileId(), scene.grid);
}

void SolidSession::select(int index)
{
    m_selected = std::clamp(index, 0, static_cast<int>(m_parts.size()) - 1);
    emit changed();
}

Document::Change SolidSession::stating(const SolidParts& parts) const
{
    return [this, parts](Scene& scene) {
        for (const SolidOwner owner : m_owners)
            setParts(scene, owner, parts);
    };
}

void SolidSession::edit(const QString& name, const Document::Change& change)
{
    const auto before = m_document.history().current().serial;
    m_document.edit(name, change);
    if (m_document.history().current().serial != before) {
        ++m_undoable;
        m_redoable = 0;
    }
    emit changed();
}

void SolidSession::edit(const QString& name, const SolidParts& parts)
{
    if (parts != m_parts || m_document.hasDraft())
        edit(name, stating(parts));
}

void SolidSession::editSelected(const QString& name, const SolidPart& part)
{
    SolidParts parts = m_parts;
    parts[m_selected] = part;
    edit(name, parts);
}

void SolidSession::preview(const SolidParts& parts)
{
    m_document.preview(stating(parts));
}

void SolidSession::undo()
{
    --m_undoable;
    ++m_redoable;
    m_document.undo();
}

void SolidSession::redo()
{
    ++m_undoable;
    --m_redoable;
    m_document.redo();
}

} // namespace terrace
