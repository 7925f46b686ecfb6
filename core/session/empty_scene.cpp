#include "session/empty_scene.h"

#include "edit/layers.h"
#include "edit/new_scene.h"
#include "edit/props.h"

#include <QCoreApplication>

namespace terrace {

Scene emptyScene(const Grid& grid)
{
    Scene made = sceneForGrid(grid);
    addLayer(made, LayerKind::Tiles, QCoreApplication::translate("EmptyScene", "Ground").toStdString());
    const int standing =
        addLayer(made, LayerKind::Tiles, QCoreApplication::translate("EmptyScene", "Structures").toStdString());
    made.editLayer(standing)->role = LayerRole::Sorted;
    addLayer(made, LayerKind::Props, QCoreApplication::translate("EmptyScene", "Props").toStdString());
    return made;
}

} // namespace terrace
