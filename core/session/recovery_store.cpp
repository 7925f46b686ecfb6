#include "session/recovery_store.h"

#include "formats/safe_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace terrace {

namespace {

/// A copy is a plain scene, so that it can also be opened by hand. This property of it says where it came from.
constexpr const char* originProperty = "terrace.recovery";

std::unique_ptr<QLockFile> lockOf(const QString& folder)
{
    auto lock = std::make_unique<QLockFile>(folder + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

RecoveryStore::RecoveryStore(const QString& root)
    : m_root(root)
    , m_folder(m_root.filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
    m_root.mkpath(".");
    m_locks.push_back(lockOf(m_folder.path()));
}

RecoveryStore::~RecoveryStore()
{
    m_root.rmdir(m_folder.dirName());
}

void RecoveryStore::write(int number, const RecoveryCopy& copy, const ArtLibrary& art)
{
    Scene scene = copy.scene;
    QJsonObject sources;
    for (const int id : copy.editedTilesets)
        sources[QString::number(id)] = QString::fromStdString(std::exchange(scene.editTileset(id)->sourcePath, {}));
    QJsonArray renames;
    for (const auto& [kind, owner, from, to] : copy.renames)
        renames << QJsonArray{static_cast<int>(kind), QString::fromStdString(owner), QString::fromStdString(from),
                              QString::fromStdString(to)};
    const QJsonObject origin{{"path", copy.path},
                             {"renames", renames},
                             {"stamp", copy.stamp},
                             {"tilesets", sources},
                             {"project", QString::fromStdString(scene.types->sourcePath)}};
    scene.properties.push_back(
        {.name = originProperty, .value = QJsonDocument(origin).toJson(QJsonDocument::Compact).toStdString()});

    const QString file = m_folder.filePath(QString("%1.terrace").arg(number));
    m_folder.mkpath(".");
    writeFile(file + ".title", copy.title.toUtf8());
    writeFile(file, encodeScene(scene, nativeFormat(), file, art));
}

void RecoveryStore::remove(int number)
{
    discard({m_folder.filePath(QString("%1.terrace").arg(number)), {}});
}

std::vector<RecoveryStore::Orphan> RecoveryStore::adoptOrphans()
{
    std::vector<Orphan> orphans;
    for (const QFileInfo& folder : m_root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<QLockFile> lock = lockOf(folder.filePath());
        if (!lock || m_root.rmdir(folder.fileName()))
            continue;
        m_locks.push_back(std::move(lock));
        for (const QFileInfo& file : QDir(folder.filePath()).entryInfoList({"*.terrace"}, QDir::Files, QDir::Name)) {
            QFile title(file.filePath() + ".title");
            orphans.push_back({file.filePath(),
                               title.open(QIODevice::ReadOnly) ? QString::fromUtf8(title.read(1024)) : file.fileName(),
                               file.lastModified()});
        }
    }
    return orphans;
}

RecoveryCopy RecoveryStore::read(const Orphan& orphan, const ArtLibrary& art)
{
    RecoveryCopy copy{loadScene(orphan.file, art).scene, orphan.title};
    Properties& properties = copy.scene.properties;
    if (properties.empty() || properties.back().name != originProperty)
        return copy;
    const QJsonObject origin = QJsonDocument::fromJson(QByteArray::fromStdString(properties.back().value)).object();
    properties.pop_back();
    copy.path = origin["path"].toString();
    copy.stamp = origin["stamp"].toString();
    copy.scene.types.edit().sourcePath = origin["project"].toString().toStdString();
    for (const QJsonValueConstRef each : origin["renames"].toArray()) {
        const auto text = [&](int index) { return each[index].toString().toStdString(); };
        copy.renames.push_back(
            {static_cast<TypeRename::Kind>(std::clamp(each[0].toInt(), 0, 2)), text(1), text(2), text(3)});
    }
    const QJsonObject sources = origin["tilesets"].toObject();
    for (const QString& id : sources.keys()) {
        if (Tileset* tileset = copy.scene.editTileset(id.toInt())) {
            tileset->sourcePath = sources[id].toString().toStdString();
            copy.editedTilesets.push_back(tileset->id);
        }
    }
    return copy;
}

void RecoveryStore::discard(const Orphan& orphan)
{
    QFile::remove(orphan.file);
    QFile::remove(orphan.file + ".title");
}

} // namespace terrace
