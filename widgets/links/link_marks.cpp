#include "links/link_marks.h"

#include "canvas/arrows.h"
#include "canvas/canvas.h"
#include "canvas/marks.h"
#include "canvas/type_badge.h"
#include "canvas/workbench.h"
#include "session/link_targets.h"

namespace terrace {
namespace {

/// Past these, only the selected things have arrows and names: more could not be told apart.
constexpr std::size_t mostLinked = 600;
constexpr std::size_t mostNamed = 300;
constexpr std::size_t mostArrowsWithRims = 100;
constexpr std::size_t mostSelectedWithMarks = 100;

/// The marks of one frame.
class LinkFrame {
public:
    LinkFrame(const Canvas& canvas, const LinkIndex& index, LinkTargets& targets, QPainter& painter)
        : m_canvas(canvas)
        , m_stage(canvas.shownStage())
        , m_index(index)
        , m_targets(targets)
        , m_painter(painter)
        , m_area(canvas.markedArea().grown(ceilToInt(120 / canvas.zoom())))
        , m_badge(badgeRadius(m_stage.scene().grid, canvas.zoom()))
    {
        const std::vector<int>& ids = canvas.document().selection().propIds;
        if (ids.size() <= mostSelectedWithMarks)
            m_selected.insert(ids.begin(), ids.end());
    }

    void drawArrows()
    {
        // While there are few, an arrow that only crosses the view is drawn too.
        std::optional<std::vector<int>> linked = m_index.linkedNear(m_stage, Rect::everything(), mostArrowsWithRims);
        if (!linked)
            linked = m_index.linkedNear(m_stage, m_area, mostLinked);
        const std::set<int> strong = withSources(m_selected);
        std::set<int> plain = linked ? withSources(*linked) : std::set<int>();
        std::erase_if(plain, [&](int id) { return strong.contains(id); });
        m_isCrowded = plain.size() + strong.size() > mostArrowsWithRims;
        for (const int id : plain)
            drawArrowsOf(id);
        m_arrowsLeft = mostArrows;
        for (const int id : strong)
            drawArrowsOf(id);
    }

    void addNames()
    {
        for (const int id : m_selected)
            addName(id);
        for (const int id : m_index.namedNear(m_stage, m_area, mostNamed).value_or(std::vector<int>())) {
            if (!m_selected.contains(id))
                addName(id);
        }
    }

    /// One that would crowd an earlier one is left out. The further out the view, the more room each asks for.
    void drawLabels()
    {
        std::ranges::stable_partition(m_labels, &Label::isSelected);
        const double cell = m_stage.projection().cellSize().x * m_canvas.zoom();
        const double room = std::clamp(48 - cell, 1.0, 40.0);
        std::vector<QRectF> taken;
        for (const Label& label : m_labels) {
            const QString text = shortLabel(m_painter, label.text);
            QRectF plate = labelPlate(m_painter, label.at, text);
            const Vec2 shift = label.side * Vec2(plate.width(), plate.height()) / 2.0;
            plate.translate(shift.x, shift.y);
            const double margin = label.isName ? room : 0;
            const QRectF wanted = plate.adjusted(-margin, -margin / 2, margin, margin / 2);
            if (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(wanted); }))
                continue;
            taken.push_back(plate);
            markLabel(m_painter, label.at + shift / m_canvas.zoom(), text, label.colour);
        }
    }

private:
    static constexpr int mostArrows = 1000;

    struct Label {
        Vec2 at;
        Vec2 side; ///< Where it lies from `at`: -1, 0 or 1 along each axis.
        QString text;
        QColor colour;
        bool isSelected;
        bool isName = false;
    };

    template <typename Ids>
    std::set<int> withSources(const Ids& ids) const
    {
        std::set<int> all(ids.begin(), ids.end());
        for (const int id : ids) {
            const std::set<int>& sources = m_index.sourcesOf(id);
            for (auto each = sources.begin(); each != sources.end() && all.size() < 2 * mostLinked; ++each)
                all.insert(*each);
        }
        return all;
    }

    bool isShown(const Stage::PlacedProp& placed) const
    {
        return placed && placed.layer->state.visible && placed.entry->prop->visible
            && (placed.entry->prop->tile || m_canvas.workbench().view().shapes);
    }

    void drawArrowsOf(int propId)
    {
        const std::vector<Link>& links = m_index.linksFrom(propId);
        const Stage::PlacedProp source = links.empty() ? Stage::PlacedProp() : m_stage.prop(propId);
        if (!source || (!isShown(source) && !m_selected.contains(propId)))
            return;
        int stubs = 0;
        for (const Link& link : links) {
            if (--m_arrowsLeft < 0)
                return;
            const bool isHere = link.target.map.empty();
            const bool isSelected = m_selected.contains(propId) || (isHere && m_selected.contains(link.target.propId));
            const Stage::PlacedProp target = isHere ? m_stage.prop(link.target.propId) : Stage::PlacedProp();
            if (!target)
                drawStub(markPoint(source), link, stubs++, isSelected);
            else if (isShown(target) || isSelected)
                markArrow(m_painter, markPoint(source), markPoint(target), mark::link, weightOf(isSelected),
                          target.entry->prop->tile ? 4 : m_badge + 2);
        }
    }

    /// A short arrow, for a target that is on another map or nowhere.
    void drawStub(Vec2 from, const Link& link, int number, bool isSelected)
    {
        constexpr int mostStubs = 8;
        if (number >= mostStubs || !m_area.contains(floorToInt(from.x), floorToInt(from.y)))
            return;
        const LinkTarget target = m_targets.find(m_canvas.document(), link.target);
        const QColor colour = target.isDangling() ? mark::danger : mark::link;
        const Vec2 heading = rotated({1, 0}, -35 - 45 * number) / m_canvas.zoom();
        const Vec2 tip = from + heading * (24.0 + 2 * m_badge);
        markArrow(m_painter, from + heading * static_cast<double>(m_badge), tip, colour, weightOf(isSelected));
        m_labels.push_back({tip,
                            {heading.x < 0 ? -1 : 1, heading.y < 0 ? -1 : 1},
                            isSelected || target.isDangling() ? target.words() : target.map,
                            colour,
                            isSelected});
    }

    ArrowWeight weightOf(bool isSelected) const
    {
        return isSelected ? ArrowWeight::Strong : m_isCrowded ? ArrowWeight::Thin : ArrowWeight::Plain;
    }

    void addName(int propId)
    {
        const Stage::PlacedProp placed = m_stage.prop(propId);
        if (!isShown(placed) || placed.entry->prop->name.empty() || placed.entry->prop->shape == PropShape::Text)
            return;
        const double below = badgeTypeOf(m_stage.scene(), *placed.entry->prop) ? m_badge + 4 : 7;
        m_labels.push_back({markPoint(placed) + Vec2(0, below / m_canvas.zoom()),
                            {0, 1},
                            QString::fromStdString(placed.entry->prop->name),
                            Qt::white,
                            m_selected.contains(propId),
                            true});
    }

    const Canvas& m_canvas;
    const Stage& m_stage;
    const LinkIndex& m_index;
    LinkTargets& m_targets;
    QPainter& m_painter;
    Rect m_area;
    int m_badge;
    std::set<int> m_selected;
    bool m_isCrowded = false;
    int m_arrowsLeft = mostArrows;
    std::vector<Label> m_labels;
};

} // namespace

void LinkMarks::paint(const Canvas& canvas, LinkTargets& targets, QPainter& painter)
{
    const ViewOptions& view = canvas.workbench().view();
    if (!view.links && !view.names)
        return;
    m_index.follow(canvas.shownStage());
    QFont small = painter.font();
    small.setPixelSize(std::max(10, QFontInfo(small).pixelSize() - 2));
    painter.setFont(small);
    LinkFrame frame(canvas, m_index, targets, painter);
    if (view.links)
        frame.drawArrows();
    if (view.names)
        frame.addNames();
    frame.drawLabels();
}

} // namespace terrace
