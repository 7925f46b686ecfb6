#include "calibration/calibration_dialog.h"
#include "calibration/guess_history.h"
#include "calibration/points_view.h"
#include "model/fields.h"
#include "model/limits.h"
#include "theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QToolBar>

// The inputs of CalibrationDialog, and how they are laid out.
namespace terrace {
namespace {

QLabel* wrappedLabel(const QString& text = {})
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QWidget* pageOf(QLayout* left, QLayout* right)
{
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins(0, 10, 0, 0);
    row->setSpacing(16);
    row->addLayout(left, 3);
    row->addLayout(right, 2);
    return page;
}

} // namespace

QWidget* CalibrationDialog::makeAutomaticPage()
{
    m_guesses = new QListWidget;
    m_guesses->setObjectName("guesses");
    m_guesses->setAccessibleName(tr("Grids that fit the art"));
    m_guesses->setWordWrap(true);
    m_guesses->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_guesses->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(m_guesses, &QListWidget::currentRowChanged, this, &CalibrationDialog::chooseGuess);
    connect(m_guesses, &QListWidget::itemClicked, this, [this] { chooseGuess(m_guesses->currentRow()); });
    m_doubt = wrappedLabel();
    m_doubt->setObjectName("doubt");
    m_doubt->setAlignment(Qt::AlignTop);
    auto* found = new QVBoxLayout;
    found->addWidget(m_guesses);
    found->addWidget(m_doubt);

    auto* frames = new QFormLayout;
    const std::array keys{"tileWidth", "tileHeight", "margin", "spacing"};
    for (std::size_t i = 0; i < keys.size(); ++i) {
        QSpinBox* box = m_layout.at(i) = addSpinBox(frames, *findField(tilesetFields(), keys.at(i)));
        box->setObjectName(QString("frame.") + keys.at(i));
        box->setMinimum(i < 2 ? 4 : 0);
        box->setKeyboardTracking(false);
        frames->setRowVisible(box, m_isNewArt && m_measured.tileset.isSheet());
        connect(box, &QSpinBox::valueChanged, this, [this, isBorder = i >= 2] {
            m_bordersAreTyped = m_bordersAreTyped || (isBorder && !m_showing);
            cutAgain();
        });
    }
    return pageOf(found, frames);
}

QWidget* CalibrationDialog::makePointsPage()
{
    m_fitNote = wrappedLabel();
    m_fitNote->setObjectName("fitNote");
    auto* words = new QVBoxLayout;
    words->addWidget(
        wrappedLabel(tr("Click the centres of two neighbouring cells, or of three or more for a closer fit. "
                        "Right-click takes one back; the arrow keys nudge it.")));
    words->addWidget(m_fitNote);
    words->addStretch();

    m_apart = new QSpinBox;
    m_apart->setObjectName("apart");
    m_apart->setRange(1, 999);
    m_apart->setToolTip(tr("How many cells it is from the first point to the second, in a straight line."));
    connect(m_apart, &QSpinBox::valueChanged, this, &CalibrationDialog::fitPoints);
    m_asMap = new QCheckBox(tr("It is a painted &map"));
    m_asMap->setObjectName("asMap");
    m_asMap->setToolTip(tr("Makes the picture an image layer, with the grid lined up on it."));
    connect(m_asMap, &QCheckBox::toggled, this, &CalibrationDialog::showResults);
    auto* clear = new QPushButton(tr("C&lear Points"));
    clear->setAutoDefault(false);
    connect(clear, &QPushButton::clicked, m_points, &PointsView::clear);

    auto* form = new QFormLayout;
    form->addRow(tr("Cells apart"), m_apart);
    form->addRow(m_asMap);
    form->setRowVisible(m_asMap, m_isNewArt && m_measured.tileset.isSheet());
    form->addRow(clear);
    return pageOf(words, form);
}

QWidget* CalibrationDialog::makeNumbersPage()
{
    auto* sizes = new QFormLayout;
    auto* rest = new QFormLayout;
    const std::array keys{"tileWidth", "tileHeight", "hexSide"};
    for (std::size_t i = 0; i < keys.size(); ++i)
        m_sizes.at(i) = addSpinBox(sizes, *findField(gridFields(), keys.at(i)));
    m_regular = new QCheckBox(tr("&Lock to a regular hexagon or 2:1"));
    m_regular->setObjectName("regular");
    m_regular->setToolTip(tr("One size then sets the others."));
    sizes->addRow(m_regular);
    connect(m_regular, &QCheckBox::clicked, this, [this] { takeNumbers(true); });

    for (const int axis : {0, 1}) {
        QDoubleSpinBox* box = m_pivot.at(axis) = new QDoubleSpinBox;
        box->setRange(-limits::pictureSide, limits::pictureSide);
        box->setDecimals(1);
        box->setSuffix(tr(" px"));
        box->setKeyboardTracking(false);
        addField(rest, *findField(tileFields(), axis == 0 ? "pivotX" : "pivotY"), box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [this] { takeNumbers(true); });
    }
    m_sizes[3] = addSpinBox(
        rest,
        {.key = "thickness",
         .label = translatable("Fields", "Thickness"),
         .help = translatable("Fields", "The height of the tile's side, which may overlap the cell in front."),
         .range = {0, limits::tileSide},
         .unit = Unit::Pixels});
    for (QSpinBox* box : m_sizes) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, box] { takeNumbers(box != m_sizes[1]); });
    }
    return pageOf(sizes, rest);
}

QWidget* CalibrationDialog::makeHistoryBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    const auto add = [&](QAction* action, const char* iconName, const char* keys) {
        action->setIcon(icon(iconName));
        action->setShortcuts(QKeySequence::listFromString(keys));
        bar->addAction(action);
    };
    add(m_history->createUndoAction(bar, tr("Undo")), "undo", "Ctrl+Z");
    add(m_history->createRedoAction(bar, tr("Redo")), "redo", "Ctrl+Shift+Z; Ctrl+Y");
    return bar;
}

QWidget* CalibrationDialog::makeResults()
{
    m_faults = wrappedLabel();
    m_faults->setObjectName("faults");
    m_kind = new QComboBox;
    m_kind->setObjectName("kind");
    m_kind->setAccessibleName(tr("Shape of the cells"));
    m_kind->setToolTip(m_kind->accessibleName());
    m_kind->addItem(icon("grid-iso"), tr("Isometric"));
    m_kind->addItem(icon("grid-pointy"), tr("Pointy hex"));
    m_kind->addItem(icon("grid-flat"), tr("Flat hex"));
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        takeNumbers(true);
        fitPoints();
    });
    m_figures = wrappedLabel();
    m_figures->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_figures->setForegroundRole(QPalette::PlaceholderText);
    m_setsPivots = new QCheckBox(tr("Also stand this tileset on these &pivots"));
    m_setsPivots->setObjectName("setsPivots");
    m_setsPivots->setToolTip(tr("Off, its tiles lie in their cells as before."));

    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_faults, 1);
    heading->addWidget(m_kind);
    column->addLayout(heading);
    column->addWidget(m_figures);
    column->addWidget(m_setsPivots);
    m_setsPivots->setHidden(m_isNewArt);
    column->addStretch();
    return results;
}

} // namespace terrace
