#include "calibration/grid_panel.h"

#include "edit/regrid.h"
#include "forms/live_note.h"
#include "forms/number_editor.h"
#include "model/fields.h"
#include "theme/theme.h"

#include <QComboBox>

namespace terrace {
namespace {

/// The length of a hex from point to point.
int hexLength(const Grid& grid)
{
    return grid.shifted == Shifted::Rows ? grid.tileHeight : grid.tileWidth;
}

Owners<Grid> theGridThroughRegrid(const std::function<std::shared_ptr<const ArtLibrary>()>& art)
{
    return {[](const Scene& scene, const Selection&) { return std::vector{&scene.grid}; },
            [art](Scene& scene, const Selection&, const auto& change) {
                Grid grid = scene.grid;
                change(grid);
                if (grid == scene.grid)
                    return;
                if (grid.isHex() && (!scene.grid.isHex() || grid.shifted != scene.grid.shifted))
                    grid.hexSide = hexLength(grid) / 2;
                grid.hexSide = grid.isHex() ? std::min(grid.hexSide, hexLength(grid)) : 0;
                regrid(scene, grid, art());
            }};
}

/// The shape, with pointy and flat hexes as two choices. Each choice's key is the name of its icon.
const Field<Grid>& cellShapeField()
{
    static const Field<Grid> cellShape{
        {.key = "cellShape",
         .label = translatable("Fields", "Cells"),
         .help = translatable("Fields", "The shape of the cells. Tiles and props stay on theirs."),
         .choices = {{"grid-iso", translatable("Fields", "Isometric")},
                     {"grid-staggered", translatable("Fields", "Staggered")},
                     {"grid-pointy", translatable("Fields", "Pointy hex")},
                     {"grid-flat", translatable("Fields", "Flat hex")},
                     {"grid-square", translatable("Fields", "Square")}},
         .kind = FieldKind::Choice},
        [](const Grid& grid) {
            if (grid.isHex())
                return std::string(grid.shifted == Shifted::Rows ? "grid-pointy" : "grid-flat");
            if (grid.isDiamond())
                return std::string(grid.isStaggered() ? "grid-staggered" : "grid-iso");
            return std::string("grid-square");
        },
        [](Grid& grid, const FieldValue& value) {
            constexpr std::array shapes{GridShape::Isometric, GridShape::Staggered, GridShape::Hexagonal,
                                        GridShape::Hexagonal, GridShape::Orthogonal};
            const auto& key = std::get<std::string>(value);
            grid.shape = shapes.at(cellShapeField().choiceIndex(key));
            if (grid.isHex())
                grid.shifted = key == "grid-flat" ? Shifted::Columns : Shifted::Rows;
        }};
    return cellShape;
}

const Field<Grid>& zigzagField()
{
    static const Field<Grid> zigzag =
        field({.key = "zigzag",
               .label = translatable("Fields", "Zigzag"),
               .help = translatable("Fields", "Whether every other row is moved right, or every other column down."),
               .choices = {{"rows", translatable("Fields", "Rows")}, {"columns", translatable("Fields", "Columns")}}},
              &Grid::shifted);
    return zigzag;
}

Condition whenGrid(bool (*test)(const Grid&))
{
    return [test](const Document& document) { return test(document.scene().grid); };
}

QString gridSummary(const Document& document)
{
    const Grid& grid = document.scene().grid;
    QStringList lines{grid.endless ? GridPanel::tr("The map is endless.")
                                   : GridPanel::tr("The map is %1 × %2 cells.").arg(grid.columns).arg(grid.rows)};
    if (grid.isHex()) {
        lines << GridPanel::tr("Columns lie %1 apart, and rows %2.")
                     .arg(numberText(grid.step().x, Unit::Pixels), numberText(grid.step().y, Unit::Pixels));
    }
    if (grid.isHex() && grid.hexSide == 0)
        lines << GridPanel::tr("With a side of 0, the cells are diamonds.");
    return lines.join('\n');
}

} // namespace

GridPanel::GridPanel(QWidget* parent)
    : SectionPanel(tr("Open a scene to set the shape and size of its cells."), parent)
{
    const Owners<Grid> grid = theGridThroughRegrid([this] { return document()->art(); });
    auto* form = new FieldForm;
    form->addField(bindField(cellShapeField(), grid));
    for (const char* key : {"tileWidth", "tileHeight", "hexSide"})
        form->addField(bindField(*findField(gridFields(), key), grid));
    form->addField(bindField(zigzagField(), grid));
    for (const char* key : {"parity", "roundsDown"})
        form->addField(bindField(*findField(gridFields(), key), grid));

    form->showWhen({"hexSide"}, whenGrid([](const Grid& each) { return each.isHex(); }));
    form->showWhen({"zigzag"}, whenGrid([](const Grid& each) { return each.shape == GridShape::Staggered; }));
    form->showWhen({"parity"}, whenGrid([](const Grid& each) { return each.isStaggered(); }));
    form->showWhen({"roundsDown"}, whenGrid([](const Grid& each) {
                       Grid other = each;
                       other.roundsDown = !each.roundsDown;
                       return other.cellSize() != each.cellSize();
                   }));

    auto* shapes = form->findChild<QComboBox*>(cellShapeField().key);
    for (int i = 0; i < shapes->count(); ++i)
        shapes->setItemIcon(i, icon(cellShapeField().choices[i].key));
    addSection({.parts = {form, new LiveNote(gridSummary)}});
}

} // namespace terrace
