#pragma once

#include "tilesets/tileset_pictures.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace terrace {

/// Offers the pictures that appear in the current tileset's folders. It is hidden while there are none.
class NewPicturesOffer : public QWidget {
    Q_OBJECT

public:
    explicit NewPicturesOffer(TilesetPictures pictures);

    /// Looks at the folders soon, and from then on whenever they change.
    void lookAgain();

private:
    void look();

    TilesetPictures m_pictures;
    QStringList m_offered;
    QLabel* m_note;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace terrace
