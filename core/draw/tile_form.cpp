#include "draw/tile_form.h"

namespace terrace {
namespace {

/// One column of art, measured against the outline of the cell.
struct ArtColumn {
    double rise; ///< Of its top above the outline's upper edge.
    double drop; ///< Of its bottom below the outline's lower edge.
};

/// How far a cell's outline reaches up, and down, at `x` from its centre.
double halfHeightAt(double x, std::span<const Vec2> corners)
{
    double half = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % corners.size()];
        if (from.x < to.x && x >= from.x && x <= to.x)
            half = std::max(half, std::abs(std::lerp(from.y, to.y, (x - from.x) / (to.x - from.x))));
    }
    return half;
}

/// Those of the cell's columns that hold any art.
std::vector<ArtColumn> columnsInCell(const Picture& picture, Vec2 corner, const Grid& grid)
{
    constexpr int opaque = 128;
    const std::vector<Vec2> corners = grid.corners();
    const double reach = grid.cellSize().x / 2;
    std::vector<ArtColumn> columns;
    for (int x = std::max(0, ceilToInt(-reach - corner.x)); x < picture.width() && corner.x + x + 0.5 < reach; ++x) {
        int top = 0;
        int bottom = picture.height();
        while (top < bottom && alphaOf(picture.row(top)[x]) < opaque)
            ++top;
        while (top < bottom && alphaOf(picture.row(bottom - 1)[x]) < opaque)
            --bottom;
        if (const double half = halfHeightAt(corner.x + x + 0.5, corners); top < bottom)
            columns.push_back({-half - (corner.y + top), corner.y + bottom - half});
    }
    return columns;
}

} // namespace

bool isTallArt(const Picture& picture, const Grid& grid)
{
    const Rect body = picture.boundsOfAlpha(128);
    const Vec2 cell = grid.cellSize();
    if (grid.shape == GridShape::Orthogonal)
        return body.height() > cell.y * 1.25;
    return body.height() > cell.y * std::clamp(body.width() / cell.x, 0.5, 1.0) * 1.6;
}

TileForm formOf(const Picture& picture, Vec2 corner, double solidHeight, const Grid& grid)
{
    const Vec2 cell = grid.cellSize();
    std::vector<ArtColumn> columns = columnsInCell(picture, corner, grid);
    TileForm form{TileForm::Kind::Thing, -cell.y / 2 - corner.y, isTallArt(picture, grid)};
    if (columns.empty()) {
        form.kind = solidHeight > 0 ? form.kind : TileForm::Kind::Flat;
        return form;
    }
    std::ranges::sort(columns, {}, &ArtColumn::rise);
    const double usualRise = columns[columns.size() / 2].rise;
    const double highRise = columns[columns.size() * 9 / 10].rise;
    const double slack = 1.5 + cell.y / 16;
    const auto shareOfCell = [&](auto holds) {
        return static_cast<double>(std::ranges::count_if(columns, holds)) / cell.x;
    };
    const bool fillsCell =
        shareOfCell([&](const ArtColumn& each) { return each.drop > -slack && each.rise > -slack; }) > 0.8;
    const bool isLevel =
        shareOfCell([&](const ArtColumn& each) { return std::abs(each.rise - usualRise) < slack; }) > 0.8;
    const bool hangs = shareOfCell([&](const ArtColumn& each) { return each.drop > cell.y / 4; }) > 0.25;
    const bool keepsToCell = picture.width() < cell.x * 1.25;

    if (fillsCell && isLevel && keepsToCell && usualRise > std::max(3.0, cell.y / 5) && usualRise <= cell.y * 1.3
        && grid.shape != GridShape::Orthogonal)
        return {TileForm::Kind::Block, std::round(usualRise), form.isTall};
    form.top = std::max(form.top, highRise);
    const double tufts = cell.y * (hangs ? 0.6 : 0.35);
    if (solidHeight <= cell.y / 8 || ((fillsCell || hangs) && form.top <= tufts))
        form.kind = TileForm::Kind::Flat;
    return form;
}

} // namespace terrace
