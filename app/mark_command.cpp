#include "command.h"
#include "edit/terrain_sets.h"
#include "land/marks/mark_reader.h"

namespace terrace {
namespace {

std::vector<int> chosenTileIds(const CommandLine& line, const Tileset& tileset)
{
    std::vector<int> all = tileset.tileIds();
    if (!line.has("tiles"))
        return all;
    const std::set<int> known(all.begin(), all.end());
    std::set<int> ids;
    for (const QString& word : line.text("tiles").split(',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const int id = word.toInt(&isNumber);
        if (!isNumber)
            line.refuse(CommandLine::tr("--tiles takes tile ids with commas between them, such as 0,1,5."));
        if (!known.contains(id))
            throw CommandExit(Failed,
                              CommandLine::tr("The first tileset of %1 has no tile %2.").arg(line.argument(0)).arg(id));
        ids.insert(id);
    }
    return {ids.begin(), ids.end()};
}

/// On hexes they begin at the north edge, or the north-east one.
QStringList spelt(const TerrainMarks& marks, const Grid& grid)
{
    const int count = grid.isHex() ? 6 : 8;
    const int first = !grid.isHex() ? 0 : grid.shifted == Shifted::Rows ? 5 : 4;
    QStringList numbers;
    for (int i = 0; i < count; ++i)
        numbers << QString::number(marks.at((first + i) % count));
    return numbers;
}

QString asJson(const MarkReader& reader, const QString& by, const Grid& grid)
{
    QStringList marks;
    TerrainSet set{.kind = reader.kind(), .marks = reader.marks()};
    for (const auto& [id, own] : set.marks)
        marks << QString("\n  \"%1\": [%2]").arg(id).arg(spelt(own, grid).join(", "));
    QStringList doubtful;
    for (const MarkPlace& place : reader.doubts())
        doubtful << QString::number(place.tileId);
    doubtful.removeDuplicates();
    QStringList missing;
    for (const TerrainMarks& each : missingCombinations(set, grid))
        missing << '[' + spelt(each, grid).join(", ") + ']';
    return QString("{\"by\": \"%1\", \"marks\": {%2\n}, \"doubtful\": [%3], \"missing\": [%4]}")
        .arg(by, marks.join(','), doubtful.join(", "), missing.join(", "));
}

QString asLines(const MarkReader& reader, const Grid& grid)
{
    QStringList lines;
    const TerrainSet set{.kind = reader.kind(), .marks = reader.marks()};
    const std::set<MarkPlace> doubts = reader.doubts();
    for (const auto& [id, marks] : set.marks) {
        const bool isDoubtful = doubts.lower_bound({id, 0}) != doubts.lower_bound({id + 1, 0});
        lines << QString("%1: %2%3").arg(id).arg(spelt(marks, grid).join(','), isDoubtful ? " ?" : "");
    }
    for (const TerrainMarks& each : missingCombinations(set, grid))
        lines << CommandLine::tr("no tile: %1").arg(spelt(each, grid).join(','));
    return lines.join('\n');
}

} // namespace

ExitStatus runMark(CommandLine& line)
{
    const QStringList kinds{"corners", "edges", "both"};
    line.addArgument("IN", CommandLine::tr("A scene or a Tiled map."));
    line.addOption("tiles", CommandLine::tr("Tile ids of its first tileset, with commas; the default is all."), "IDS");
    line.addOption("by", CommandLine::tr("One of: %1. The default is the likeliest.").arg(kinds.join(", ")), "KIND");
    line.addOption("json", CommandLine::tr("Prints JSON."));
    line.parse();
    const int by = line.has("by") ? line.choice("by", kinds) : -1;

    const std::unique_ptr<Stage> stage = line.loadStage(line.argument(0));
    const Scene& scene = stage->scene();
    if (scene.tilesets.empty())
        throw CommandExit(Failed, CommandLine::tr("%1 has no tileset.").arg(line.argument(0)));
    const Tileset& tileset = *scene.tilesets.front();
    const std::vector<int> ids = chosenTileIds(line, tileset);
    const std::vector<CellArt> tiles = cellArtOf(tileset, ids, scene.grid, *stage->art());
    if (tiles.empty() || tiles.size() < ids.size())
        throw CommandExit(
            Failed, CommandLine::tr("The pictures of the first tileset of %1 are missing.").arg(line.argument(0)));
    if (scene.grid.isHex() && by >= 0 && kinds[by] != "edges")
        printWarning(CommandLine::tr("hexes are marked by their edges"));

    const MarkReader reader = by < 0 || scene.grid.isHex()
        ? MarkReader::ofLikeliestKind(tiles, scene.grid)
        : MarkReader(tiles, scene.grid, static_cast<TerrainKind>(by));
    const QString kind = scene.grid.isHex() ? "edges" : kinds[static_cast<int>(reader.kind())];
    printResult(line.has("json") ? asJson(reader, kind, scene.grid) : asLines(reader, scene.grid));
    return Done;
}

} // namespace terrace
