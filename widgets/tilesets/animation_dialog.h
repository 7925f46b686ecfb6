#pragma once

#include "art/art_library.h"
#include "forms/form_dialog.h"

#include <QTimer>

class QListWidget;
class QListWidgetItem;

namespace terrace {

/// Puts the frames of one tile's animation together, and plays them.
class AnimationDialog final : public FormDialog {
    Q_OBJECT

public:
    /// The first of `tileIds` is animated. If it has no frames yet, several are offered as its frames.
    AnimationDialog(Tileset tileset, const std::vector<int>& tileIds, std::shared_ptr<const ArtLibrary> art,
                    QWidget* parent);

    std::vector<AnimationFrame> frames() const;

private:
    QPixmap pictureOf(int tileId) const;
    void addFrame(const AnimationFrame& frame);
    void setDuration(QListWidgetItem& item, int milliseconds);
    void showNextFrame();

    Tileset m_tileset;
    std::shared_ptr<const ArtLibrary> m_art;
    QListWidget* m_frames;
    QLabel* m_preview;
    QTimer m_timer;
    std::size_t m_shown = 0;
};

} // namespace terrace
