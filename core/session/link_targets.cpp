#include "session/link_targets.h"

#include "formats/file_stamp.h"
#include "formats/scene_file.h"
#include "images/art_loader.h"
#include "model/fields.h"
#include "model/job_scope.h"
#include "session/idle_pool.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace terrace {
namespace {

std::optional<std::unordered_map<int, QString>> titlesIn(const QString& path, Progress& progress)
{
    const JobScope scope(&progress);
    try {
        progress.report(0);
        const Scene scene = loadScene(path, *makeArtLibrary(), &progress).scene;
        std::unordered_map<int, QString> titles;
        for (const Layer& layer : scene.layers)
            layer.props.forEach([&](const Prop& prop) { titles.emplace(prop.id, titleOf(scene, prop)); });
        return titles;
    } catch (const std::exception&) {
        return std::nullopt; // Opening it says why.
    }
}

} // namespace

QString titleOf(const Scene& scene, const Prop& prop)
{
    if (!prop.name.empty())
        return QString::fromStdString(prop.name).simplified();
    if (const std::string& name = classOf(scene, prop); !name.empty())
        return QString::fromStdString(name).simplified();
    const Choice& shape = findField(propFields(), "shape")->choices.at(static_cast<std::size_t>(prop.shape));
    return QCoreApplication::translate("Fields", shape.label) + " #" + QString::number(prop.id);
}

QString mapTitle(const QString& path)
{
    return QFileInfo(path).completeBaseName();
}

QString mapTitle(const Document& document)
{
    return document.path().isEmpty() ? document.title() : mapTitle(document.path());
}

QString LinkTarget::words() const
{
    switch (state) {
    case State::None:
        return LinkTargets::tr("nothing");
    case State::NoMap:
        return LinkTargets::tr("%1 (missing map)").arg(map);
    case State::NoThing:
        return map.isEmpty() ? LinkTargets::tr("%1 (missing)").arg(thing)
                             : LinkTargets::tr("%1 (missing) in %2").arg(thing, map);
    default:
        return map.isEmpty() ? thing : LinkTargets::tr("%1 in %2").arg(thing, map);
    }
}

LinkTarget targetIn(const Scene& scene, int propId)
{
    if (propId == 0)
        return {};
    if (const Prop* prop = scene.prop(propId))
        return {LinkTarget::State::Found, titleOf(scene, *prop)};
    return {LinkTarget::State::NoThing, '#' + QString::number(propId)};
}

LinkTargets::LinkTargets(std::function<std::vector<Document*>()> openMaps, QObject* parent)
    : QObject(parent)
    , m_openMaps(std::move(openMaps))
{
}

LinkTargets::~LinkTargets()
{
    m_progress->cancel();
}

LinkTarget LinkTargets::find(const Document& holder, const Reference& target)
{
    constexpr int millisecondsBetweenLooks = 2000;
    if (!target || target.map.empty())
        return targetIn(holder.scene(), target.propId);
    Map& map = m_maps[target.map];
    if (!map.sinceLook.isValid() || map.sinceLook.hasExpired(millisecondsBetweenLooks))
        look(target.map, map);

    LinkTarget found{LinkTarget::State::NoThing, '#' + QString::number(target.propId)};
    if (map.open)
        found = targetIn(map.open->scene(), target.propId);
    else if (map.isReading)
        found.state = LinkTarget::State::Reading;
    else if (!map.titles)
        found.state = LinkTarget::State::NoMap;
    else if (const auto title = map.titles->find(target.propId); title != map.titles->end())
        found = {LinkTarget::State::Found, title->second};
    found.map = mapTitle(QString::fromStdString(target.map));
    return found;
}

Document* LinkTargets::openMap(const std::string& path) const
{
    const QFileInfo file(QString::fromStdString(path));
    for (Document* document : m_openMaps()) {
        // Files that don't exist all compare equal.
        const QFileInfo open(document->path());
        if (open.absoluteFilePath() == file.absoluteFilePath() || (file.exists() && open == file))
            return document;
    }
    return nullptr;
}

void LinkTargets::lookAgain()
{
    for (auto& [path, map] : m_maps)
        map.sinceLook.invalidate();
    emit changed();
}

void LinkTargets::look(const std::string& path, Map& map)
{
    map.sinceLook.start();
    map.open = openMap(path);
    if (map.open || map.isReading)
        return;
    const QString file = QString::fromStdString(path);
    if (const QString stamp = stampOf(file); std::exchange(map.stamp, stamp) == stamp)
        return;
    map.isReading = true;
    const auto promise = std::make_shared<QPromise<std::optional<Titles>>>();
    auto* watcher = new QFutureWatcher<std::optional<Titles>>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, &map, watcher] {
        map.isReading = false;
        map.titles = watcher->isCanceled() ? std::nullopt : watcher->result();
        watcher->deleteLater();
        emit changed();
    });
    watcher->setFuture(promise->future());
    promise->start();
    idlePool().start([promise, file, progress = m_progress] {
        promise->addResult(titlesIn(file, *progress));
        promise->finish();
    });
}

} // namespace terrace
