#include "terrain/terrain_sample.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "edit/terrain_sets.h"
#include "images/art_loader.h"
#include "images/render.h"
#include "land/marks/sample_map.h"

#include <QPainter>

namespace terrace {

TerrainSample::TerrainSample(std::shared_ptr<const Stage> stage, int tilesetId)
    : m_stage(std::move(stage))
    , m_tilesetId(tilesetId)
{
    setAccessibleName(tr("Sample map"));
    setMinimumSize(260, 260);
}

void TerrainSample::showSet(const TerrainSet* set)
{
    if (set ? m_set == *set : !m_set)
        return;
    m_set = set ? std::optional(*set) : std::nullopt;
    m_map = {};
    update();
}

int TerrainSample::paintMissing(QPainter& painter) const
{
    constexpr int pitch = 38;
    constexpr int mostRows = 4;
    const Grid& grid = m_stage->scene().grid;
    const std::vector<TerrainMarks> missing = missingCombinations(*m_set, grid);
    const int columns = width() / pitch;
    const int count = std::min(static_cast<int>(missing.size()), columns * mostRows);
    const int top = height() - (count + columns - 1) / columns * pitch;
    const double scale = (pitch - 10) / std::max(grid.cellSize().x, grid.cellSize().y);
    for (int index = 0; index < count; ++index) {
        const Vec2 centre = (Vec2(index % columns, floorDiv(index, columns)) + 0.5) * double{pitch} + Vec2(0, top);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(QTransform::fromScale(scale, scale).map(toQt(grid.corners())).translated(toQt(centre)));
        for (const int slot : markSlots(m_set->kind)) {
            if (const int terrain = missing[index].at(slot); terrain > 0 && terrain <= std::ssize(m_set->terrains))
                markDot(painter, centre + slotPosition(grid, m_set->kind, slot) * scale,
                        QColor::fromRgb(m_set->terrains[terrain - 1].colour.argb));
        }
    }
    const QString words = missing.empty()
        ? tr("Every combination has a tile.")
        : tr("%n combination(s) have no tile:", nullptr, static_cast<int>(missing.size()));
    const QRect caption(0, top - 2 * fontMetrics().height() - 4, width(), 2 * fontMetrics().height());
    painter.setPen(palette().color(QPalette::WindowText));
    painter.drawText(caption, Qt::AlignBottom | Qt::TextWordWrap, words);
    return caption.top();
}

void TerrainSample::paintEvent(QPaintEvent*)
{
    if (!m_set || m_set->terrains.empty())
        return;
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QSize room(width(), paintMissing(painter));
    if (m_map.isNull()) {
        const Scene& scene = m_stage->scene();
        m_map = toImage(renderThumbnail(
            Stage(sampleMapOf(*scene.tileset(m_tilesetId), *m_set, scene.grid, m_stage->art()), m_stage->art()),
            {900, 900}));
    }
    painter.drawImage(QRect({0, 0}, m_map.size().scaled(room, Qt::KeepAspectRatio)), m_map);
}

} // namespace terrace
