#include "types/type_icons.h"

#include "canvas/type_badge.h"
#include "images/art_loader.h"

namespace terrace {

QIcon iconOfTile(const Tileset& tileset, int tileId, const ArtLibrary& art)
{
    constexpr int side = 128;
    const PicturePtr picture = art.tile(tileset, tileId);
    const QImage image = picture ? toImage(trimmed(*picture).picture) : QImage();
    if (image.isNull())
        return {};
    const bool shrinks = std::max(image.width(), image.height()) > side;
    const QImage scaled =
        image.scaled(side, side, Qt::KeepAspectRatio, shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    // Square, so that the names under a row of them line up.
    return QPixmap::fromImage(scaled.copy((scaled.width() - side) / 2, (scaled.height() - side) / 2, side, side));
}

QIcon iconOfType(const ThingType& type, const ArtLibrary& art)
{
    const QIcon picture = type.picture ? iconOfTile(*type.picture->tileset, type.picture->tileId, art) : QIcon();
    return picture.isNull() ? QIcon(badgeOf(type, 13, 2)) : picture;
}

} // namespace terrace
