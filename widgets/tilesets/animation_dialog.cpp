#include "tilesets/animation_dialog.h"

#include "images/art_loader.h"
#include "tilesets/tile_palette.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace terrace {

namespace {

constexpr int frameTileRole = Qt::UserRole;
constexpr int frameDurationRole = Qt::UserRole + 1;

} // namespace

AnimationDialog::AnimationDialog(Tileset tileset, const std::vector<int>& tileIds,
                                 std::shared_ptr<const ArtLibrary> art, QWidget* parent)
    : FormDialog(tr("Animation of Tile %1").arg(tileIds.front()), tr("Apply"), parent)
    , m_tileset(std::move(tileset))
    , m_art(std::move(art))
    , m_frames(new QListWidget)
    , m_preview(new QLabel)
{
    auto* tiles = new TilePalette;
    tiles->setTileset(m_tileset, m_art);
    tiles->setMinimumSize(340, 400);
    m_frames->setAccessibleName(tr("Frames"));
    m_frames->setToolTip(tr("Drag a frame to move it."));
    m_frames->setIconSize({40, 32});
    m_frames->setDragDropMode(QAbstractItemView::InternalMove);
    m_frames->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_preview->setFixedSize(220, 130);
    m_preview->setAlignment(Qt::AlignCenter);
    auto* duration = new QSpinBox;
    duration->setObjectName("duration");
    duration->setAccessibleName(tr("Duration"));
    duration->setToolTip(tr("How long the selected frames show, or all if none is selected, in milliseconds."));
    duration->setRange(1, 600'000);
    duration->setSingleStep(10);
    duration->setSuffix(tr(" ms"));
    const std::vector<AnimationFrame>& present = m_tileset.tile(tileIds.front()).animation;
    duration->setPrefix(tr("Each frame: "));
    duration->setValue((present.empty() ? AnimationFrame() : present.back()).milliseconds);
    auto* add = new QPushButton(tr("Add Chosen Tiles"));
    add->setObjectName("addFrames");
    auto* remove = new QPushButton(tr("Remove Frames"));
    auto* side = new QVBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_preview, m_frames, duration, add, remove})
        side->addWidget(part);
    auto* columns = new QHBoxLayout;
    columns->addWidget(tiles, 1);
    columns->addLayout(side);
    content()->addLayout(columns);

    const auto chosen = std::make_shared<std::vector<int>>();
    connect(tiles, &TilePalette::chosen, this, [chosen](const std::vector<int>& ids) { *chosen = ids; });
    connect(tiles, &TilePalette::doubleClicked, add, &QPushButton::click);
    connect(add, &QPushButton::clicked, this, [=, this] {
        for (const int id : *chosen)
            addFrame({id, duration->value()});
    });
    connect(remove, &QPushButton::clicked, this, [this] { qDeleteAll(m_frames->selectedItems()); });
    connect(duration, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        for (int row = 0; row < m_frames->count(); ++row) {
            if (m_frames->item(row)->isSelected() || m_frames->selectedItems().isEmpty())
                setDuration(*m_frames->item(row), milliseconds);
        }
    });
    connect(&m_timer, &QTimer::timeout, this, &AnimationDialog::showNextFrame);

    for (const AnimationFrame& frame : present)
        addFrame(frame);
    for (const int id : m_frames->count() == 0 && tileIds.size() > 1 ? tileIds : std::vector<int>())
        addFrame({id});
    setOutcome(tr("Double-click a tile to add it as a frame."));
    showNextFrame();
}

std::vector<AnimationFrame> AnimationDialog::frames() const
{
    std::vector<AnimationFrame> frames;
    for (int row = 0; row < m_frames->count(); ++row)
        frames.push_back(
            {m_frames->item(row)->data(frameTileRole).toInt(), m_frames->item(row)->data(frameDurationRole).toInt()});
    return frames;
}

QPixmap AnimationDialog::pictureOf(int tileId) const
{
    return QPixmap::fromImage(toImage(m_art->tile(m_tileset, tileId)));
}

void AnimationDialog::addFrame(const AnimationFrame& frame)
{
    auto* item = new QListWidgetItem(pictureOf(frame.tileId), {}, m_frames);
    item->setData(frameTileRole, frame.tileId);
    setDuration(*item, frame.milliseconds);
}

void AnimationDialog::setDuration(QListWidgetItem& item, int milliseconds)
{
    item.setData(frameDurationRole, milliseconds);
    item.setText(tr("Tile %1, %2 ms").arg(item.data(frameTileRole).toInt()).arg(milliseconds));
}

void AnimationDialog::showNextFrame()
{
    const std::vector<AnimationFrame> all = frames();
    m_shown = m_shown + 1 < all.size() ? m_shown + 1 : 0;
    const QPixmap picture = all.empty() ? QPixmap() : pictureOf(all[m_shown].tileId);
    if (picture.isNull())
        m_preview->setText(tr("No frames yet"));
    else
        m_preview->setPixmap(picture.scaled(m_preview->size(), Qt::KeepAspectRatio));
    m_timer.start(all.empty() ? 100 : std::max(10, all[m_shown].milliseconds));
}

} // namespace terrace
