#pragma once

#include "forms/form_dialog.h"
#include "model/scene.h"
#include "session/empty_scene.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace terrace {

class NewSceneDialog : public FormDialog {
    Q_OBJECT

public:
    /// It begins with the grid `offered`.
    explicit NewSceneDialog(const std::optional<Grid>& offered, QWidget* parent = nullptr);

    /// With layers for the ground, for what stands on it, and for props.
    Scene scene() const { return emptyScene(grid()); }

    Grid grid() const;

    /// For a map of a project: asks for its name in `folder` too, and offers the tilesets of the map `model`, if named.
    void askForFile(const QString& folder, const QString& model);
    QString path() const;
    bool sharesTilesets() const;

private:
    QLayout* makeGridChoices();
    void chooseGrid(const Grid& preset);
    void offer(const Grid& grid);
    void check();

    Grid m_preset;
    QFormLayout* m_cellForm;
    QFormLayout* m_mapForm;
    QSpinBox* m_tileWidth;
    QSpinBox* m_tileHeight;
    QSpinBox* m_hexSide;
    QSpinBox* m_columns;
    QSpinBox* m_rows;
    QComboBox* m_parity;
    QCheckBox* m_endless;
    QString m_folder;
    QLineEdit* m_name = nullptr;
    QCheckBox* m_shares = nullptr;
};

} // namespace terrace
