#include "terrain/terrain_sheet.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "edit/terrain_sets.h"
#include "images/art_loader.h"

#include <QMouseEvent>
#include <QPainter>

namespace terrace {
namespace {

constexpr double shownCellWidth = 96;
constexpr double tallestShown = 200;
/// Marks are drawn this far out from the centre, so that those of two tiles don't touch.
constexpr double markReach = 0.78;

} // namespace

TerrainSheet::TerrainSheet(std::shared_ptr<const Stage> stage, int tilesetId)
    : m_stage(std::move(stage))
    , m_tilesetId(tilesetId)
{
    setAccessibleName(tr("Tiles and their terrain marks"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    showTiles(m_stage->scene().tileset(tilesetId)->tileIds());
}

void TerrainSheet::showTiles(std::vector<int> tileIds)
{
    m_tileIds = std::move(tileIds);
    const Grid& grid = m_stage->scene().grid;
    Rect art = boundsOf(grid.corners());
    for (const CellArt& tile : cellArtOf(*m_stage->scene().tileset(m_tilesetId), m_tileIds, grid, *m_stage->art()))
        art = art.united(tile.toPicture.inverted().map(tile.picture->boundsOfAlpha(16)));
    m_scale = std::min(shownCellWidth / std::max(grid.cellSize().x, grid.cellSize().y),
                       tallestShown / std::max(art.width(), art.height()));
    m_pitch = {roundToInt(art.width() * m_scale) + 14,
               roundToInt(art.height() * m_scale) + 14 + fontMetrics().height()};
    m_centre = toQt(Vec2(-art.topLeft()) * m_scale + 7.0);
    setMinimumWidth(m_pitch.width());
    updateGeometry();
    update();
}

void TerrainSheet::showSet(const TerrainSet* set, std::set<MarkPlace> doubts)
{
    m_set = set;
    m_doubts = std::move(doubts);
    update();
}

int TerrainSheet::heightForWidth(int width) const
{
    const std::int64_t rows = (std::ssize(m_tileIds) + columnsIn(width) - 1) / columnsIn(width);
    return static_cast<int>(std::min<std::int64_t>(QWIDGETSIZE_MAX, rows * m_pitch.height()));
}

QRect TerrainSheet::boxOf(int index) const
{
    const int columns = columnsIn(width());
    return {{index % columns * m_pitch.width(), index / columns * m_pitch.height()}, m_pitch};
}

QPointF TerrainSheet::positionOf(int index, int slot) const
{
    const Vec2 place = slot == middleSlot ? Vec2(0) : slotPosition(m_stage->scene().grid, m_set->kind, slot);
    return boxOf(index).topLeft() + m_centre + toQt(place * m_scale * markReach);
}

std::vector<int> TerrainSheet::shownSlots() const
{
    std::vector<int> shown = m_set ? markSlots(m_set->kind) : std::vector<int>();
    if (m_set && m_set->use == TerrainUse::Fringes)
        shown.push_back(middleSlot);
    return shown;
}

void TerrainSheet::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int columns = columnsIn(width());
    const int end =
        std::min(static_cast<int>(m_tileIds.size()), (event->rect().bottom() / m_pitch.height() + 1) * columns);
    for (int index = event->rect().top() / m_pitch.height() * columns; index < end; ++index) {
        const int tileId = m_tileIds[index];
        const TileRef tile = TileRef::of(m_tilesetId, tileId);
        const CellLook& art = m_stage->looks().ofCell(tile, tileId, {});
        const QRect box = boxOf(index);
        painter.save();
        painter.setOpacity(m_set && !m_set->marks.empty() && !m_set->marks.contains(tileId)
                                   && terrainOfTile(*m_set, tileId) == 0
                               ? 0.45
                               : 1);
        painter.translate(box.topLeft() + m_centre);
        painter.scale(m_scale, m_scale);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, m_scale < 1);
        painter.drawImage(toQt(art.origin + Vec2(art.look.corner)), toImage(art.look.picture));
        painter.restore();
        const std::string name = m_stage->scene().tile(tile).name();
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(box.adjusted(2, 0, -2, -4), Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(name.empty() ? QString::number(tileId) : QString::fromStdString(name),
                                                  Qt::ElideMiddle, box.width() - 4));
        paintMarks(painter, index);
    }
}

void TerrainSheet::paintMarks(QPainter& painter, int index) const
{
    const int tileId = m_tileIds[index];
    for (const int slot : shownSlots()) {
        const int terrain = slot == middleSlot ? terrainOfTile(*m_set, tileId)
            : m_set->marks.contains(tileId)    ? m_set->marks.at(tileId).at(slot)
                                               : 0;
        const bool isSet = terrain > 0 && terrain <= std::ssize(m_set->terrains);
        const QColor colour =
            isSet ? QColor::fromRgb(m_set->terrains[terrain - 1].colour.argb) : QColor(255, 255, 255, 90);
        const QPointF at = positionOf(index, slot);
        if (m_doubts.contains({tileId, slot}))
            markDot(painter, fromQt(at), mark::danger, 12);
        markDot(painter, fromQt(at), colour, isSet ? 7.5 : 3);
        painter.setPen(colour.lightness() > 120 ? Qt::black : Qt::white);
        if (isSet)
            painter.drawText(QRectF(at - QPointF(9, 9), QSizeF(18, 18)), Qt::AlignCenter, QString::number(terrain));
    }
}

void TerrainSheet::mousePressEvent(QMouseEvent* event)
{
    m_lastMarked.reset();
    mouseMoveEvent(event);
}

void TerrainSheet::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint at = event->position().toPoint();
    const int index = at.y() / m_pitch.height() * columnsIn(width()) + at.x() / m_pitch.width();
    if (!m_set || !rect().contains(at) || index >= std::ssize(m_tileIds) || !boxOf(index).contains(at))
        return;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        return emit tileDropped(m_tileIds[index]);
    const MarkPlace place{m_tileIds[index], std::ranges::min(shownSlots(), {}, [&](int each) {
                              return QLineF(at, positionOf(index, each)).length();
                          })};
    if (std::exchange(m_lastMarked, place) != place)
        emit marked(place, !event->buttons().testFlag(Qt::LeftButton));
}

} // namespace terrace
