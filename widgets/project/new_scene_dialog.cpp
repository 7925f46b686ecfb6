#include "project/new_scene_dialog.h"

#include "edit/layers.h"
#include "edit/new_scene.h"
#include "formats/scene_formats.h"
#include "model/fields.h"
#include "model/limits.h"
#include "theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace terrace {
namespace {

struct GridChoice {
    const char* icon;
    QString name;
    QString help;
    Grid preset;
};

std::vector<GridChoice> gridChoices()
{
    return {
        {"grid-iso",
         NewSceneDialog::tr("Isometric"),
         NewSceneDialog::tr("Diamonds, in a map shaped like a diamond."),
         {GridShape::Isometric, 64, 32}},
        {"grid-staggered",
         NewSceneDialog::tr("Staggered"),
         NewSceneDialog::tr("Diamonds, in a rectangular map."),
         {GridShape::Staggered, 64, 32}},
        {"grid-pointy",
         NewSceneDialog::tr("Pointy hex"),
         NewSceneDialog::tr("Hexes with a corner at the top."),
         {GridShape::Hexagonal, 56, 64, 32, Shifted::Rows}},
        {"grid-flat",
         NewSceneDialog::tr("Flat hex"),
         NewSceneDialog::tr("Hexes with a side at the top."),
         {GridShape::Hexagonal, 64, 56, 32, Shifted::Columns}},
        {"grid-square",
         NewSceneDialog::tr("Square"),
         NewSceneDialog::tr("Squares or rectangles, seen from above."),
         {GridShape::Orthogonal, 32, 32}},
    };
}

const FieldInfo& newSceneField(const char* key)
{
    return *findField(gridFields(), key);
}

} // namespace

NewSceneDialog::NewSceneDialog(const std::optional<Grid>& offered, QWidget* parent)
    : FormDialog(tr("New Scene"), tr("Create"), parent)
    , m_cellForm(new QFormLayout)
    , m_mapForm(new QFormLayout)
    , m_tileWidth(addSpinBox(m_cellForm, newSceneField("tileWidth")))
    , m_tileHeight(addSpinBox(m_cellForm, newSceneField("tileHeight")))
    , m_hexSide(addSpinBox(m_cellForm, newSceneField("hexSide")))
    , m_columns(addSpinBox(m_mapForm, newSceneField("columns")))
    , m_rows(addSpinBox(m_mapForm, newSceneField("rows")))
    , m_parity(new QComboBox)
    , m_endless(new QCheckBox)
{
    addField(m_cellForm, newSceneField("parity"), m_parity);
    addField(m_mapForm, newSceneField("endless"), m_endless);
    m_columns->setMinimum(1);
    m_columns->setValue(m_preset.columns);
    m_rows->setMinimum(1);
    m_rows->setValue(m_preset.rows);

    auto* forms = new QHBoxLayout;
    forms->setSpacing(28);
    forms->addLayout(m_cellForm, 1);
    forms->addLayout(m_mapForm, 1);
    content()->addLayout(makeGridChoices());
    content()->addLayout(forms);
    content()->addStretch();
    // Sized with every row shown, so that the dialog keeps still when the grid changes.
    resize(sizeHint());

    for (const QSpinBox* box : findChildren<QSpinBox*>())
        connect(box, &QSpinBox::valueChanged, this, &NewSceneDialog::check);
    connect(m_endless, &QCheckBox::toggled, this, &NewSceneDialog::check);
    findChild<QToolButton*>()->setChecked(true);
    if (offered)
        offer(*offered);
}

void NewSceneDialog::askForFile(const QString& folder, const QString& model)
{
    setWindowTitle(tr("New Map"));
    m_folder = folder;
    m_name = new QLineEdit;
    m_name->setObjectName("mapName");
    m_name->setPlaceholderText(tr("such as cellar, or caves/upper"));
    auto* form = new QFormLayout;
    form->setSpacing(8);
    form->addRow(tr("&Name"), m_name);
    if (!model.isEmpty()) {
        m_shares = new QCheckBox(tr("Share the tilesets of %1").arg(QString(model).replace('&', "&&")));
        m_shares->setToolTip(tr("A change to a shared tileset shows in every map that uses it."));
        m_shares->setChecked(true);
        form->addRow({}, m_shares);
    }
    content()->insertLayout(0, form);
    connect(m_name, &QLineEdit::textChanged, this, &NewSceneDialog::check);
    m_name->setFocus();
    check();
}

QString NewSceneDialog::path() const
{
    const QString typed = QDir::fromNativeSeparators(m_name->text().trimmed());
    return QDir::cleanPath(QDir(m_folder).filePath(formatForName(typed) ? typed : typed + ".terrace"));
}

bool NewSceneDialog::sharesTilesets() const
{
    return m_shares && m_shares->isChecked();
}

void NewSceneDialog::offer(const Grid& grid)
{
    for (const GridChoice& choice : gridChoices()) {
        if (choice.preset.shape == grid.shape && (!grid.isHex() || choice.preset.shifted == grid.shifted))
            findChild<QToolButton*>(choice.icon)->setChecked(true);
    }
    chooseGrid({grid.shape, grid.tileWidth, grid.tileHeight, grid.hexSide, grid.shifted});
    m_parity->setCurrentIndex(grid.parity == Parity::Even ? 1 : 0);
}

QLayout* NewSceneDialog::makeGridChoices()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    for (const GridChoice& choice : gridChoices()) {
        auto* button = new QToolButton;
        button->setObjectName(choice.icon);
        button->setText(choice.name);
        button->setToolTip(choice.help);
        button->setIcon(icon(choice.icon));
        button->setIconSize({52, 52});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setMinimumSize(button->sizeHint().expandedTo({100, 88}));
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(button, &QToolButton::toggled, this, [this, preset = choice.preset](bool chosen) {
            if (chosen)
                chooseGrid(preset);
        });
        row->addWidget(button);
    }
    return row;
}

void NewSceneDialog::chooseGrid(const Grid& preset)
{
    m_preset = preset;
    m_tileWidth->setValue(preset.tileWidth);
    m_tileHeight->setValue(preset.tileHeight);
    m_hexSide->setValue(preset.hexSide);
    m_parity->clear();
    m_parity->addItems(preset.shifted == Shifted::Rows ? QStringList{tr("Odd rows"), tr("Even rows")}
                                                       : QStringList{tr("Odd columns"), tr("Even columns")});
    m_cellForm->setRowVisible(m_hexSide, preset.isHex());
    m_cellForm->setRowVisible(m_parity, preset.isStaggered());
    check();
}

Grid NewSceneDialog::grid() const
{
    Grid chosen = m_preset;
    chosen.tileWidth = m_tileWidth->value();
    chosen.tileHeight = m_tileHeight->value();
    chosen.hexSide = m_hexSide->value();
    chosen.parity = m_parity->currentIndex() == 1 ? Parity::Even : Parity::Odd;
    chosen.endless = m_endless->isChecked();
    if (!chosen.endless) {
        chosen.columns = m_columns->value();
        chosen.rows = m_rows->value();
    }
    return chosen;
}

void NewSceneDialog::check()
{
    const Grid chosen = grid();
    m_columns->setEnabled(!chosen.endless);
    m_rows->setEnabled(!chosen.endless);

    QString whyNot;
    if (chosen.hexSide > (chosen.shifted == Shifted::Rows ? chosen.tileHeight : chosen.tileWidth))
        whyNot = tr("The hex side can't be longer than the tile.");
    else if (chosen.cells().area() > limits::mapCells)
        whyNot = tr("That is too many cells. Make the map smaller, or endless.");
    else if (m_name && m_name->text().trimmed().isEmpty())
        whyNot = tr("Give the map a name.");
    else if (m_name && !path().startsWith(QDir::cleanPath(m_folder) + '/'))
        whyNot = tr("The map must lie in the project's folder.");
    else if (m_name && QFileInfo::exists(path()))
        whyNot = tr("There is a map of that name already.");
    const Point size = chosen.pixelsOf(chosen.cells()).size();
    setOutcome(chosen.endless ? tr("The map grows wherever you paint.") : tr("%1 × %2 pixels").arg(size.x).arg(size.y),
               whyNot);
}

} // namespace terrace
