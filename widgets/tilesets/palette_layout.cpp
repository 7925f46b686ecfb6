#include "tilesets/palette_layout.h"

#include <unordered_set>

namespace terrace {
namespace {

constexpr int readableSide = 30; // Pixels on screen.
constexpr int comfortableSide = 52;
constexpr int largestSide = 96;

Rect opaqueWithin(const Picture& sheet, const Rect& frame)
{
    const Rect inside = frame.intersected(sheet.rect());
    Rect opaque;
    for (int y = inside.top; y < inside.bottom; ++y) {
        int left = inside.left;
        int right = inside.right;
        const Pixel* row = sheet.row(y);
        while (left < right && alphaOf(row[left]) == 0)
            ++left;
        while (left < right && alphaOf(row[right - 1]) == 0)
            --right;
        opaque = opaque.united({left, y, right, y + 1});
    }
    return opaque.translated(-frame.topLeft());
}

} // namespace

double crispScale(double fit)
{
    return fit >= 1 ? std::floor(fit) : fit;
}

void PaletteLayout::setTileset(const Tileset& tileset, const ArtLibrary& art, int captionHeight)
{
    *this = {};
    const PicturePtr sheet = tileset.isSheet() ? art.image(tileset.sheet) : nullptr;
    m_sheetColumns = tileset.columns;
    for (const int tileId : tileset.tileIds()) {
        const Rect opaque = sheet ? opaqueWithin(*sheet, tileset.frameOf(tileId)) : Rect();
        m_frames.push_back({tileId, opaque});
        m_opaque = m_opaque.united(opaque);
        if (!tileset.isSheet() && !tileset.tile(tileId).name().empty())
            m_captionHeight = captionHeight;
        m_looseSide = std::max({m_looseSide, tileset.tile(tileId).image.size.x, tileset.tile(tileId).image.size.y});
    }
}

void PaletteLayout::arrange(int width, double zoom, const std::optional<std::vector<int>>& only)
{
    m_slots.clear();
    std::vector<Frame> shown = m_frames;
    if (only) {
        const std::unordered_set<int> wanted(only->begin(), only->end());
        std::erase_if(shown, [&](const Frame& frame) { return !wanted.contains(frame.tileId); });
    }
    const auto flowingCell = [&](int artSide) {
        m_columns = std::max(
            1, width / (roundToInt(std::clamp(artSide, readableSide + 2, comfortableSide) * zoom) + 2 * padding));
        return std::max(width / m_columns, 4 * padding);
    };
    if (m_opaque.isEmpty()) {
        m_scale = 0;
        placeRows(shown, flowingCell(m_looseSide > 0 && m_captionHeight == 0 ? m_looseSide : comfortableSide), false);
        return;
    }
    const auto scaleFor = [&](int cellWidth) {
        const double room = std::min<double>(cellWidth - 2 * padding, largestSide * zoom);
        return crispScale(std::min(room / m_opaque.width(), 2.0 * largestSide * zoom / m_opaque.height()));
    };

    // Small art is readable at its own size.
    const int ownCell = width / std::max(1, m_sheetColumns);
    if (zoom == 1 && !only && m_sheetColumns > 1
        && ownCell - 2 * padding >= std::min(readableSide, std::max(m_opaque.width(), 16))) {
        m_columns = m_sheetColumns;
        m_scale = scaleFor(ownCell);
        placeRows(m_frames,
                  std::min(ownCell, std::max(readableSide, ceilToInt(m_opaque.width() * m_scale) + 2 * padding)), true);
        return;
    }
    std::erase_if(shown, [](const Frame& frame) { return frame.opaque.isEmpty(); });
    const int cellWidth = flowingCell(m_opaque.width());
    m_scale = scaleFor(cellWidth);
    placeRows(shown, cellWidth, false);
}

void PaletteLayout::placeRows(const std::vector<Frame>& frames, int cellWidth, bool aligned)
{
    const int count = static_cast<int>(frames.size());
    for (int first = 0, row = 0; first < count; first += m_columns, ++row) {
        const std::span<const Frame> line(&frames[first], std::min(m_columns, count - first));
        Rect around;
        int tallest = 0;
        for (const Frame& frame : line) {
            around = around.united(frame.opaque);
            tallest = std::max(tallest, frame.opaque.height());
        }
        if (m_scale > 0 && around.isEmpty())
            continue;
        const int artHeight = ceilToInt((aligned ? around.height() : tallest) * m_scale);
        const int rowHeight = m_scale > 0 ? std::max(artHeight, 12) + 2 * padding : cellWidth + m_captionHeight;
        const int top = height();
        int column = 0;
        for (const Frame& frame : line) {
            const Rect part = aligned ? Rect{m_opaque.left, around.top, m_opaque.right, around.bottom} : frame.opaque;
            m_slots.push_back({frame.tileId, row, column, QRect(column * cellWidth, top, cellWidth, rowHeight), part});
            ++column;
        }
    }
}

int PaletteLayout::indexOf(int tileId) const
{
    const auto found = std::ranges::find(m_slots, tileId, &Slot::tileId);
    return found != m_slots.end() ? static_cast<int>(found - m_slots.begin()) : -1;
}

int PaletteLayout::indexAt(QPoint point) const
{
    const int index = indexNear(point);
    return index >= 0 && m_slots[index].box.contains(point) ? index : -1;
}

int PaletteLayout::indexNear(QPoint point) const
{
    if (m_slots.empty())
        return -1;
    const auto row = std::ranges::lower_bound(m_slots, std::min(point.y(), height() - 1), {},
                                              [](const Slot& slot) { return slot.box.bottom(); });
    const int column = std::clamp(point.x() / row->box.width(), 0, m_columns - 1);
    return std::min(static_cast<int>(row - m_slots.begin()) + column, static_cast<int>(m_slots.size()) - 1);
}

std::vector<int> PaletteLayout::block(int from, int to) const
{
    const auto [top, bottom] = std::minmax(m_slots[from].row, m_slots[to].row);
    const auto [left, right] = std::minmax(m_slots[from].column, m_slots[to].column);
    std::vector<int> tileIds;
    for (const Slot& slot : m_slots) {
        if (slot.row >= top && slot.row <= bottom && slot.column >= left && slot.column <= right)
            tileIds.push_back(slot.tileId);
    }
    return tileIds;
}

} // namespace terrace
