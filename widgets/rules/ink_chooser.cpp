#include "rules/ink_chooser.h"

#include "draw/stage.h"
#include "images/art_loader.h"
#include "land/follower.h"
#include "theme/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QComboBox>
#include <QListWidget>
#include <QToolButton>

namespace terrace {

InkChooser::InkChooser()
    : m_modes(new QButtonGroup(this))
    , m_layers(new QComboBox)
    , m_things(new QListWidget)
{
    auto* modes = new QHBoxLayout;
    modes->setSpacing(2);
    for (const auto& [text, help] : {std::pair(tr("Is"), tr("The cell must hold this.")),
                                     {tr("Is not"), tr("The cell must not hold this.")},
                                     {tr("Put"), tr("The rule puts this on the cell.")}}) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setToolTip(help);
        button->setCheckable(true);
        button->setChecked(m_modes->buttons().isEmpty());
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_modes->addButton(button, static_cast<int>(m_modes->buttons().size()));
        modes->addWidget(button);
    }
    m_layers->setAccessibleName(tr("The layer that is tested"));
    m_layers->setToolTip(m_layers->accessibleName());
    m_layers->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_things->setAccessibleName(tr("What a click in the pattern means"));
    m_things->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_things->setMinimumHeight(20);
    connect(m_modes, &QButtonGroup::idClicked, this, &Form::catchUp);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(modes);
    column->addWidget(m_layers);
    column->addWidget(m_things, 1);
}

RuleInk InkChooser::ink() const
{
    const QListWidgetItem* item = m_things->currentItem();
    RuleInk ink{static_cast<RuleInk::Mode>(m_modes->checkedId()),
                item ? static_cast<RuleInk::Kind>(item->data(Qt::UserRole).toInt()) : RuleInk::Kind::Tile,
                m_layers->currentData().toInt(), item ? item->text().toStdString() : ""};
    for (const Stamp::Mark& mark : document()->selection().brush.marks) {
        if (mark.tile && std::ranges::count(ink.tiles, mark.tile) == 0)
            ink.tiles.push_back(mark.tile);
    }
    return ink;
}

void InkChooser::refresh()
{
    const std::shared_ptr<const Stage> stage = document()->stage();
    const Scene& scene = stage->scene();
    const bool puts = static_cast<RuleInk::Mode>(m_modes->checkedId()) == RuleInk::Mode::Put;
    const QVariant layerId = m_layers->currentData();
    m_layers->clear();
    for (const int id : readableLayerIds(scene, document()->selection().layerId))
        m_layers->addItem(icon("layer-tiles"), QString::fromStdString(scene.layer(id)->name), id);
    m_layers->setCurrentIndex(std::max(0, m_layers->findData(layerId)));
    m_layers->setEnabled(!puts);

    // Whoever chooses tiles means to use them.
    const Stamp& brush = document()->selection().brush;
    const bool hasNewBrush = std::exchange(m_brush, brush) != brush;
    const QString kept = m_things->currentItem() && !hasNewBrush ? m_things->currentItem()->text() : QString();
    m_things->clear();
    const auto add = [&](RuleInk::Kind kind, const QIcon& picture, const QString& text) {
        auto* item = new QListWidgetItem(picture, text, m_things);
        item->setData(Qt::UserRole, static_cast<int>(kind));
        if (text == kept || m_things->count() == 1)
            m_things->setCurrentItem(item);
    };
    const auto pictureOf = [&](TileRef tile) {
        return QIcon(QPixmap::fromImage(toImage(trimmed(*stage->looks().frame(tile)).picture)));
    };
    add(RuleInk::Kind::Tile, brush.isEmpty() ? icon("tileset") : pictureOf(brush.marks.front().tile),
        tr("Chosen tiles"));
    m_things->item(0)->setToolTip(tr("Those that are chosen in the Tilesets panel."));
    for (const std::string& name : terrainNamesOf(scene)) {
        const std::vector<TileRef> tiles = tilesOfTerrain(scene, name);
        add(RuleInk::Kind::Terrain, tiles.empty() ? icon("terrain") : pictureOf(tiles.front()),
            QString::fromStdString(name));
    }
    if (puts)
        return;
    add(RuleInk::Kind::AnyTile, icon("layer-tiles"), tr("Any tile"));
    add(RuleInk::Kind::Higher, icon("raise"), tr("Higher ground"));
    add(RuleInk::Kind::Lower, icon("lower"), tr("Lower ground"));
}

} // namespace terrace
