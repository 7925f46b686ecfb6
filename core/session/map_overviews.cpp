#include "session/map_overviews.h"

#include "draw/framing.h"
#include "formats/file_stamp.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "model/job_scope.h"
#include "session/idle_pool.h"
#include "session/session.h"

#include <QtConcurrentRun>

namespace terrace {
namespace {

MapOverview overviewOf(const Stage& stage, int side)
{
    const Scene& scene = stage.scene();
    MapOverview overview{toImage(renderThumbnail(stage, Point(side))), artFrame(stage), scene.grid, scene.usedCells()};
    for (const Layer& layer : scene.layers) {
        const Vec2 offset = stateOf(scene, layer).offset;
        layer.props.forEach([&](const Prop& prop) {
            const Vec2 place = scene.grid.planeToPixel(prop.position) + offset;
            overview.props.emplace_back(prop.id, rounded(place));
            for (const Link& link : linksOf(scene, prop)) {
                if (!link.target.map.empty())
                    overview.exits.push_back({place, link.target, link.isDoor});
            }
        });
    }
    std::ranges::sort(overview.props, {}, &std::pair<int, Point>::first);
    return overview;
}

} // namespace

std::optional<Point> MapOverview::placeOf(int propId) const
{
    const auto found = std::ranges::lower_bound(props, propId, {}, &std::pair<int, Point>::first);
    return found != props.end() && found->first == propId ? std::optional(found->second) : std::nullopt;
}

MapOverviews::MapOverviews(Session& session)
    : m_session(session)
{
    connect(&m_making, &QFutureWatcherBase::finished, this, &MapOverviews::take);
    connect(&session, &Session::documentsChanged, this, [this] { doubt(false); });
    connect(&session, &Session::projectChanged, this, [this] { doubt(false); });
    connect(&session.sharedFiles(), &SharedFiles::filesChanged, this, [this] { doubt(true); });
}

MapOverviews::~MapOverviews()
{
    m_progress->cancel();
}

void MapOverviews::doubt(bool sharedFilesToo)
{
    for (auto& [path, entry] : m_entries) {
        entry.isChecked = false;
        if (sharedFilesToo)
            entry.stamp.clear();
    }
    emit outdated();
}

const MapOverview* MapOverviews::find(const QString& path, bool large)
{
    const auto found = m_entries.find(path);
    Entry* entry = found != m_entries.end() ? &found->second : nullptr;
    if (entry && !entry->isChecked) {
        const Document* open = m_session.documentAt(path);
        entry->isChecked =
            open ? open->hasDraft() || entry->stage.lock() == open->stage() : entry->stamp == stampOf(path);
    }
    if ((!entry || !entry->isChecked || (large && !entry->isLarge)) && m_nextPath != path) {
        std::erase_if(m_wanted, [&](const auto& each) { return each.first == path; });
        m_wanted.emplace_back(path, large);
        startNext();
    }
    return entry ? &entry->overview : nullptr;
}

const MapOverview* MapOverviews::known(const QString& path) const
{
    const auto found = m_entries.find(path);
    return found != m_entries.end() ? &found->second.overview : nullptr;
}

void MapOverviews::startNext()
{
    if (!m_nextPath.isEmpty())
        return;
    if (m_wanted.empty())
        return m_art.reset();
    const auto [path, large] = m_wanted.back();
    m_wanted.pop_back();
    const Document* open = m_session.documentAt(path);
    const std::shared_ptr<const Stage> stage = open ? open->stage() : nullptr;
    m_nextPath = path;
    m_next = {.stamp = open ? QString("open") : stampOf(path), .stage = stage, .isLarge = large};
    m_art = m_art ? m_art : makeArtLibrary();
    m_making.setFuture(QtConcurrent::run(
        &idlePool(), [stage, file = path, side = large ? largeSide : smallSide, art = m_art, progress = m_progress] {
            const JobScope scope(progress.get());
            try {
                return stage ? overviewOf(*stage, side) : overviewOf(Stage(loadScene(file, *art).scene, art), side);
            } catch (const std::exception& error) {
                return MapOverview{.fault = QString::fromUtf8(error.what())};
            }
        }));
}

void MapOverviews::take()
{
    constexpr qsizetype mostLarge = 12;
    const QString path = std::exchange(m_nextPath, {});
    Entry entry = std::move(m_next);
    entry.overview = m_making.result();
    m_large.removeAll(path);
    if (entry.isLarge)
        m_large << path;
    m_entries[path] = std::move(entry);
    if (m_large.size() > mostLarge) {
        Entry& oldest = m_entries[m_large.takeFirst()];
        oldest.isLarge = false;
        QImage& picture = oldest.overview.picture;
        picture = picture.isNull()
            ? picture
            : picture.scaled(smallSide, smallSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    startNext();
    emit ready(path);
}

} // namespace terrace
