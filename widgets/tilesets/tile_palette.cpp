#include "tilesets/tile_palette.h"

#include "draw/placement.h"
#include "forms/form.h"
#include "reports/search.h"
#include "theme/theme.h"
#include "tilesets/tile_thumbnail.h"

#include <QFileInfo>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace terrace {
namespace {

bool showsSameArt(const Tileset& a, const Tileset& b)
{
    const auto sheetOf = [](const Tileset& set) {
        return std::tie(set.id, set.sheet, set.tileWidth, set.tileHeight, set.margin, set.spacing, set.columns,
                        set.tileCount);
    };
    const auto samePicture = [](const auto& x, const auto& y) {
        return x.first == y.first && x.second.image == y.second.image && x.second.part == y.second.part
            && x.second.cellCentreX == y.second.cellCentreX && x.second.cellCentreY == y.second.cellCentreY;
    };
    return sheetOf(a) == sheetOf(b) && (a.isSheet() || std::ranges::equal(a.tiles, b.tiles, samePicture));
}

} // namespace

TilePalette::TilePalette(QWidget* parent)
    : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Tiles"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setSingleStep(24);
}

void TilePalette::setTileset(const Tileset& tileset, std::shared_ptr<const ArtLibrary> art)
{
    const bool same = art == m_art && art->generation() == m_artGeneration && showsSameArt(tileset, m_tileset);
    m_tileset = tileset;
    if (same)
        return m_search.isEmpty() ? void() : setSearch(m_search);
    m_art = std::move(art);
    m_artGeneration = m_art->generation();
    m_layout.setTileset(m_tileset, *m_art, 2 * QFontMetrics(captionFont()).height());
    m_selected.clear();
    m_anchorId = m_cursorId = m_arrangedWidth = -1;
    verticalScrollBar()->setValue(0);
    arrange();
}

void TilePalette::setGrid(const Grid& grid)
{
    if (std::exchange(m_grid, grid) != grid)
        m_thumbnails.clear();
    viewport()->update();
}

void TilePalette::setSelected(const std::vector<int>& tileIds)
{
    std::vector<int> sorted = tileIds;
    std::ranges::sort(sorted);
    if (sorted == m_selected)
        return;
    m_selected = std::move(sorted);
    m_anchorId = m_cursorId = tileIds.empty() ? -1 : tileIds.front();
    reveal(m_cursorId);
    viewport()->update();
}

void TilePalette::setSearch(const QString& words)
{
    m_search = words;
    m_arrangedWidth = -1;
    arrange();
}

void TilePalette::zoomBy(int steps)
{
    m_zoomSteps = std::clamp(m_zoomSteps + steps, -2, 4);
    m_arrangedWidth = -1;
    arrange();
}

void TilePalette::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(std::clamp(event->angleDelta().y(), -1, 1));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TilePalette::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    if (m_dragging)
        emit doubleClicked(m_cursorId);
}

QPoint TilePalette::scrolled() const
{
    return {0, verticalScrollBar()->value()};
}

QRect TilePalette::tileRect(int tileId) const
{
    const int index = m_layout.indexOf(tileId);
    return index < 0 ? QRect() : m_layout.all()[index].box.translated(-scrolled());
}

void TilePalette::arrange()
{
    // Room for the scroll bar is always kept, or its coming and going would rearrange the tiles for ever.
    const int room = width() - verticalScrollBar()->sizeHint().width();
    const bool rearranged = std::exchange(m_arrangedWidth, room) != room;
    if (rearranged) {
        const Search search(m_search);
        m_layout.arrange(room, std::pow(1.4, m_zoomSteps),
                         search.isEmpty() ? std::nullopt : std::optional(search.tiles(m_tileset)));
        m_thumbnails.clear();
    }
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, m_layout.height() - viewport()->height()));
    if (rearranged)
        reveal(m_cursorId);
    viewport()->update();
}

void TilePalette::reveal(int tileId)
{
    if (const QRect box = tileRect(tileId); !box.isEmpty())
        verticalScrollBar()->setValue(scrolled().y()
                                      + std::min(box.top(), std::max(0, box.bottom() + 1 - viewport()->height())));
}

void TilePalette::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void TilePalette::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    if (m_layout.all().empty() && !m_search.isEmpty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(8, 8, -8, -8), int{Qt::AlignHCenter} | Qt::TextWordWrap,
                         tr("No tile of this tileset matches."));
    }
    painter.translate(-scrolled());
    const std::vector<PaletteLayout::Slot>& all = m_layout.all();
    const int bottom = scrolled().y() + viewport()->height();
    for (std::size_t i = std::max(0, m_layout.indexNear(scrolled())); i < all.size() && all[i].box.top() < bottom; ++i)
        paintSlot(painter, all[i]);
}

void TilePalette::paintSlot(QPainter& painter, const PaletteLayout::Slot& slot)
{
    const bool selected = std::ranges::binary_search(m_selected, slot.tileId);
    const QRect inner = slot.box.adjusted(1, 1, -1, -1);
    QColor accent = palette().color(QPalette::Highlight);
    accent.setAlpha(110);
    painter.fillRect(inner, selected ? accent : palette().color(QPalette::Window));

    const QPixmap picture = thumbnail(slot);
    const QSize size = picture.deviceIndependentSize().toSize();
    const int spare = slot.box.height() - m_layout.captionHeight() - size.height();
    painter.drawPixmap(slot.box.left() + (slot.box.width() - size.width()) / 2,
                       slot.box.top() + (m_layout.scale() > 0 ? spare - PaletteLayout::padding : spare / 2), picture);
    paintCaption(painter, slot);

    const bool atCursor = hasFocus() && slot.tileId == m_cursorId;
    if (selected || atCursor) {
        painter.setPen(QPen(palette().brush(atCursor ? QPalette::Link : QPalette::Highlight), selected ? 2 : 1,
                            selected ? Qt::SolidLine : Qt::DotLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(inner);
    }
}

QFont TilePalette::captionFont() const
{
    QFont small = font();
    small.setPixelSize(QFontInfo(small).pixelSize() * 4 / 5);
    return small;
}

void TilePalette::paintCaption(QPainter& painter, const PaletteLayout::Slot& slot) const
{
    if (m_layout.captionHeight() == 0)
        return;
    const QRect room = slot.box.adjusted(2, slot.box.height() - m_layout.captionHeight() - 3, -2, -3);
    const QFontMetrics metrics(captionFont());
    // A kit's names differ at their ends, so it is the middle that gives way.
    const QString name = QString::fromStdString(m_tileset.tile(slot.tileId).name()).section('/', -1);
    painter.setFont(captionFont());
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(room, int{Qt::AlignHCenter} | Qt::TextWrapAnywhere | Qt::TextDontClip,
                     metrics.elidedText(name, Qt::ElideMiddle, 2 * room.width() - 3 * metrics.height() / 2));
}

QPixmap TilePalette::thumbnail(const PaletteLayout::Slot& slot)
{
    const double ratio = devicePixelRatioF();
    if (const QPixmap* known = m_thumbnails.object(slot.tileId); known && known->devicePixelRatio() == ratio)
        return *known;
    const PicturePtr picture = m_art->tile(m_tileset, slot.tileId);
    if (!picture)
        return icon("warning").pixmap(QSize(16, 16), ratio);
    ThumbnailView view{slot.part.isEmpty() ? picture->boundsOfAlpha() : slot.part};
    if (slot.part.isEmpty() && m_grid && !standsOnPivot(m_tileset, slot.tileId))
        view = viewOfLoosePicture(*picture, cellCentreIn(m_tileset, slot.tileId, *m_grid), *m_grid);
    if (view.part.isEmpty())
        return {};
    const double room = slot.box.width() - 2 * PaletteLayout::padding;
    const double fit = m_layout.scale() > 0 ? m_layout.scale() : room / std::max(view.part.width(), view.part.height());
    QPixmap made =
        drawThumbnail(*picture, view, crispScale(fit) * ratio, ratio, palette().color(QPalette::PlaceholderText));
    m_thumbnails.insert(slot.tileId, new QPixmap(made));
    return made;
}

void TilePalette::mousePressEvent(QMouseEvent* event)
{
    const int index = m_layout.indexAt(event->position().toPoint() + scrolled());
    // A context menu is about the tile under the mouse.
    if (index >= 0 && event->button() == Qt::RightButton
        && std::ranges::count(m_selected, m_layout.all()[index].tileId) == 0)
        choose({m_layout.all()[index].tileId});
    m_dragging = index >= 0 && event->button() == Qt::LeftButton;
    if (!m_dragging)
        return;
    if (!(event->modifiers() & Qt::ShiftModifier))
        m_anchorId = -1;
    m_kept = event->modifiers() & Qt::ControlModifier ? m_selected : std::vector<int>();
    extendTo(index);
}

void TilePalette::mouseMoveEvent(QMouseEvent* event)
{
    const int index = m_layout.indexNear(event->position().toPoint() + scrolled());
    if (m_dragging && index >= 0 && m_layout.all()[index].tileId != m_cursorId) {
        extendTo(index);
        reveal(m_cursorId);
    }
}

void TilePalette::extendTo(int index)
{
    m_cursorId = m_layout.all()[index].tileId;
    if (m_layout.indexOf(m_anchorId) < 0)
        m_anchorId = m_cursorId;
    std::vector<int> tileIds;
    std::ranges::set_symmetric_difference(m_kept, m_layout.block(m_layout.indexOf(m_anchorId), index),
                                          std::back_inserter(tileIds));
    choose(tileIds);
}

void TilePalette::choose(const std::vector<int>& tileIds)
{
    m_selected = tileIds;
    viewport()->update();
    emit chosen(tileIds);
}

int TilePalette::indexAfter(int key) const
{
    const int last = static_cast<int>(m_layout.all().size()) - 1;
    const int index = m_layout.indexOf(m_cursorId);
    const auto by = [&](int steps) {
        return index + steps < 0 || index < 0 ? std::max(index, 0) : std::min(index + steps, last);
    };
    const auto paged = [&](int pages) {
        return m_layout.indexNear(tileRect(m_cursorId).center() + scrolled() + QPoint(0, pages * viewport()->height()));
    };
    switch (last < 0 ? 0 : key) {
    case Qt::Key_Left:
        return by(-1);
    case Qt::Key_Right:
        return by(1);
    case Qt::Key_Up:
        return by(-m_layout.columns());
    case Qt::Key_Down:
        return by(m_layout.columns());
    case Qt::Key_PageUp:
        return paged(-1);
    case Qt::Key_PageDown:
        return paged(1);
    case Qt::Key_Home:
        return 0;
    case Qt::Key_End:
        return last;
    default:
        return -1;
    }
}

void TilePalette::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::SelectAll)) {
        std::vector<int> tileIds;
        for (const PaletteLayout::Slot& slot : m_layout.all())
            tileIds.push_back(slot.tileId);
        choose(tileIds);
    } else if (const int index = indexAfter(event->key()); index >= 0) {
        if (!(event->modifiers() & Qt::ShiftModifier))
            m_anchorId = -1;
        m_kept.clear();
        extendTo(index);
        reveal(m_cursorId);
    } else {
        event->ignore();
    }
}

bool TilePalette::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::SelectAll)
            || (!(key->modifiers() & Qt::ControlModifier) && indexAfter(key->key()) >= 0)) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        viewport()->update();
    return QAbstractScrollArea::event(event);
}

bool TilePalette::viewportEvent(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    const int index = help ? m_layout.indexAt(help->pos() + scrolled()) : -1;
    if (index < 0)
        return QAbstractScrollArea::viewportEvent(event);
    const int tileId = m_layout.all()[index].tileId;
    const Tile& tile = m_tileset.tile(tileId);
    QStringList lines{tr("Tile %1").arg(tileId), QString::fromStdString(tile.className),
                      QFileInfo(QString::fromStdString(tile.image.path)).fileName()};
    lines.removeAll(QString());
    QToolTip::showText(help->globalPos(), plainTip(lines.join('\n')), viewport(), tileRect(tileId));
    return true;
}

} // namespace terrace
