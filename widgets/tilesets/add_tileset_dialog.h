#pragma once

#include "art/art_library.h"
#include "art/calibration/calibration.h"
#include "edit/canvases.h"
#include "forms/form_dialog.h"
#include "images/picture_files.h"
#include "session/document.h"

class QCheckBox;
class QLineEdit;

namespace terrace {

class TilesetPreview;

/// Makes a tileset from one picture, from several, or from a Tiled tileset file.
class AddTilesetDialog : public FormDialog {
    Q_OBJECT

public:
    /// Asks, and adds the art as one undo step. `paths` may be empty, for the user to choose.
    static void addTo(Document& document, const QStringList& paths, QWidget* parent);

    /// The art is placed to suit the scene's grid and its other art. Browsing begins in `folder`.
    AddTilesetDialog(const Scene& scene, QString folder, QWidget* parent = nullptr);

    /// False, after telling the user why, if one of them can't be read.
    bool setFiles(const QStringList& paths);
    /// It has no id yet.
    Tileset tileset();
    /// Of the pictures that are the frames of a figure. The tileset leaves those out.
    const std::vector<Character>& characters() const { return m_characters; }

private:
    void buildForm();
    /// As `tileset`, without its pivots.
    Tileset cutArt() const;
    QString gridWarning() const;
    void chooseFiles();
    void pickColourKey(QPoint pixel);
    bool isOnePicture() const { return m_read.sourcePath.empty() && isUncutPicture(m_read); }
    bool cutsByIslands() const;
    void refresh();

    Grid m_grid;
    CanvasCentres m_knownCanvases;
    QString m_folder;
    std::shared_ptr<ArtLibrary> m_art;
    Tileset m_read; ///< A tileset file, or the pictures as a tile each.
    std::vector<Character> m_characters;
    std::vector<Rect> m_islands; ///< Of one picture.
    Calibration m_calibration; ///< Of the art as it was first cut.
    QFormLayout* m_form;
    TilesetPreview* m_preview;
    QLineEdit* m_name = nullptr;
    QCheckBox* m_cut = nullptr;
    QCheckBox* m_byIslands = nullptr;
    QSpinBox* m_frameWidth = nullptr;
    QSpinBox* m_frameHeight = nullptr;
    QSpinBox* m_margin = nullptr;
    QSpinBox* m_spacing = nullptr;
    QCheckBox* m_keyed = nullptr;
    QLineEdit* m_colourKey = nullptr;
};

} // namespace terrace
