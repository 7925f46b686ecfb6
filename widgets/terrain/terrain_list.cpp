#include "terrain/terrain_list.h"

#include "edit/terrain_sets.h"
#include "theme/theme.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>
#include <QToolButton>

#include <numeric>

namespace terrace {
namespace {

std::vector<int> presentOrder(const TerrainSet& set)
{
    std::vector<int> order(set.terrains.size());
    std::iota(order.begin(), order.end(), 1);
    return order;
}

} // namespace

TerrainList::TerrainList()
    : m_list(new QListWidget)
{
    m_list->setAccessibleName(tr("Terrains"));
    m_list->setToolTip(tr("Double-click a terrain to rename it."));
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* name, const char* picture, const QString& text,
                               const std::function<void()>& run) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setIcon(icon(picture));
        button->setAutoRaise(true);
        button->setAccessibleName(text);
        button->setToolTip(text);
        connect(button, &QToolButton::clicked, this, run);
        buttons->addWidget(button);
    };
    addButton("addTerrain", "add", tr("Add Terrain"), [this] { addTerrain(); });
    addButton("raiseTerrain", "up", tr("Earlier: its fringes lie under those of the later ones"),
              [this] { moveCurrent(-1); });
    addButton("lowerTerrain", "down", tr("Later: its fringes lie over those of the earlier ones"),
              [this] { moveCurrent(1); });
    buttons->addStretch();
    addButton("removeTerrain", "delete", tr("Remove Terrain"), [this] { removeCurrent(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_list, 1);
    column->addLayout(buttons);
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        std::string& name = m_set->terrains[m_list->row(item)].name;
        const std::string old = std::exchange(name, item->text().toStdString());
        emit renamed(old, name);
    });
}

void TerrainList::showSet(TerrainSet* set)
{
    m_set = set;
    setEnabled(set != nullptr);
    fill(1);
}

int TerrainList::current() const
{
    return m_list->currentRow() + 1;
}

void TerrainList::fill(int current)
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const Terrain& terrain : m_set ? m_set->terrains : std::vector<Terrain>()) {
        QPixmap swatch(20, 20);
        swatch.fill(QColor::fromRgb(terrain.colour.argb));
        QPainter painter(&swatch);
        painter.setPen(QColor::fromRgb(terrain.colour.argb).lightness() > 120 ? Qt::black : Qt::white);
        painter.drawText(swatch.rect(), Qt::AlignCenter, QString::number(m_list->count() + 1));
        painter.end();
        auto* item = new QListWidgetItem(swatch, QString::fromStdString(terrain.name), m_list);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
    }
    m_list->setCurrentRow(std::min(current, m_list->count()) - 1);
}

void TerrainList::addTerrain()
{
    const int count = m_set ? static_cast<int>(m_set->terrains.size()) : 0;
    if (!m_set || count >= std::numeric_limits<TerrainMarks::value_type>::max())
        return;
    m_set->terrains.push_back({freeTerrainName(*m_set, tr("Terrain %1").arg(count + 1).toStdString()),
                               {QColor::fromHsv((45 + count * 137) % 360, 170, 250).rgb()}});
    fill(count + 1);
    emit changed();
}

void TerrainList::moveCurrent(int by)
{
    const int to = current() + by;
    if (current() == 0 || to < 1 || to > m_list->count())
        return;
    std::vector<int> order = presentOrder(*m_set);
    std::swap(order[current() - 1], order[to - 1]);
    reorderTerrains(*m_set, order);
    fill(to);
    emit renumbered();
    emit changed();
}

void TerrainList::removeCurrent()
{
    std::vector<int> order = presentOrder(*m_set);
    std::erase(order, current());
    reorderTerrains(*m_set, order);
    fill(current());
    emit renumbered();
    emit changed();
}

} // namespace terrace
