#include "play/play_panel.h"

#include "forms/field_form.h"
#include "model/fields.h"
#include "play/game.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

namespace terrace {

PlayPanel::PlayPanel(QWidget* parent)
    : SectionPanel(tr("Open a scene to play it."), parent)
{
    addSection({tr("Walking"),
                {},
                {new FieldForm(walkFields(), membersOf(theScene(), &Scene::walk), {"speed", "stepHeight", "movement"}),
                 makeCrowdControl()}});
    addSection({tr("Sight and fog"),
                {},
                {new FieldForm(sightFields(), membersOf(theScene(), &Scene::sight),
                               {"fog", "viewer", "radius", "eyeHeight", "solidsBlock", "fogDensity", "fogColour"})}});
    addSection({tr("Endless world"),
                {},
                {new FieldForm(streamFields(), membersOf(theScene(), &Scene::stream),
                               {"seed", "ring", "lookAheadSpeed", "fadeFrames"})}});
}

QWidget* PlayPanel::makeCrowdControl()
{
    auto* slider = new QSlider(Qt::Horizontal);
    auto* box = new QSpinBox;
    slider->setRange(0, Cast::largestCrowd);
    slider->setPageStep(500);
    box->setRange(0, Cast::largestCrowd);
    box->setSingleStep(100);
    box->setKeyboardTracking(false);
    box->setObjectName("crowd");
    connect(slider, &QSlider::valueChanged, box, &QSpinBox::setValue);
    connect(box, &QSpinBox::valueChanged, slider, &QSlider::setValue);
    connect(box, &QSpinBox::valueChanged, this, &PlayPanel::crowdChanged);
    auto* control = new QWidget;
    control->setToolTip(tr("Extra walkers, to try the sorting. They are not saved."));
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins({});
    row->setSpacing(6);
    row->addWidget(new QLabel(tr("Crowd")));
    for (QWidget* part : std::initializer_list<QWidget*>{slider, box}) {
        part->setAccessibleName(tr("Crowd"));
        row->addWidget(part);
    }
    return control;
}

} // namespace terrace
