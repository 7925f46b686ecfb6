#include "session/document.h"

#include "draw/stage.h"
#include "edit/shared_changes.h"
#include "edit/stamps.h"
#include "edit/types.h"
#include "formats/file_stamp.h"
#include "model/ids.h"
#include "session/session.h"

#include <QFileInfo>
#include <QRandomGenerator>

namespace terrace {
namespace {

int topLayerToPaint(const Scene& scene)
{
    const auto merit = [&](const Layer& layer) {
        return std::tuple(stateOf(scene, layer).visible, layer.kind == LayerKind::Tiles, !scene.derivedOf(layer.id));
    };
    const auto best = std::ranges::max_element(scene.layers.rbegin(), scene.layers.rend(), {}, merit);
    return best != scene.layers.rend() ? best->id : 0;
}

/// The tileset that a layer uses most, or else the scene's first; null if it has none.
const Tileset* tilesetToPaintWith(const Scene& scene, const Layer* layer)
{
    std::vector<std::int64_t> uses(TileRef::maxTilesetId + 1);
    if (layer && scene.tilesets.size() > 1) {
        layer->tiles.forEach([&](Cell, TileRef tile) { ++uses[tile.tilesetId()]; });
        layer->props.forEach([&](const Prop& prop) { ++uses[prop.tile.tilesetId()]; });
    }
    const auto most = std::ranges::max_element(scene.tilesets, {}, [&](const auto& each) { return uses[each->id]; });
    return most != scene.tilesets.end() ? &**most : nullptr;
}

/// Those that exist, on layers that are neither locked nor hidden.
std::vector<int> editableProps(const Scene& scene, std::vector<int> ids)
{
    constexpr std::size_t fewEnoughToLookUp = 32;
    std::vector<int> present;
    for (const Layer& layer : scene.layers) {
        if (const LayerState state = stateOf(scene, layer); state.locked || !state.visible)
            continue;
        if (ids.size() < fewEnoughToLookUp)
            std::ranges::copy_if(ids, std::back_inserter(present), [&](int id) { return layer.props.find(id); });
        else
            layer.props.forEach([&](const Prop& prop) { present.push_back(prop.id); });
    }
    std::ranges::sort(present);
    std::erase_if(ids, [&](int id) { return !std::ranges::binary_search(present, id); });
    return ids;
}

Selection heldTo(const Scene& scene, Selection selection)
{
    if (!scene.layer(selection.layerId))
        selection.layerId = topLayerToPaint(scene);
    selection.propIds = editableProps(scene, std::move(selection.propIds));
    if (!scene.tileset(selection.tilesetId)) {
        const Tileset* tileset = tilesetToPaintWith(scene, scene.layer(selection.layerId));
        selection.tilesetId = tileset ? tileset->id : 0;
        selection.tileIds = tileset ? tileset->tileIds() : std::vector<int>();
        selection.tileIds.resize(std::min<std::size_t>(selection.tileIds.size(), 1));
        if (!selection.tileIds.empty())
            selection.brush = Stamp::of(TileRef::of(selection.tilesetId, selection.tileIds.front()));
    }
    std::erase_if(selection.brush.marks,
                  [&](const Stamp::Mark& mark) { return !scene.tileset(mark.tile.tilesetId()); });

    if (selection.prefab.id != 0)
        selection.prefab = scene.prefab(selection.prefab.id) ? *scene.prefab(selection.prefab.id) : Prefab();
    editTiles(selection.prefab, [&](TileRef tile) { return scene.tileset(tile.tilesetId()) ? tile : TileRef(); });

    if (!scene.types->type(selection.typeName))
        selection.typeName.clear();
    using Subject = Selection::Subject;
    if (selection.subject == Subject::Tiles && selection.tileIds.empty())
        selection.subject = Subject::Tileset;
    if ((selection.subject == Subject::Props && selection.propIds.empty())
        || (selection.subject == Subject::Tileset && !selection.tilesetId))
        selection.subject = Subject::Layer;
    if (selection.subject == Subject::Layer && !selection.layerId)
        selection.subject = Subject::Scene;
    return selection;
}

/// A file may be edited on two branches at once, so its new things take random ids.
void beginRandomIds(Scene& scene)
{
    scene.idRun = randomIdRun(scene, QRandomGenerator::global()->generate());
}

} // namespace

Document::Document(Scene scene, std::shared_ptr<ArtLibrary> art, QString path, QObject* parent)
    : QObject(parent)
    , m_art(std::move(art))
    , m_history(std::move(scene))
    , m_selection(heldTo(committed(), {}))
    , m_path(std::move(path))
    , m_untitledName(tr("Untitled"))
{
    if (!m_path.isEmpty())
        m_history.amend(beginRandomIds);
}

Document::~Document()
{
    if (m_session)
        m_session->remove(*this);
}

std::shared_ptr<const Stage> Document::stage() const
{
    if (!m_stageIsCurrent || !m_stage->looks().serves(scene()))
        m_stage = std::make_shared<const Stage>(scene(), m_art, m_stage.get());
    m_stageIsCurrent = true;
    return m_stage;
}

void Document::edit(const QString& name, const Change& change, const std::vector<TypeRename>& renames)
{
    Scene next = committed();
    change(next);
    m_follower.follow(next, committed());
    takeStep(name, std::move(next), renames);
}

void Document::takeStep(const QString& name, Scene next, const std::vector<TypeRename>& renames)
{
    const Scene last = committed();
    followTypes(next, committed());
    if (next.idRun.next == 0 && last.idRun.next != 0)
        beginRandomIds(next);
    const Scene before = scene();
    m_draft.reset();
    const bool changed = next != committed();
    if (changed)
        m_history.push(name.toStdString(), std::move(next));
    if (changed && !renames.empty())
        m_renames[m_history.current().serial] = renames;
    announce(before);
    if (!changed)
        return;
    emit stepTaken(last, renames);
    emit historyChanged();
}

void Document::amend(Change change)
{
    const Scene before = scene();
    if (m_draft)
        change(*m_draft);
    m_history.amend(std::move(change));
    announce(before);
}

void Document::preview(const Change& change)
{
    Scene draft = committed();
    change(draft);
    followTypes(draft, committed());
    showDraft(std::move(draft));
}

void Document::showDraft(Scene draft)
{
    const Scene before = scene();
    if (m_draftRules)
        m_draftRules(draft, committed());
    m_draft = m_follower.followDraft(draft, committed());
    announce(before);
}

void Document::commitDraft(const QString& name)
{
    takeStep(name, scene(), {});
}

void Document::dropDraft()
{
    const Scene before = scene();
    m_draft.reset();
    announce(before);
}

void Document::goToStep(int index)
{
    const Scene before = scene();
    m_draft.reset();
    const Scene last = committed();
    const int from = m_history.index();
    m_history.goTo(index);
    const int to = m_history.index();
    // Another map may refer to a thing that was undone, so its id is not given again.
    if (const int next = last.idRun.next; next > committed().idRun.next)
        m_history.amend([next](Scene& scene) { scene.idRun.next = std::max(scene.idRun.next, next); });
    std::vector<TypeRename> renames;
    for (int step = std::min(from, to) + 1; step <= std::max(from, to); ++step) {
        if (const auto made = m_renames.find(m_history.steps()[step].serial); made != m_renames.end())
            renames.insert(renames.end(), made->second.begin(), made->second.end());
    }
    announce(before);
    emit stepTaken(last, to < from ? reversed(renames) : renames);
    emit historyChanged();
}

void Document::announce(const Scene& before)
{
    m_stageIsCurrent = false;
    const SceneDiff difference = diff(before, scene());
    if (difference.isEmpty())
        return;
    Selection held = heldTo(scene(), m_selection);
    const bool selectionShrank = held != m_selection;
    m_selection = std::move(held);
    emit sceneChanged(difference);
    if (selectionShrank)
        emit selectionChanged();
}

void Document::reloadArt(const std::vector<std::string>& paths)
{
    for (const std::string& path : paths)
        m_art->forget(path);
    m_stageIsCurrent = false;
    emit sceneChanged({.tilesets = true, .layers = true});
}

void Document::select(Selection selection)
{
    selection = heldTo(scene(), std::move(selection));
    if (selection == m_selection)
        return;
    m_selection = std::move(selection);
    emit selectionChanged();
}

void Document::selectLayer(int layerId)
{
    Selection next = m_selection;
    next.subject = Selection::Subject::Layer;
    next.layerId = layerId;
    select(std::move(next));
}

void Document::selectProps(std::vector<int> propIds)
{
    Selection next = m_selection;
    if (const Layer* holder = propIds.empty() ? nullptr : scene().layerOfProp(propIds.back())) {
        next.subject = Selection::Subject::Props;
        next.layerId = holder->id;
    }
    next.propIds = std::move(propIds);
    select(std::move(next));
}

void Document::selectCells(CellSet cells)
{
    Selection next = m_selection;
    next.cells = std::move(cells);
    if (!next.cells.isEmpty())
        next.propIds.clear();
    select(std::move(next));
}

void Document::selectTiles(int tilesetId, std::vector<int> tileIds)
{
    Selection next = m_selection;
    next.subject = Selection::Subject::Tiles;
    next.tilesetId = tilesetId;
    const Tileset* tileset = scene().tileset(tilesetId);
    next.brush = tileset ? stampOfTiles(*tileset, tileIds, scene().grid) : Stamp();
    next.tileIds = std::move(tileIds);
    next.prefab = {};
    next.typeName.clear();
    select(std::move(next));
}

void Document::loadBrush(Stamp stamp)
{
    Selection next = m_selection;
    next.brush = std::move(stamp);
    select(std::move(next));
}

void Document::selectRegion(int regionId)
{
    Selection next = m_selection;
    next.regionId = regionId;
    select(std::move(next));
}

QString Document::title() const
{
    return m_path.isEmpty() ? m_untitledName : QFileInfo(m_path).fileName();
}

void Document::setUntitledName(const QString& name)
{
    m_untitledName = name;
    emit historyChanged();
}

void Document::markSaved(const QString& path, const History::Step& step)
{
    m_path = path;
    m_savedSerial = step.serial;
    if (committed().idRun.next == 0)
        m_history.amend(beginRandomIds);
    emit historyChanged();
}

void Document::setPath(const QString& path)
{
    m_path = path;
    emit historyChanged();
}

void Document::markUnsaved()
{
    m_savedSerial = std::numeric_limits<std::uint64_t>::max();
    emit historyChanged();
}

bool Document::isFileChanged() const
{
    const QString now = stampOf(m_path);
    return !now.isEmpty() && now != m_stamp;
}

void Document::setFileNotes(std::vector<FileNote> notes)
{
    m_fileNotes = std::move(notes);
    emit fileNotesChanged();
}

} // namespace terrace
