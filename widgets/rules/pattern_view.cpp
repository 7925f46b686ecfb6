#include "rules/pattern_view.h"

#include "canvas/marks.h"
#include "canvas/qt_geometry.h"
#include "draw/stage.h"
#include "grid/lattice.h"
#include "images/art_loader.h"
#include "land/deriver.h"
#include "land/rules/rule_ink.h"
#include "model/limits.h"
#include "rules/rule_owners.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace terrace {
namespace {

constexpr QRgb mustBeColour = 0xFF7DF08C;

/// Null for a test that names none.
TileRef tileShowing(const CellTest& test, const Scene& scene)
{
    const std::vector<TileRef> tiles =
        test.terrains.empty() ? test.tiles : tilesOfTerrain(scene, test.terrains.front());
    return tiles.empty() ? TileRef() : tiles.front();
}

} // namespace

PatternView::PatternView()
{
    setAccessibleName(tr("The rule's pattern"));
    setMinimumSize(150, 60);
}

int PatternView::radius() const
{
    const Scene& scene = document()->scene();
    const Rule* rule = chosenRule(scene, document()->selection());
    int widest = m_leastRadius;
    for (const CellTest& test : rule ? rule->tests : std::vector<CellTest>())
        widest = std::max(widest, distance(scene.grid, test.offset));
    for (const RuleOutput& output : rule ? rule->outputs : std::vector<RuleOutput>())
        widest = std::max(widest, distance(scene.grid, output.offset));
    return std::min(widest, limits::ruleReach);
}

double PatternView::scale() const
{
    const Grid& grid = document()->scene().grid;
    const Vec2 size = grid.cellSize() * (2.0 * radius() + 1.1);
    return std::min(width() / size.x, height() / size.y);
}

QPointF PatternView::positionOf(Axial offset) const
{
    const Grid& grid = document()->scene().grid;
    return QRectF(rect()).center()
        + toQt((grid.axialToPixel(Vec2(offset.q, offset.r)) - grid.axialToPixel({0, 0})) * scale());
}

std::optional<Axial> PatternView::offsetAt(QPointF position) const
{
    if (!document())
        return std::nullopt;
    const Grid& grid = document()->scene().grid;
    const Axial offset = roundAxial(
        grid, grid.pixelToAxial(grid.axialToPixel({0, 0}) + fromQt(position - QRectF(rect()).center()) / scale()));
    return distance(grid, offset) <= radius() ? std::optional(offset) : std::nullopt;
}

void PatternView::paintTile(QPainter& painter, TileRef tile, QPointF centre, double share) const
{
    const std::shared_ptr<const Stage> stage = document()->stage();
    const CellLook& art = stage->looks().ofCell(tile, tile.tileId(), {});
    if (!tile || !art.look.picture)
        return;
    const double fitting = std::min(
        1.0, 1.4 * stage->scene().grid.cellSize().x / std::max(art.look.picture->width(), art.look.picture->height()));
    painter.save();
    painter.translate(centre);
    painter.scale(scale() * share * fitting, scale() * share * fitting);
    painter.drawImage(toQt(art.origin + Vec2(art.look.corner)), toImage(art.look.picture));
    painter.restore();
}

void PatternView::paintCell(QPainter& painter, const Rule& rule, Axial offset) const
{
    const Scene& scene = document()->scene();
    const QPointF centre = positionOf(offset);
    const auto outline = [&](double share) {
        return QTransform::fromScale(scale() * share, scale() * share)
            .map(toQt(scene.grid.corners()))
            .translated(centre);
    };
    painter.setPen(QPen(palette().color(offset == Axial() ? QPalette::WindowText : QPalette::PlaceholderText),
                        offset == Axial() ? 2.5 : 1));
    painter.setBrush(palette().base());
    painter.drawPolygon(outline(0.98));
    double share = 0.86;
    for (const CellTest& test : rule.tests) {
        if (test.offset != offset)
            continue;
        paintTile(painter, tileShowing(test, scene), centre, share);
        const QPolygonF rim = outline(share);
        markLine(painter, rim, test.negated ? mark::danger : mustBeColour);
        if (test.negated)
            markLine(painter, {{rim.first(), rim.at(rim.size() / 2)}}, mark::danger, false);
        if (test.kind != CellTest::Kind::Holds)
            markLabel(painter, fromQt(centre),
                      test.kind == CellTest::Kind::AnyTile ? tr("any")
                          : test.lowest > 0                ? "▲"
                                                           : "▼");
        share *= 0.7;
    }
}

void PatternView::paintEvent(QPaintEvent*)
{
    const Rule* rule = document() ? chosenRule(document()->scene(), document()->selection()) : nullptr;
    if (!rule)
        return;
    const Scene& scene = document()->scene();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    forEachCellIn(rectOf({}).grown(radius()), [&](Cell at) {
        if (distance(scene.grid, Axial{at.x, at.y}) <= radius())
            paintCell(painter, *rule, {at.x, at.y});
    });
    for (const RuleOutput& output : rule->outputs) {
        paintTile(painter, output.tiles.empty() ? TileRef() : output.tiles.front(), positionOf(output.offset), 0.62);
        markDot(painter, fromQt(positionOf(output.offset)), mark::selection);
    }
    if (const std::vector<Vec2> corners = scene.grid.corners(); !rule->edgeTerrain.empty()) {
        painter.setPen(QPen(QColor(mark::selection), 5, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(positionOf({}) + toQt(corners[0] * scale()), positionOf({}) + toQt(corners[1] * scale()));
        markLabel(painter, {width() / 2.0, 10},
                  tr("%1 on each edge like this one").arg(QString::fromStdString(rule->edgeTerrain)));
    }
}

QString PatternView::describe(const Rule& rule, Axial offset) const
{
    const Scene& scene = document()->scene();
    const auto listed = [&](const std::vector<std::string>& terrains, const std::vector<TileRef>& tiles) {
        QStringList names;
        for (const std::string& name : terrains)
            names << QString::fromStdString(name);
        for (const TileRef tile : tiles)
            names << (scene.tile(tile).name().empty() ? tr("tile %1").arg(tile.tileId())
                                                      : QString::fromStdString(scene.tile(tile).name()));
        return names.join(", ");
    };
    QStringList lines;
    for (const CellTest& test : rule.tests) {
        const Layer* layer = scene.layer(test.layerId);
        const QString what = test.kind == CellTest::Kind::Rises
            ? (test.lowest > 0 ? tr("higher ground") : tr("lower ground"))
            : tr("%1 on “%2”")
                  .arg(test.kind == CellTest::Kind::AnyTile ? tr("any tile") : listed(test.terrains, test.tiles),
                       layer ? QString::fromStdString(layer->name) : tr("a layer that is gone"));
        if (test.offset == offset)
            lines << (test.negated ? tr("Is not: %1") : tr("Is: %1")).arg(what);
    }
    for (const RuleOutput& output : rule.outputs) {
        if (output.offset == offset)
            lines << tr("Puts: %1").arg(listed({}, output.tiles));
    }
    return (lines << tr("Click to add or take away, and right-click to clear. The wheel shows more cells.")).join('\n');
}

void PatternView::mousePressEvent(QMouseEvent* event)
{
    if (const std::optional<Axial> offset = offsetAt(event->position()))
        emit clicked(*offset, event->button() == Qt::RightButton);
}

void PatternView::wheelEvent(QWheelEvent* event)
{
    m_leastRadius = std::clamp(m_leastRadius + (event->angleDelta().y() < 0 ? 1 : -1), 1, limits::ruleReach);
    update();
}

bool PatternView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !document())
        return Form::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Rule* rule = chosenRule(document()->scene(), document()->selection());
    const std::optional<Axial> offset = offsetAt(help->pos());
    QToolTip::showText(help->globalPos(), rule && offset ? plainTip(describe(*rule, *offset)) : QString(), this);
    return true;
}

} // namespace terrace
