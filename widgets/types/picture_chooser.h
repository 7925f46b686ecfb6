#pragma once

#include "draw/stage.h"
#include "forms/form_dialog.h"

namespace terrace {

/// Offers every tile of a scene.
class PictureChooser final : public FormDialog {
    Q_OBJECT

public:
    PictureChooser(const std::shared_ptr<const Stage>& stage, QWidget* parent);

    TileRef tile() const { return m_tile; }

private:
    TileRef m_tile;
};

} // namespace terrace
