#include "depth/probe_tool.h"

#include "canvas/canvas.h"
#include "draw/surfaces.h"
#include "edit/new_scene.h"
#include "images/art_loader.h"
#include "play/actors.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QSpinBox>

namespace terrace {

QString ProbeTool::status(const Canvas&) const
{
    return tr("Move the figure behind things to see what hides it.");
}

QWidget* ProbeTool::createOptions(QWidget* parent)
{
    auto* figure = new QComboBox;
    figure->addItems({tr("Stand-in"), tr("Chosen picture")});
    figure->setAccessibleName(tr("Figure"));
    figure->setToolTip(tr("What follows the mouse: a character, or the picture chosen in the Tilesets panel."));
    figure->setFocusPolicy(Qt::TabFocus);
    connect(figure, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_usesBrush = index == 1;
        emit optionsChanged();
    });

    auto* elevation = new QSpinBox;
    elevation->setRange(0, 4096);
    elevation->setSingleStep(8);
    elevation->setSuffix(tr(" px up"));
    elevation->setAccessibleName(tr("Elevation"));
    elevation->setToolTip(tr("How far the figure is off the ground, in pixels."));
    connect(elevation, &QSpinBox::valueChanged, this, [this](int value) {
        m_elevation = value;
        emit optionsChanged();
    });

    auto* options = new QWidget(parent);
    auto* row = new QHBoxLayout(options);
    row->setContentsMargins({});
    row->addWidget(figure);
    row->addWidget(elevation);
    return options;
}

std::vector<Guest> ProbeTool::guests(const Canvas& canvas, const Pointer& pointer)
{
    const Stage& stage = *canvas.document().stage();
    const Stamp& brush = canvas.document().selection().brush;
    Look look;
    ArtSolid solid;
    if (m_usesBrush && !brush.isEmpty()) {
        look = stage.looks().of(stage.looks().frame(brush.marks.front().tile), {}, {});
        solid = stage.looks().solid(brush.marks.front().tile);
    } else {
        const Character standIn = standInCharacter(figureScale(stage.scene()));
        if (m_standInScale != standIn.scale) {
            m_standIn = CharacterArt(standIn, *makeArtLibrary()).look(standIn.nearestDirection(90), 0);
            m_standInScale = standIn.scale;
        }
        look = m_standIn;
        solid = {{0.4, 0.4}, -1.0 * look.corner.y, {0, 0}};
    }
    if (!look.picture)
        return {};
    solid.pivot -= Vec2(look.corner);

    const Surface surface = surfaceSeenAt(*canvas.seenStage(), pointer.pixel + Vec2(0, m_elevation));
    return {Guest::standing(stage, look.picture, solid, surface.foot, surface.height + m_elevation)};
}

std::optional<Drag> ProbeTool::pressRight(Canvas& canvas, const Pointer& pointer)
{
    pickTile(canvas, pointer);
    return std::nullopt;
}

} // namespace terrace
