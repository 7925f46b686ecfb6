#include "formats/file_content.h"
#include "formats/project/stored_project.h"
#include "model/limits.h"

#include <QRegularExpression>

#include <set>

namespace terrace::files {
namespace {

int pixelsAt(const Json& object, std::string_view key, int fallback = 0)
{
    const Json* number = object.find(key);
    return number
        ? roundToInt(readNumber(number->place, key, number->text, {-limits::pixelCoordinate, limits::pixelCoordinate}))
        : fallback;
}

WorldMap listedMap(const Json& entry, const Paths& paths)
{
    entry.expect(Json::Kind::Object);
    return {paths.locate(std::string(entry.textAt("fileName"))),
            {pixelsAt(entry, "x"), pixelsAt(entry, "y")},
            {std::max(0, pixelsAt(entry, "width")), std::max(0, pixelsAt(entry, "height"))}};
}

/// A pattern's two groups capture a map's column and row from its name.
std::vector<WorldMap> matchedMaps(const Json& root, const QString& path)
{
    std::vector<WorldMap> maps;
    const std::span<const Json> patterns = itemsAt(root, "patterns");
    const QDir folder = QFileInfo(path).absoluteDir();
    const QStringList names = patterns.empty() ? QStringList() : folder.entryList(QDir::Files, QDir::Name);
    for (const Json& pattern : patterns) {
        pattern.expect(Json::Kind::Object);
        const QRegularExpression expression("(*LIMIT_MATCH=20000)"
                                            + QString::fromStdString(std::string(pattern.textAt("regexp"))));
        if (!expression.isValid() || expression.captureCount() != 2)
            failValue(pattern.place, "regexp", pattern.textAt("regexp"));
        const Point step(pixelsAt(pattern, "multiplierX", 1), pixelsAt(pattern, "multiplierY", 1));
        const Vec2 offset(pixelsAt(pattern, "offsetX"), pixelsAt(pattern, "offsetY"));
        const Point size(pixelsAt(pattern, "mapWidth", std::abs(step.x)),
                         pixelsAt(pattern, "mapHeight", std::abs(step.y)));
        for (const QString& name : names) {
            const QRegularExpressionMatch match = expression.match(name);
            if (!match.hasMatch() || contentOfFile(folder.filePath(name)) != FileContent::Map)
                continue;
            const Vec2 at = Vec2(match.captured(1).toInt(), match.captured(2).toInt()) * Vec2(step) + offset;
            if (std::max(std::abs(at.x), std::abs(at.y)) <= limits::pixelCoordinate)
                maps.push_back({QDir::cleanPath(folder.filePath(name)).toStdString(), rounded(at), size});
        }
    }
    return maps;
}

} // namespace

World readTiledWorld(const Json& root, const QString& path)
{
    if (root.kind != Json::Kind::Object
        || (root.textAt("type") != "world" && !root.find("maps") && !root.find("patterns")))
        fail({}, QCoreApplication::translate("Files", "this is not a Tiled world"));
    const Paths paths(path);
    World world{QFileInfo(path).completeBaseName().toStdString(), path.toStdString()};
    std::set<std::string> seen{{}};
    const auto add = [&](const WorldMap& map) {
        if (seen.insert(map.path).second)
            world.maps.push_back(map);
    };
    for (const Json& entry : itemsAt(root, "maps"))
        add(listedMap(entry, paths));
    std::ranges::for_each(matchedMaps(root, path), add);
    return world;
}

void updateTiledWorld(Json& root, const World& world)
{
    const QString path = QString::fromStdString(world.sourcePath);
    const Paths paths(path);
    std::map<std::string, const Json*> listed;
    for (const Json& entry : itemsAt(root, "maps"))
        listed.emplace(listedMap(entry, paths).path, &entry);
    const std::vector<WorldMap> matched = matchedMaps(root, path);
    Json entries = Json::array();
    for (const WorldMap& map : world.maps) {
        const auto old = listed.find(map.path);
        if (old == listed.end() && std::ranges::count(matched, map) > 0)
            continue;
        Json entry = old != listed.end() ? *old->second : Json::object();
        if (old == listed.end())
            entry.add("fileName", Json::ofText(paths.relative(map.path)));
        putMember(entry, "x", Json::ofNumber(map.position.x));
        putMember(entry, "y", Json::ofNumber(map.position.y));
        if (map.size != Point(0, 0)) {
            putMember(entry, "width", Json::ofNumber(map.size.x));
            putMember(entry, "height", Json::ofNumber(map.size.y));
        }
        entries.items.push_back(std::move(entry));
    }
    if (!entries.items.empty() || root.find("maps"))
        putMember(root, "maps", std::move(entries));
    putMember(root, "type", Json::ofText("world"));
}

} // namespace terrace::files
