#include "tilesets/tileset_pictures.h"

#include "art/missing_art.h"
#include "edit/tilesets.h"
#include "forms/background_job.h"
#include "forms/file_kind.h"
#include "forms/messages.h"
#include "images/measured_art.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QSet>
#include <QSettings>

namespace terrace {
namespace {

constexpr const char* ignoredPicturesKey = "tilesets/ignoredPictures";

} // namespace

TilesetPictures::TilesetPictures(std::function<Document*()> document, QWidget* owner)
    : m_document(std::move(document))
    , m_owner(owner)
{
}

const Tileset* TilesetPictures::tileset() const
{
    const Document* document = m_document();
    const Tileset* current = document ? document->scene().tileset(document->selection().tilesetId) : nullptr;
    return current && !current->missing && !current->isSheet() ? current : nullptr;
}

QString TilesetPictures::needsLoosePictures() const
{
    return tileset() ? QString() : tr("Choose a tileset of loose pictures first. A sheet has only its own frames.");
}

ActionRow TilesetPictures::addAction() const
{
    const auto run = [*this] {
        const QStringList paths = QFileDialog::getOpenFileNames(m_owner, tr("Add Pictures"), folders().value(0),
                                                                tr("Pictures") + " (" + picturePatterns() + ')',
                                                                nullptr, QFileDialog::HideNameFilterDetails);
        if (!paths.isEmpty())
            add(paths);
    };
    return {"tileset.addPictures",
            tr("Add Pictures…"),
            "image",
            "",
            tr("Adds pictures to this tileset. You can also drop them on its tiles."),
            run,
            [*this] { return needsLoosePictures(); }};
}

ActionRow TilesetPictures::removeAction() const
{
    return {"tileset.removePictures",
            tr("Take Out Pictures"),
            nullptr,
            "",
            tr("Takes the selected pictures out of the tileset. Their files stay."),
            [*this] { removeSelected(); },
            [*this] {
                return tileset() && m_document()->selection().tileIds.empty() ? tr("Choose a tile first.")
                                                                              : needsLoosePictures();
            }};
}

void TilesetPictures::add(const QStringList& paths) const
{
    Document& document = *m_document();
    if (!tileset())
        return;
    const int tilesetId = tileset()->id;
    Tileset pictures;
    const auto read = [&, scene = document.committed(), art = document.art()](Progress& progress) {
        const Tileset& own = *scene.tileset(tilesetId);
        pictures = tilesetOfPictures(paths, *art, &progress);
        // Pictures that Tiled's way places by their corners line up as they are.
        if (own.placement == Placement::Pivot && scene.grid.shape != GridShape::Orthogonal)
            standOnGrid(pictures, scene.grid, *art, canvasCentresOf(std::vector<Shared<Tileset>>{own}), &progress);
    };
    if (!runJob(m_owner, {tr("Reading the art…"), tr("The art can't be added."), read}))
        return;
    std::vector<int> added;
    document.edit(tr("Add pictures"),
                  [&](Scene& scene) { added = addPictures(*scene.editTileset(tilesetId), pictures); });
    if (added.empty())
        showError(m_owner, tr("No picture was added."), tr("The tileset has these pictures already."));
    else
        document.selectTiles(tilesetId, {added.front()});
}

void TilesetPictures::removeSelected() const
{
    Document& document = *m_document();
    const int tilesetId = tileset()->id;
    const std::vector<int> tileIds = document.selection().tileIds;
    const int uses = static_cast<int>(countUses(document.scene(), tilesetId, tileIds));
    if (uses > 0
        && !confirm(m_owner, tr("Take out the selected pictures?"),
                    tr("They are used in %n place(s), which will be emptied.", nullptr, uses), tr("Take Out")))
        return;
    QStringList files;
    for (const int id : tileIds)
        files << QString::fromStdString(tileset()->tile(id).image.path);
    ignore(files);
    document.edit(tr("Take out pictures"), [&](Scene& scene) { removePictures(scene, tilesetId, tileIds); });
    document.selectTiles(tilesetId, {});
}

QStringList TilesetPictures::folders() const
{
    QStringList found;
    if (!tileset())
        return found;
    for (const auto& [id, tile] : tileset()->tiles) {
        const QString path = QString::fromStdString(tile.image.path);
        if (!path.isEmpty() && !path.startsWith(':') && tile.part.isEmpty())
            found << path.section('/', 0, -2);
    }
    found.removeDuplicates();
    return found;
}

QStringList TilesetPictures::newPictures() const
{
    QStringList found;
    for (const QString& folder : folders())
        found << picturesInFolder(folder);
    if (found.isEmpty())
        return found;
    const QStringList ignored = QSettings().value(ignoredPicturesKey).toStringList();
    QSet<QString> known(ignored.begin(), ignored.end());
    forEachImage(m_document()->scene(),
                 [&](const ImageRef& picture) { known << QString::fromStdString(picture.path); });
    found.removeIf([&](const QString& path) { return known.contains(path); });
    return found;
}

void TilesetPictures::ignore(const QStringList& paths)
{
    QStringList ignored = paths + QSettings().value(ignoredPicturesKey).toStringList();
    ignored.removeDuplicates();
    QSettings().setValue(ignoredPicturesKey, ignored.mid(0, mostPictureFiles));
}

} // namespace terrace
