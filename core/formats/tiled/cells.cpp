#include "formats/tiled/cells.h"

#include "formats/scene_limits.h"
#include "formats/tiled/compression.h"
#include "model/job_scope.h"
#include "model/limits.h"

#include <QtEndian>

#include <set>

namespace terrace::files {
namespace {

/// Stands in Extras for the oldest encoding, an element for each cell, which has no name in TMX.
constexpr std::string_view tileElements = "xml";
constexpr Range anyCell{-limits::cellCoordinate - 256, limits::cellCoordinate + 256};

struct CellEncoding {
    std::string name = "csv";
    std::string compression{};
};

Gids gidsFromCsv(const Node& holder, std::size_t count)
{
    const std::string_view text = holder.text;
    Gids gids;
    gids.reserve(std::min(count, text.size()));
    const std::size_t stop = readGidList(text, gids);
    if (stop != text.size()) {
        const auto lines = static_cast<int>(std::ranges::count(text.substr(0, stop), '\n'));
        fail({holder.place.line + lines},
             QCoreApplication::translate("Files", "\"%1\" is not a tile number")
                 .arg(excerpt(text.substr(stop, text.find(',', stop + 1) - stop))));
    }
    return gids;
}

Gids gidsFromBase64(const Node& holder, std::size_t count, std::string_view compression)
{
    Gids gids(count);
    const std::optional<std::string> stream = fromBase64(holder.text);
    if (!stream || !unpackBytes(*stream, compression, {reinterpret_cast<char*>(gids.data()), count * sizeof gids[0]})) {
        fail(holder.place,
             QCoreApplication::translate("Files", "the packed cells are damaged, or don't match the layer's size"));
    }
    qFromLittleEndian<std::uint32_t>(gids.data(), std::ssize(gids), gids.data());
    return gids;
}

void readBlock(TileMap& tiles, Node& holder, const Rect& block, const CellEncoding& encoding, const GidTable& table)
{
    if (holder.gids.empty() && isBlank(holder.text))
        return;
    if (block.area() > limits::mapCells) {
        fail(holder.place,
             QCoreApplication::translate("Files", "a layer is past the limit of %1 cells").arg(limits::mapCells));
    }
    const auto count = static_cast<std::size_t>(block.area());
    const Gids gids = !holder.gids.empty() ? std::move(holder.gids)
        : encoding.name == "base64"        ? gidsFromBase64(holder, count, encoding.compression)
                                           : gidsFromCsv(holder, count);
    std::string().swap(holder.text);
    if (gids.size() != count) {
        fail(holder.place,
             QCoreApplication::translate("Files", "the number of cells is %1, but the size is %2 x %3")
                 .arg(gids.size())
                 .arg(block.width())
                 .arg(block.height()));
    }
    const std::uint32_t* gid = gids.data();
    for (int y = block.top; y < block.bottom; ++y) {
        stopIfCancelled();
        for (int x = block.left; x < block.right;) {
            const int length = std::min(block.right - x, chunkSide - floorMod(x, chunkSide));
            if (std::any_of(gid, gid + length, std::identity())) {
                std::transform(gid, gid + length, &tiles.editChunk(chunkOf({x, y}))[indexInChunk({x, y})],
                               [&](std::uint32_t number) { return table.tileOf(number, holder.place); });
            }
            gid += length;
            x += length;
        }
    }
}

Rect takeBlock(Node& node, Point size)
{
    constexpr Range anySide{0, 2 * limits::cellCoordinate};
    const Point corner(node.takeWhole("x", anyCell), node.takeWhole("y", anyCell));
    return Rect::at(corner, {node.takeWhole("width", anySide, size.x), node.takeWhole("height", anySide, size.y)});
}

void setBlock(Node& node, const Rect& block, bool withCorner)
{
    if (withCorner)
        node.setNumber("x", block.left).setNumber("y", block.top);
    node.setNumber("width", block.width()).setNumber("height", block.height());
}

void writeBlock(Node& holder, const TileMap& tiles, const Rect& block, const CellEncoding& encoding,
                const GidTable& table)
{
    Gids gids(static_cast<std::size_t>(block.area()));
    std::uint32_t* gid = gids.data();
    for (int y = block.top; y < block.bottom; ++y) {
        stopIfCancelled();
        for (int x = block.left; x < block.right;) {
            const int length = std::min(block.right - x, chunkSide - floorMod(x, chunkSide));
            if (const TileMap::Chunk* chunk = tiles.chunk(chunkOf({x, y}))) {
                const TileRef* first = &(*chunk)[indexInChunk({x, y})];
                std::transform(first, first + length, gid, [&](TileRef tile) { return table.gidOf(tile); });
            }
            gid += length;
            x += length;
        }
    }
    holder.rowLength = std::max(1, block.width());
    if (encoding.name == "base64") {
        qToLittleEndian<std::uint32_t>(gids.data(), std::ssize(gids), gids.data());
        const std::string_view bytes(reinterpret_cast<const char*>(gids.data()), gids.size() * sizeof gids[0]);
        holder.text = toBase64(packBytes(bytes, encoding.compression));
    } else {
        holder.gids = std::move(gids);
    }
}

CellEncoding encodingOf(const Layer& layer)
{
    const Markup* kept = childOf(*layer.extras, "data");
    const Node data = kept ? toNode(*kept) : Node();
    if (data.at("encoding") == "base64" && isCompression(data.at("compression")))
        return {"base64", std::string(data.at("compression"))};
    return data.at("encoding") == tileElements ? CellEncoding{std::string(tileElements)} : CellEncoding{};
}

Point chunkSizeOf(const Scene& scene)
{
    const Markup* settings = childOf(*scene.extras, "editorsettings");
    const Markup* stated = settings ? childOf(*settings, "chunksize") : nullptr;
    const auto side = [&](std::string_view name) {
        const std::string* text = stated ? attributeOf(*stated, name) : nullptr;
        return std::clamp(floorToInt(parseNumber(text ? *text : "").value_or(16)), 4, 256);
    };
    return {side("width"), side("height")};
}

} // namespace

TileMap takeCells(Node& layer, const Grid& grid, const GidTable& gids)
{
    const Rect block = takeBlock(layer, grid.cells().size());
    if (!grid.endless && block != grid.cells()) {
        checkSize(block, layer.place);
        setBlock(layer, block, true);
    }
    TileMap tiles;
    std::optional<Node> data = layer.takeChild("data");
    if (!data)
        return tiles;

    const CellEncoding encoding{data->takeText("encoding"), data->takeText("compression")};
    if (!encoding.name.empty() && encoding.name != "csv" && encoding.name != "base64")
        failValue(data->place, "encoding", encoding.name);
    if (!isCompression(encoding.compression))
        failValue(data->place, "compression", encoding.compression);
    readBlock(tiles, *data, block, encoding, gids);
    for (Node& chunk : data->takeChildren("chunk"))
        readBlock(tiles, chunk, takeBlock(chunk, {0, 0}).translated(block.topLeft()), encoding, gids);

    if (encoding.name != "csv")
        data->set("encoding", encoding.name.empty() ? std::string(tileElements) : encoding.name);
    if (encoding.name == "base64" && !encoding.compression.empty())
        data->set("compression", encoding.compression);
    layer.keep(std::move(*data));
    return tiles;
}

void addCells(Node& node, const Layer& layer, const Scene& scene, const GidTable& gids)
{
    Rect block = scene.grid.cells();
    if (!scene.grid.endless) {
        Node stated{.attributes = layer.extras->attributes};
        block = takeBlock(stated, block.size()).united(layer.tiles.bounds());
        checkSize(block, {});
    }
    setBlock(node, block, block.topLeft() != Point(0, 0) || attributeOf(*layer.extras, "x"));

    const CellEncoding encoding = encodingOf(layer);
    Node& data = node.add("data");
    if (encoding.name != tileElements)
        data.set("encoding", encoding.name);
    if (!encoding.compression.empty())
        data.set("compression", encoding.compression);
    if (!scene.grid.endless) {
        writeBlock(data, layer.tiles, block, encoding, gids);
        return;
    }
    const Point size = chunkSizeOf(scene);
    std::set<Cell> keys;
    std::optional<Cell> last;
    layer.tiles.forEach([&](Cell cell, TileRef) {
        if (const Cell key{floorDiv(cell.x, size.x), floorDiv(cell.y, size.y)}; key != last)
            last = *keys.insert(key).first;
    });
    for (const Cell key : keys) {
        const Rect cells = Rect::at(Point(key.x, key.y) * size, size);
        Node& chunk = data.add("chunk");
        setBlock(chunk, cells, true);
        writeBlock(chunk, layer.tiles, cells, encoding, gids);
    }
}

} // namespace terrace::files
