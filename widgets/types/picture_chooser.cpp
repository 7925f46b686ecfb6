#include "types/picture_chooser.h"

#include "types/type_icons.h"

#include <QLineEdit>
#include <QListView>
#include <QSortFilterProxyModel>
#include <QVBoxLayout>

namespace terrace {
namespace {

/// Draws a tile's picture when it first comes into view.
class SceneTiles final : public QAbstractListModel {
public:
    SceneTiles(std::shared_ptr<const Stage> stage, QObject* parent)
        : QAbstractListModel(parent)
        , m_stage(std::move(stage))
    {
        for (const Shared<Tileset>& tileset : m_stage->scene().tilesets) {
            for (const int id : tileset->missing ? std::vector<int>() : tileset->tileIds())
                m_tiles.push_back(TileRef::of(tileset->id, id));
        }
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_tiles.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const TileRef tile = m_tiles.at(index.row());
        const Tileset& tileset = *m_stage->scene().tileset(tile.tilesetId());
        if (role == Qt::UserRole)
            return tile.bits;
        if (role == Qt::DisplayRole) {
            const std::string name = tileset.tile(tile.tileId()).name();
            return QString::fromStdString(name.empty() ? tileset.name + ' ' + std::to_string(tile.tileId()) : name);
        }
        if (role == Qt::SizeHintRole)
            return QSize(108, 100);
        if (role != Qt::DecorationRole)
            return {};
        if (!m_icons.contains(tile))
            m_icons[tile] = iconOfTile(tileset, tile.tileId(), *m_stage->art());
        return m_icons[tile];
    }

private:
    std::shared_ptr<const Stage> m_stage;
    std::vector<TileRef> m_tiles;
    mutable std::map<TileRef, QIcon> m_icons;
};

} // namespace

PictureChooser::PictureChooser(const std::shared_ptr<const Stage>& stage, QWidget* parent)
    : FormDialog(tr("Choose a Picture"), tr("Choose"), parent)
{
    auto* found = new QSortFilterProxyModel(this);
    found->setSourceModel(new SceneTiles(stage, this));
    found->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search by name"));
    search->setAccessibleName(search->placeholderText());
    auto* list = new QListView;
    list->setAccessibleName(tr("Pictures"));
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setUniformItemSizes(true);
    list->setIconSize({72, 72});
    list->setTextElideMode(Qt::ElideMiddle);
    list->setModel(found);
    content()->addWidget(search);
    content()->addWidget(list, 1);
    resize(720, 540);
    search->setFocus();

    const auto take = [this, stage](const QModelIndex& index) {
        m_tile = {index.data(Qt::UserRole).toUInt()};
        setOutcome(index.data().toString(),
                   m_tile                                ? QString()
                       : stage->scene().tilesets.empty() ? tr("This scene has no tileset yet.")
                                                         : tr("Click a picture."));
    };
    take({});
    connect(search, &QLineEdit::textChanged, this, [found, list](const QString& text) {
        found->setFilterFixedString(text);
        list->setCurrentIndex(found->index(0, 0));
    });
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this, take);
    connect(list, &QListView::doubleClicked, this, &QDialog::accept);
}

} // namespace terrace
