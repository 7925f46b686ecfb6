#pragma once

#include "forms/panel.h"
#include "tilesets/tileset_pictures.h"

class QComboBox;
class QPushButton;

namespace terrace {

class NewPicturesOffer;
class TilePalette;

/// The scene's tilesets, one at a time, to choose tiles from.
class TilesetsPanel : public Panel {
    Q_OBJECT

public:
    using RowMaker = std::function<ActionRow(const CurrentDocument&, QWidget* parent)>;

    /// The two rows act on the selected tiles, and come from other features.
    explicit TilesetsPanel(RowMaker editSolid = {}, RowMaker editCollision = {});

    ActionRows actions() override;

signals:
    void addTilesetRequested();

private:
    void refresh() override;
    void follow(Document& document) override;
    void followSelection();
    /// The layer that the chosen tile should go on instead of the current one; null if that will do.
    const Layer* betterLayer() const;
    void offerBetterLayer();
    void inspect(int tilesetId);
    void removeCurrent();
    void connectPalette();
    ActionRows barActions();
    const Tileset* current() const;

    RowMaker m_editSolid;
    RowMaker m_editCollision;
    TilesetPictures m_pictures;
    NewPicturesOffer* m_newPictures;
    QComboBox* m_chooser;
    TilePalette* m_palette;
    QWidget* m_empty;
    QWidget* m_missing;
    QLabel* m_missingNote;
    QPushButton* m_layerButton;
    std::optional<FileNote> m_missingFile;
    int m_shownId = 0;
};

} // namespace terrace
